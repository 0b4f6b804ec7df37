import { takeHealing } from "../core/healing";
import { die } from "../core/life";
import { type Creature, entriesOf, isDead } from "../creature";
import type { Play, Procedure } from "../engine/play";
import { totalOf } from "../numbers";
import type { Blow, Gauge } from "../ruleset";
import { t } from "../text";
import { headsOf } from "./head-count";
import { banesIn, boonsOf, partOf } from "./held";

const FRESH = "fresh";

const stumpsOf = (creature: Creature) => entriesOf(creature, "headLost").filter(({ source }) => source === FRESH);

export function headGauges(creature: Creature): Gauge[] {
  const value = headsOf(creature);
  return value === undefined ? [] : [{ label: t("boon.heads"), value }];
}

/** Each blow leaves an entry of its own, so that undoing one leaves the rest of the turn's count. */
export function hewHeads(play: Play, creature: Creature, { amount, taken }: Blow): void {
  const [loss] = boonsOf(creature, "headLoss");
  if (!loss || isDead(creature) || !headsOf(creature)) return;
  const blows = entriesOf(creature, "hewn");
  if (creature.inCombat) {
    play.addCondition(creature, "hewn", "damage", { ends: "fightEnd", count: amount });
    if (boonsOf(creature, "headRegrowth").some((boon) => banesIn(boon, taken).length > 0))
      play.addCondition(creature, "cauterized", "damage", { ends: "fightEnd" });
  }
  const before = totalOf(blows, ({ count }) => count);
  const limit = partOf(creature, loss).value;
  if (before >= limit || before + amount < limit) return;
  play.addCondition(creature, "headLost", "damage", { source: creature.inCombat ? FRESH : "" });
  const left = headsOf(creature) ?? 0;
  play.log?.say(creature, t("boon.losesHead", { left }), "grave");
  if (left === 0) die(play, creature, "slain");
}

export const regrowHeads: Procedure<{ actor: string; isCauterized: boolean }> = {
  kind: "regrowHeads",
  consequence: true,
  run(play, { actor, isCauterized }) {
    const creature = play.creature(actor);
    const [boon] = boonsOf(creature, "headRegrowth");
    const stumps = stumpsOf(creature);
    if (!boon || stumps.length === 0) return;
    if (isCauterized) {
      for (const stump of stumps) play.tick(creature, stump, { source: "" });
      return play.log?.say(creature, t("boon.noHeadsGrow"), "bad");
    }
    for (const stump of stumps) {
      play.remove(creature, "conditions", stump, "turn");
      play.addCondition(creature, "headGrown", "turn");
    }
    const count = 2 * stumps.length;
    play.log?.say(creature, t("boon.growsHeads", { count, total: headsOf(creature) ?? 0 }), "good");
    takeHealing.run(play, { actor, amount: count * partOf(creature, boon).value, temporary: false });
  },
};

export function endTurnOfHeads(play: Play, creature: Creature, own: boolean): void {
  if (boonsOf(creature, "headLoss").length === 0) return;
  const burns = own ? entriesOf(creature, "cauterized") : [];
  for (const entry of [...entriesOf(creature, "hewn"), ...burns]) play.expire(creature, entry);
  if (own && stumpsOf(creature).length > 0)
    play.next(regrowHeads, { actor: creature.id, isCauterized: burns.length > 0 });
}
