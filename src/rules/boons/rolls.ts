import { dequal } from "dequal";
import { knowsArmor } from "../advancement/proficiency";
import { type Piece, wornPieces } from "../core/worn-armor";
import type { Creature } from "../creature";
import { switchId } from "../dice/d20";
import type { Modifiers, RollContext } from "../ruleset";
import { t } from "../text";
import { bearerFacts, holdsIn, says, standingBonuses, testFacts } from "./circumstances";
import { attackFacts, otherFacts } from "./facts";
import { boonsOf, formulaOf, type HeldBoon, hasBoons } from "./held";

const ROLL_BOONS = ["advantage", "disadvantage", "bonus", "lucky", "leastRoll"] as const;

function applyBoon(bearer: Creature, boon: HeldBoon, into: Modifiers, flip: readonly string[] = []): void {
  const label = boon.name;
  const { dice, flat } = formulaOf(bearer, boon);
  const sign = boon.key === "disadvantage" ? -1 : 1;
  if (says(boon, "sometimes")) {
    const adds = boon.key !== "advantage" && boon.key !== "disadvantage";
    into.switches.push({ label, sign, on: false, adds });
    if (!adds || !flip.includes(switchId(label))) return;
  }
  if (boon.key === "lucky") into.mustReroll = Math.max(into.mustReroll ?? 0, flat);
  else if (boon.key === "leastRoll") into.least = { label, value: flat };
  else if (boon.key !== "bonus") into.edges.push({ label, sign });
  else {
    if (flat !== 0) into.parts.push({ label, value: flat });
    into.dice = [
      ...(into.dice ?? []),
      ...dice.flatMap(({ count, faces, sign: added }) =>
        Array.from({ length: count }, () => ({ label, faces, sign: added })),
      ),
    ];
  }
  if (boon.entry && says(boon, "next")) into.consumes.push([bearer, boon.entry]);
}

const ownFacts = ({ attack, creature, kind, ability, skill }: RollContext) =>
  attack ? attackFacts(attack) : testFacts(creature, kind, ability, skill);

function applyBoonsOf(bearer: Creature, context: RollContext, into: Modifiers): void {
  if (!hasBoons(bearer)) return;
  const held = ROLL_BOONS.flatMap((key) => boonsOf(bearer, key));
  if (held.length === 0) return;
  const isOwn = bearer === context.creature;
  const own = ownFacts(context);
  // These are in the roll's figures already.
  const counted =
    isOwn && (context.attack || context.kind !== "attack")
      ? standingBonuses(bearer, context.kind === "check" ? [...own, ...(context.facts ?? [])] : own)
      : [];
  const facts = [
    ...(isOwn ? own : own.with(0, "attacked")),
    ...(context.tags ?? []),
    ...(context.facts ?? []),
    ...bearerFacts(bearer),
  ];
  for (const boon of held) {
    if (counted.some((other) => dequal(other, boon))) continue;
    if (holdsIn(boon, [...facts, ...otherFacts(isOwn ? context.other : context.creature, boon)]))
      applyBoon(bearer, boon, into, context.flip);
  }
}

export function boonModifiers(context: RollContext, into: Modifiers): void {
  const { creature, other, kind, ability } = context;
  applyBoonsOf(creature, context, into);
  if (other && other !== creature && kind === "attack") applyBoonsOf(other, context, into);
  const awkward = ability === "str" || ability === "dex" ? untrainedArmor(creature) : undefined;
  if (awkward) into.edges.push({ label: t("edge.untrained", { item: awkward.name }), sign: -1 });
}

export function untrainedArmor(creature: Creature): Piece | undefined {
  if (!creature.items.some(({ type }) => type === "class")) return undefined;
  return wornPieces(creature).find(({ system }) => !knowsArmor(creature, system));
}
