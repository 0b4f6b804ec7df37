import { rollTest, sayOutcome } from "../../core/check";
import { conditionThat } from "../../core/conditions";
import { skillContext } from "../../core/contest";
import { type Fall, FEET_PER_DIE, type Impact } from "../../core/fall";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import type { Size } from "../../vocabulary";

const FACES: Record<Size, number> = { tiny: 2, sm: 4, med: 6, lg: 8, huge: 10, grg: 12 };
const MOST_DICE = 50;
const DC_PER_DIE = 5;
const HIGHEST_DC = 30;

function tryToLand(play: Play, creature: Creature, dc: number): Pick<Impact, "maximized" | "onItsFeet"> {
  if (dc === 0 || dc > HIGHEST_DC || conditionThat(creature, "incapacitates")) return {};
  const context = skillContext(creature, ["acr"]);
  const test = t("skill.acr");
  const roll = rollTest(play, context, { label: t("roll.against", { test, dc }) });
  const maximized = roll.natural === 1;
  const fails = roll.fails ?? (maximized ? t("oldSchool.fumble") : undefined);
  sayOutcome(play, context, test, { ...roll, fails }, dc);
  return { maximized, onItsFeet: !fails && roll.total >= dc };
}

function impact(play: Play, creature: Creature, { feet, surface }: Fall): Impact {
  const count = Math.min(MOST_DICE, Math.floor(feet / FEET_PER_DIE));
  const landing = tryToLand(play, creature, count * DC_PER_DIE);
  return {
    count,
    faces: FACES[creature.system.traits.size],
    ...landing,
    eases(rolled) {
      const left = surface === "soft" ? Math.floor(rolled / 4) : rolled;
      return [
        { label: t("fall.soft"), value: left - rolled },
        { label: t("fall.acrobatics"), value: landing.onItsFeet ? -Math.ceil(left / 2) : 0 },
      ];
    },
  };
}

export const falling: RuleModule = { id: "falling", default: false, tuning: { impact } };
