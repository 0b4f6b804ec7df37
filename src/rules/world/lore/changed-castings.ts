import { itemKey } from "../../catalog";
import { rollTest, testName } from "../../core/check";
import { DAY, MINUTE, ROUND } from "../../core/clock";
import { endConditions } from "../../core/conditions";
import { abilityModifier, type Condition, type Creature, entriesOf, proficiencyBonus } from "../../creature";
import { formatFormula, parseFormula } from "../../dice/formula";
import { succeeds } from "../../dice/margin";
import { findAll } from "../../engine/find";
import type { Play, Procedure } from "../../engine/play";
import { capacityOf, plainCapacity } from "../../inventory/capacity";
import { toolRank } from "../../persona/tool-training";
import type { PowerPlan } from "../../powers/plan";
import { t } from "../../text";
import { rollAmount } from "../trial";
import { divineItem } from "./divining";
import { conjureHands } from "./mage-hand";
import { castMending } from "./mending";
import { type Casting, offer, offerSequels, type Sequel, SPELL_LEVELS, termOf } from "./spell-tools";

export const BERRIES = 10;
const REPOSE_DAYS = 10;
/** The features of a creature that passes for a thing. */
const DISGUISES = /^(false-appearance|transparent)/;

/** When Control Weather can next shift. Its entry counts the shifts since the first. */
export const nextShiftAt = ({ since, count }: Condition): number => since + (count + 1) * 10 * MINUTE;

/** Returns how often the spell has now been used again, which its entry counts. */
function countRepeat(play: Play, { user, anchor }: PowerPlan): number {
  if (!anchor) return 0;
  const count = anchor.count + 1;
  play.patch(user, "conditions", anchor, { count }, "cast");
  return count;
}

const isLurker = ({ items }: Creature) => items.some((item) => DISGUISES.test(itemKey(item)));

/** Only its owners read the save, since one that is made must not give it away. */
function testDisguise(play: Play, lurker: Creature, dc: number): void {
  const context = { kind: "save", creature: lurker, ability: "int", facts: ["magic"] } as const;
  const roll = rollTest(play, context, { key: lurker.id, press: false, retry: false });
  const holds = succeeds(roll, dc);
  const verdict = t(holds ? "test.success" : "test.failure", { test: testName(context), dc });
  play.log?.say(lurker, verdict, undefined, { total: roll.total, sum: roll.sum(), hidden: true });
  if (holds) return;
  play.log?.say(lurker, t("casting.outlined"), "bad");
  endConditions(play, lurker, ({ key }) => key === "hiding");
}

export const gatherDoses: Procedure<{ actor: string }> = {
  kind: "gatherDoses",
  run(play, { actor }) {
    const label = t("casting.harvest");
    if (!offer(play, actor, label, [{ label }])) return;
    const caster = play.creature(actor);
    const bonus = abilityModifier(caster, "wis") + (toolRank(caster, "herbalist") > 0 ? proficiencyBonus(caster) : 0);
    const total = Math.max(
      0,
      rollAmount(play, caster, formatFormula({ ...parseFormula("1d4"), flat: bonus }), label, "doses"),
    );
    play.log?.say(caster, t("casting.doses"), "good", { total });
  },
};

const water: Casting = (play, plan) => {
  const { user, delivery, figures } = plan;
  const targets = findAll(play.stage, plan.targets).flatMap(({ id, system }) =>
    system.details.type.value === "elemental" ? id : [],
  );
  const save = { ability: "con", dc: figures.dc.total } as const;
  const attacks: Sequel[] = [
    {
      label: t("casting.scour"),
      targets,
      terms: [termOf(`${delivery.level}d12`, "cold")],
      does: { save, onSave: "half" },
    },
    {
      label: t("casting.mire"),
      targets,
      does: { boons: [{ key: "speed", value: "-10", when: "" }], effects: { until: "turnEnd" } },
    },
  ];
  const shield: Sequel = {
    label: t("casting.waterShield"),
    targets: [user.id],
    does: { boons: [{ key: "resistance", value: "fire", when: "" }], effects: { until: "turnStart" } },
  };
  offerSequels(play, plan, [...(targets.length > 0 ? attacks : []), shield]);
};

/** By the spell's key. */
export const CHANGED_CASTINGS: Record<string, Casting> = {
  "create-or-destroy-water": water,
  druidcraft: (play, { user }) => play.next(gatherDoses, { actor: user.id }),
  identify: (play, { user }) => play.next(divineItem, { actor: user.id }),
  "mage-hand": conjureHands,
  mending: castMending,
  "color-spray"(_play, { delivery }) {
    if (delivery.level < 2) return;
    delete delivery.effects.until;
    delivery.seconds = ROUND * delivery.level;
  },
  counterspell(play, plan) {
    const sequels = SPELL_LEVELS.map((level) => ({
      label: t("casting.countered", { level }),
      targets: plan.targets,
      terms: [termOf(`${level}d4`, "force")],
    }));
    offerSequels(play, plan, sequels);
  },
  "enhance-ability"(_play, { delivery: { boons, effects } }) {
    boons.push({ key: "scoreBonus", value: `${effects.picksAbility} 2`, when: "" });
  },
  goodberry(play, plan) {
    for (const term of plan.terms) term.bonuses = [];
    play.log?.say(plan.user, t("casting.berries", { left: BERRIES - countRepeat(play, plan) }));
  },
  "control-weather"(play, plan) {
    play.log?.say(plan.user, t("casting.weatherShifts", { stage: countRepeat(play, plan) + 1 }), "good");
  },
  "find-traps"(play, plan) {
    for (const lurker of findAll(play.stage, plan.targets).filter(isLurker))
      testDisguise(play, lurker, plan.figures.dc.total);
    plan.shotsAt = [];
  },
  "gentle-repose"(play, plan) {
    for (const body of findAll(play.stage, plan.targets)) {
      // A second casting keeps the time of the first, which is what raising the dead asks about.
      const [entry] = entriesOf(body, "inRepose");
      const endsAt = play.stage.now + REPOSE_DAYS * DAY;
      if (entry) play.patch(body, "conditions", entry, { endsAt }, "cast");
      else play.addCondition(body, "inRepose", "cast", { endsAt });
      play.log?.say(body, t("casting.reposes", { days: REPOSE_DAYS }), "good");
    }
    plan.shotsAt = [];
  },
  "spike-growth"(play, { targets }) {
    for (const victim of findAll(play.stage, targets)) {
      const holders = entriesOf(victim, "grappled").map(({ other }) => other);
      for (const holder of findAll(play.stage, holders)) {
        const pounds = play.rules.tuning.gearIsLoad ? capacityOf(holder).maximum : plainCapacity(holder);
        play.log?.say(holder, t("casting.drags", { name: victim.name, pounds }), "warning", {
          veiled: t("casting.dragsVeiled", { name: victim.name }),
        });
      }
    }
  },
};
