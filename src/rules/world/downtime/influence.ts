import { contest } from "../../core/contest";
import { atPeace, type Move } from "../../core/moves";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { t } from "../../text";
import type { Skill } from "../../vocabulary";
import { LIFESTYLES, type Lifestyle } from "../settlement";
import { householdOf } from "./household";

const BACKFIRES_AT = -5;

/** Only characters keep a household, so the GM is asked about anybody else. */
function standingOf(play: Play, creature: Creature): number {
  if (creature.kind === "character") return LIFESTYLES.indexOf(householdOf(creature).system.lifestyle);
  const chosen = play.choose({
    key: `lifestyle${creature.id}`,
    actor: null,
    label: t("influence.ask", { name: creature.name }),
    options: LIFESTYLES.map((id) => ({ id, label: t(`lifestyle.${id}`) })),
    fallback: "modest",
  });
  return LIFESTYLES.indexOf(chosen as Lifestyle);
}

export const sway: Move = {
  costs: [],
  target: "other",
  variants: () => ["per", "dec", "itm"],
  variantGroup: "skill",
  forbids: atPeace,
  run(play, context) {
    const { actor, target, variant } = context;
    const isResented = actor.system.conditions.some(({ key, other }) => key === "resented" && other === target.id);
    const value = play.recall("isResented", isResented) ? 0 : standingOf(play, actor) - standingOf(play, target);
    const bonus = value > 0 ? [{ label: t("rule.lifestyle-influence.name"), value }] : [];
    const { margin } = contest(play, { ...context, bonus }, { using: [variant as Skill] }, ["ins"]);
    if (value <= 0 || margin > BACKFIRES_AT) return;
    play.addCondition(actor, "resented", "condition", { other: target.id });
    play.log?.say(actor, t("influence.backfires", { name: target.name }), "bad");
  },
};
