import type { Guard } from "../core/armor-class";
import { canReact } from "../core/economy";
import { carriedShield } from "../core/hands";
import { sees } from "../core/senses";
import type { Slowing } from "../core/speed";
import { outcomeOf, spendReaction } from "../core/strike";
import type { Creature } from "../creature";
import { rollD20, stackEdges } from "../dice/d20";
import { formatFormula, rollFormula } from "../dice/formula";
import type { Play } from "../engine/play";
import { isUsable } from "../items";
import { hasUsesLeft, spendUses } from "../powers/limit";
import type { Reaction, Ruleset } from "../ruleset";
import { bestPart, type Part, sumOf, t } from "../text";
import type { Landing } from "../traits";
import { activeBoons, holdsIn, wornFacts } from "./circumstances";
import { boonsOf, formulaOf, hasBoons, partOf } from "./held";
import type { BoonKey } from "./vocabulary";

export function boonArmor({ creature, defense }: Guard, parts: Part[], { tuning }: Ruleset): void {
  if (!hasBoons(creature)) return;
  const partsOf = (key: BoonKey, less = 0) =>
    activeBoons(creature, key)
      .filter(tuning.givesAc)
      .map((boon) => ({ label: boon.name, value: partOf(creature, boon).value - less }));
  const bases = partsOf("baseAc", defense.armor);
  if (bases.length > 0 && !wornFacts(creature).includes("armored")) parts.push(...bestPart(bases));
  parts.push(...partsOf("ac"));
  parts.push(...bestPart(partsOf("leastAc", sumOf(parts))));
}

export function boonSpeed(creature: Creature): Slowing[] {
  if (!hasBoons(creature)) return [];
  const changes = activeBoons(creature, "speed").map((boon) => partOf(creature, boon));
  const doubled = creature.system.attributes.movement.walk + sumOf(changes);
  return [
    ...changes.map(({ label, value }) => ({ label, by: value })),
    ...activeBoons(creature, "doubleSpeed")
      .slice(0, 1)
      .map(({ name }) => ({ label: name, by: doubled })),
    ...activeBoons(creature, "halfSpeed").map(({ name }) => ({ label: name, by: "half" as const })),
  ];
}

export function holdOn(play: Play, creature: Creature): boolean {
  for (const { name, item, entry } of activeBoons(creature, "relentless")) {
    if (item && isUsable(item) && !hasUsesLeft(creature, item)) continue;
    play.log?.say(creature, t("boon.holdsOn", { name }), "good");
    if (entry) play.expire(creature, entry);
    else if (item && isUsable(item)) spendUses(play, creature, item);
    return true;
  }
  return false;
}

export const uncannyDodge: Reaction = {
  id: "uncannyDodge",
  offer(play, defender, { actor, weapon }) {
    if (activeBoons(defender, "uncannyDodge").length === 0 || weapon.damage.length === 0) return undefined;
    return sees(defender, play.stage.find(actor)) ? t("boon.halves") : undefined;
  },
  take(play, defender, landing) {
    play.log?.say(defender, t("reaction.uncannyDodge"), "good");
    landing.halvedBy = t("reaction.uncannyDodge");
  },
};

function deflecting(defender: Creature, { weapon }: Landing) {
  const facts = ["attack", ...(weapon.melee ? ["melee"] : ["ranged", "missile"]), weapon.spell ? "spell" : "weapon"];
  const [boon] = boonsOf(defender, "deflection").filter((held) =>
    holdsIn({ ...held, when: held.when.replace("attacked", "attack") }, facts),
  );
  return boon ? { name: boon.name, formula: formulaOf(defender, boon) } : null;
}

export const deflection: Reaction = {
  id: "deflection",
  offer(_play, defender, landing) {
    const way = deflecting(defender, landing);
    return way ? t("reaction.takesOff", { formula: formatFormula(way.formula), source: way.name }) : undefined;
  },
  take(play, defender, landing) {
    const way = play.recall("deflection", deflecting(defender, landing));
    if (!way) return;
    const { total } = rollFormula(play, way.formula, { key: "deflection", actor: defender.id, label: way.name });
    play.log?.say(defender, way.name, "good", { total });
    landing.reductions.push({ label: way.name, value: -Math.max(0, total) });
  },
};

function protectors(play: Play, { swing }: Landing) {
  const { kind } = play.creature(swing.target);
  const found = [];
  for (const id of swing.guards ?? play.stage.fighters()) {
    const ally = id === swing.target || id === swing.actor ? undefined : play.stage.find(id);
    const boon = ally && (swing.guards || ally.kind === kind) ? boonsOf(ally, "protection")[0] : undefined;
    if (ally && boon && carriedShield(ally) && canReact(ally, swing.actor)) found.push({ id, name: boon.name });
  }
  return found;
}

/** The attack's own dice are read again with the disadvantage, and a second is rolled where there was only one. */
export function protect(play: Play, landing: Landing): void {
  const { swing } = landing;
  if (swing.sure) return;
  for (const { id, name } of play.recall("protectors", protectors(play, landing))) {
    if (stackEdges(swing.edges, play.rules).sign < 0) return;
    const hint = t(swing.guards ? "boon.protects" : "boon.protectsIfNear");
    const options = [
      { id: "protect", label: name, hint },
      { id: "decline", label: t("choice.pass") },
    ];
    if (
      play.choose({
        key: `protect${id}`,
        actor: id,
        label: t("boon.protectWhom", { name: play.creature(swing.target).name }),
        options,
        fallback: "decline",
      }) !== "protect"
    )
      continue;
    play.next(spendReaction, { actor: id }, "protector");
    const edges = [...swing.edges, { label: name, sign: -1 as const }];
    const roll = rollD20(play, {
      key: "attack",
      actor: swing.actor,
      label: t("roll.attack"),
      parts: swing.parts,
      edges,
      shared: true,
    });
    if (roll.total < swing.total) Object.assign(swing, { natural: roll.natural, total: roll.total });
    swing.edges = edges;
    landing.outcome = outcomeOf(swing, play.rules);
    play.log?.explain(play.stage.find(swing.actor) ?? null, roll.sum());
    const text = t("condition.from", { text: t(`attack.after.${landing.outcome}`), source: name });
    play.log?.say(play.creature(swing.target), text, landing.outcome === "miss" ? "good" : "bad", {
      total: swing.total,
    });
    return;
  }
}
