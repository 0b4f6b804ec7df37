import { activeBoons } from "../boons/circumstances";
import { banesIn, boonsOf, partOf } from "../boons/held";
import { mark } from "../core/conditions";
import { takeHealing } from "../core/healing";
import type { Creature } from "../creature";
import type { Play, Procedure } from "../engine/play";
import type { Blow } from "../ruleset";

const searedBy = ({ system }: Creature) =>
  system.conditions.flatMap(({ key, source }) => (key === "seared" ? source : []));

export function sear(play: Play, creature: Creature, { taken }: Blow): void {
  for (const source of boonsOf(creature, "regeneration").flatMap((boon) => banesIn(boon, taken)))
    if (!searedBy(creature).includes(source)) mark(play, creature, "seared", { source });
}

export const regenerate: Procedure<{ actor: string; name: string; amount: number }> = {
  kind: "regeneration",
  consequence: true,
  run(play, { actor, name, amount }) {
    play.log?.say(play.creature(actor), name, "aside");
    takeHealing.run(play, { actor, amount, temporary: false });
  },
};

export function scheduleRegeneration(play: Play, creature: Creature): void {
  const { value, max } = creature.system.attributes.hp;
  const isSpent = value <= 0 && !play.rules.tuning.regeneratesAtZero;
  if (isSpent || value >= max || boonsOf(creature, "regeneration").length === 0) return;
  for (const [index, boon] of activeBoons(creature, "regeneration", searedBy(creature)).entries())
    play.next(regenerate, { actor: creature.id, name: boon.name, amount: partOf(creature, boon).value }, index);
}
