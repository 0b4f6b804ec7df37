import { has } from "../../creature";
import { leastOf } from "../../dice/formula";
import { findAll } from "../../engine/find";
import type { Play } from "../../engine/play";
import { totalOf } from "../../numbers";
import type { Points } from "../../points";
import type { AmountType } from "../../powers/data";
import type { PowerPlan } from "../../powers/plan";
import { t } from "../../text";
import type { Trait } from "../../traits";

interface Plane extends Partial<Record<"potent" | "most" | "least", AmountType[]>> {
  /** What it adds to a DC, by the spell's school or type of damage. */
  dcs?: Record<string, number>;
}

/** By the mark of those who are there. Which element is opposite to which is ours. */
export const PLANES: Record<string, Plane> = {
  upperPlanes: { potent: ["healing", "thunder", "radiant"] },
  middlePlanes: { potent: ["psychic", "force", "lightning"] },
  lowerPlanes: { potent: ["necrotic", "fire", "cold"] },
  firePlane: { most: ["fire"], least: ["cold"] },
  waterPlane: { most: ["cold"], least: ["fire"] },
  airPlane: { most: ["lightning", "thunder"], least: ["acid"] },
  earthPlane: { most: ["acid"], least: ["lightning", "thunder"] },
  feyPlane: { dcs: { illusion: 2, enchantment: 2 } },
  shadowPlane: { dcs: { radiant: -2 } },
  astralPlane: { dcs: { psychic: 2 } },
};
const POTENT_DC = 2;
const REROLLED = 2;

/** A foe needs no mark of its own: it is where its target is. */
function planeAmong(play: Play, ids: readonly string[]) {
  const present = findAll(play.stage, ids);
  const id = Object.keys(PLANES).find((key) => present.some((creature) => has(creature, key)));
  return id && { label: t(`status.${id}`), ...PLANES[id] };
}

export function swaySpell(play: Play, { item, user, targets, terms, delivery }: PowerPlan): void {
  const plane = item.type === "spell" && planeAmong(play, [user.id, ...targets]);
  if (!plane) return;
  const { label, potent = [], most = [], least = [], dcs = {} } = plane;
  for (const term of terms) {
    const { dice, flat } = term.formula;
    const highest = flat + totalOf(dice, ({ count, faces, sign }) => (sign > 0 ? count * faces : -count));
    const fixed = most.includes(term.type) ? highest : least.includes(term.type) ? leastOf(term.formula) : undefined;
    if (fixed !== undefined) Object.assign(term, { formula: { dice: [], flat: fixed }, source: label });
    if (potent.includes(term.type)) term.rerolls = { label, upTo: REROLLED };
  }
  const kinds = [item.system.school, ...terms.map(({ type }) => type)];
  const by = terms.some(({ type }) => potent.includes(type)) ? POTENT_DC : kinds.map((kind) => dcs[kind]).find(Boolean);
  if (!delivery.save || !by) return;
  delivery.save = { ...delivery.save, dc: delivery.save.dc + by };
  const words = t(by > 0 ? "crafts.potent" : "crafts.feeble", { plane: label, bonus: Math.abs(by) });
  play.log?.say(user, words, by > 0 ? "good" : "bad");
}

/** A spell attack's damage is rolled as a weapon's is. */
export const markPotent: Points["attackRolled"] = (_play, _swings, { damage: [term] }, traits) => {
  if (term?.rerolls) traits.push({ key: "potent", value: "" });
};

export const potent: Trait = {
  rerolls(dice, { weapon }) {
    const rerolls = weapon.damage[0]?.rerolls;
    if (rerolls) dice.reroll(rerolls.label, ({ result }) => result <= rerolls.upTo);
  },
};
