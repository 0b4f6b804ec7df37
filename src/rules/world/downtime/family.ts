import { DAY } from "../../core/clock";
import { canReact, spend } from "../../core/economy";
import { hits } from "../../core/strike";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { Modifiers, Reaction, RollContext } from "../../ruleset";
import { t } from "../../text";
import { type FamilySize, keptHousehold } from "./household";

/** What a family multiplies expenses by, and what the thought of it adds how often in a day. */
export const FAMILIES: Record<FamilySize, { times: number; bonus: number; uses: number }> = {
  none: { times: 1, bonus: 0, uses: 0 },
  partner: { times: 1.5, bonus: 1, uses: 1 },
  small: { times: 2, bonus: 2, uses: 1 },
  large: { times: 4, bonus: 2, uses: 2 },
};

/** The bonus that it can still call on today, or 0. */
function bolstering(creature: Creature, now: number): number {
  const home = keptHousehold(creature)?.system;
  if (!home || home.wanting || home.forsaken) return 0;
  const { bonus, uses } = FAMILIES[home.family];
  const used = creature.system.conditions.filter(({ key, endsAt }) => key === "bolstered" && (endsAt ?? now) > now);
  return used.length < uses ? bonus : 0;
}

function thinkOfHome(play: Play, creature: Creature, bonus: number): void {
  play.addCondition(creature, "bolstered", "family", { endsAt: play.stage.now + DAY });
  play.log?.say(creature, t("family.bolsters", { bonus }));
}

export const bolsterAc: Reaction = {
  id: "bolster",
  offer({ stage }, defender, { swing: { natural, total, ac, sure } }) {
    const bonus = bolstering(defender, stage.now);
    if (bonus === 0 || sure || natural === 20) return undefined;
    return t(hits(natural, total, ac + bonus) ? "shield.wouldHit" : "shield.wouldMiss");
  },
  take(play, defender, { swing }) {
    const bonus = play.recall("bolster", bolstering(defender, play.stage.now));
    thinkOfHome(play, defender, bonus);
    swing.ac += bonus;
  },
};

export function bolsterSave(play: Play, { kind, ability, creature, other }: RollContext, into: Modifiers): void {
  const bonus = kind === "save" && ability === "wis" ? bolstering(creature, play.stage.now) : 0;
  if (bonus === 0 || !canReact(creature, other?.id ?? "")) return;
  const label = t("reaction.bolster");
  const twist = { key: "bolster", actor: creature.id, label, hint: t("family.saveHint", { bonus }), icon: "heart" };
  const isTaken = play.twist(twist, () => {
    spend(play, creature, "reaction");
    thinkOfHome(play, creature, bonus);
  });
  if (isTaken) into.parts.push({ label, value: bonus });
}
