import { rollTest } from "../../core/check";
import { takeDamage } from "../../core/damage";
import { canReact } from "../../core/economy";
import { letGo } from "../../core/holds";
import { fallProne } from "../../core/life";
import { NEAR } from "../../core/roll-effects";
import { hits } from "../../core/strike";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { abilityPart, proficiencyPart } from "../../figures";
import type { RollContext } from "../../ruleset";
import { explained, type Part, sumOf, t } from "../../text";
import { rollAmount, rollCheck } from "../trial";
import { leave } from "./bout";
import { brawlAc, brawlHitPoints, fightLeft, isDrunk } from "./brawler";
import { NIMBLE } from "./complications";
import { countUp, setTally, tallyEntry } from "./tally";

const LETHAL_FROM = 19;

const drunkEdges = (brawler: Creature): Edge[] => (isDrunk(brawler) ? [{ label: t("brawl.drunk"), sign: -1 }] : []);

function swing(play: Play, actor: Creature, target: Creature, isArmed: boolean) {
  const edges = drunkEdges(actor);
  if (tallyEntry(actor, "taunted")?.other === target.id) edges.push({ label: t("brawl.taunted"), sign: -1 });
  if (tallyEntry(actor, "goading")?.other === target.id) {
    edges.push({ label: t("brawl.deed.taunt.name"), sign: 1 });
    setTally(play, actor, "goading", 0);
  }
  const tags = isArmed ? (["melee"] as const) : (["melee", "nimbleWeapon"] as const);
  const context: RollContext = { kind: "attack", creature: actor, ability: "str", other: target, distance: NEAR, tags };
  const parts = [abilityPart(actor, "str"), proficiencyPart(actor, isArmed ? 0 : 1)];
  const label = t("roll.attack");
  const roll = rollTest(play, context, { key: "swing", label, parts, edges });
  const ac = brawlAc(target);
  const outcome = !hits(roll.natural, roll.total, ac.total) ? "miss" : roll.natural === 20 ? "critical" : "hit";
  play.log?.explain(actor, roll.sum());
  play.log?.say(target, t(`attack.${outcome}`), outcome === "miss" ? "good" : "bad", {
    total: roll.total,
    sum: { label: t("brawl.ac"), ...ac },
  });
  return { ...roll, outcome };
}

function bruise(play: Play, target: Creature, parts: Part[], actor: Creature): number {
  const floor = { label: t("brawl.atLeastNothing"), value: Math.max(0, -sumOf(parts)) };
  const damage = explained([...parts, floor]);
  const { total: amount } = damage;
  countUp(play, target, "bruises", amount);
  play.log?.explain(actor, { label: t("brawl.damage"), ...damage });
  const text = t("brawl.bruised", { amount, left: fightLeft(target), max: brawlHitPoints(target).total });
  play.log?.say(target, text, "bad", { veiled: t("brawl.bruisedVeiled", { amount }) });
  if (fightLeft(target) > 0) return amount;
  leave(play, target, "floored");
  fallProne(play, target);
  for (const { key, other, item } of [...target.system.conditions])
    if (key === "holding") letGo(play, target.id, other, item);
  return amount;
}

/** Returns whether it was a critical, and whether the defender has used up its reactions for this turn. */
export function punch(play: Play, actor: Creature, target: Creature, isArmed: boolean, mayReact: boolean) {
  const { natural, total, outcome } = swing(play, actor, target, isArmed);
  if (outcome === "miss") return { isCritical: false, hasReacted: false };
  const block =
    mayReact && canReact(target, actor.id)
      ? rollCheck(play, target, t("brawl.block"), NIMBLE, { dc: total, key: "block", edges: drunkEdges(target) })
      : undefined;
  const name = t(`brawl.deed.${isArmed ? "improvise" : "punch"}.name`);
  const strength = abilityPart(actor, "str");
  const parts = [
    { label: name, value: isArmed ? rollAmount(play, actor, "1d4", name, "damage") : 1 },
    strength,
    { label: t("brawl.drunk"), value: isDrunk(actor) ? strength.value : 0 },
  ];
  if (block && block.margin >= 0)
    parts.push({ label: t("brawl.block"), value: -Math.ceil(Math.max(0, sumOf(parts)) / 2) });
  const value = bruise(play, target, parts, actor);
  if (isDrunk(actor) && natural >= LETHAL_FROM && value > 0) {
    play.log?.say(actor, t("brawl.lethal"), "grave");
    play.next(takeDamage, { actor: target.id, damage: [{ type: "bludgeoning", value }], source: "" });
  }
  return { isCritical: outcome === "critical", hasReacted: block !== undefined && block.natural !== 20 };
}
