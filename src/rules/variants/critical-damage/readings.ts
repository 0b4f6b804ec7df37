import { levelIn } from "../../advancement/classes";
import type { Boon, BoonKey } from "../../boons/vocabulary";
import { abilityModifier, type Creature } from "../../creature";
import { isUsable, type UsableItem } from "../../items";
import type { Power } from "../../powers/data";
import { powerFigures } from "../../powers/figures";
import type { Reading } from "../../reading";
import { t } from "../../text";
import { familyOf, noting } from "../armor-points/notes";

type Read = Reading["items"][string];
/** `own` is the item as other rules have read it so far. */
type Change = (own: { boons: Boon[]; power: Power }, creature: Creature, item: UsableItem) => Read;

const half = (value: number) => Math.floor(value / 2);
const revalued = (boons: Boon[], key: BoonKey, value: (old: string) => string | number): Boon[] =>
  boons.map((boon) => (boon.key === key ? { ...boon, value: String(value(boon.value)) } : boon));

const withAmount = (power: Power, formula: string | number, scaling = ""): Read => ({
  power: {
    ...power,
    amounts: power.amounts.map((amount, index) =>
      index > 0 ? amount : { ...amount, formula: String(formula), scaling },
    ),
  },
});

const rolls =
  (formula: string, scaling?: string): Change =>
  ({ power }) =>
    withAmount(power, formula, scaling);

const actsUpTo =
  (hitPoints: number): Change =>
  ({ power }) => {
    const others = power.effects.filter(({ key }) => key !== "hitPointsAtMost");
    return { power: { ...power, effects: [...others, { key: "hitPointsAtMost", value: String(hitPoints) }] } };
  };

const fiveMore: Change = ({ boons }) => ({ boons: revalued(boons, "hitPoints", () => 5) });

const berserker: Change = ({ boons }, { system }) => ({
  boons: revalued(boons, "hitPoints", () => half(system.details.level)),
});

const noteHitPoints = noting("critical.note", {
  "animate-chains": "animateChains",
  "animate-objects": "animateObjects",
  "apparatus-of-the-crab": "apparatus",
  berserk: "berserk",
  "consume-life": "consumeLife",
  "divine-word": "divineWord",
  "enhance-ability": "enhanceAbility",
  "grasping-tendrils": "tendrils",
  "instant-fortress": "fortress",
  "life-stealing": "lifeStealing",
  "mace-of-disruption": "mace",
  "mace-of-smiting": "mace",
  "mirror-of-life-trapping": "mirror",
  "multiple-heads": "heads",
  "rope-of-climbing": "rope",
  "rope-of-entanglement": "rope",
  "wall-of-ice": "wallOfIce",
  "wall-of-stone": "wallOfStone",
  "feature:web": "web",
});

/** By the item's family. */
const CHANGES = new Map<string, Change>(
  Object.entries({
    "dwarven-toughness": fiveMore,
    "draconic-resilience": fiveMore,
    "dark-ones-blessing": ({ power }, creature) =>
      withAmount(power, Math.max(1, abilityModifier(creature, "cha") + half(levelIn(creature, "warlock")))),
    "fiendish-vigor": rolls("1d4"),

    aid: ({ power }) => ({ power: { ...power, grants: revalued(power.grants, "hitPoints", () => "2 * @slot - 2") } }),
    "color-spray": rolls("3d10", "1d10"),
    "false-life": rolls("1d4", "2"),
    heroism: ({ power }, creature, item) =>
      withAmount(power, Math.max(1, half(abilityModifier(creature, powerFigures(creature, item).ability)))),
    "power-word-kill": actsUpTo(50),
    "power-word-stun": actsUpTo(75),
    sleep: rolls("5d4", "2d4"),

    berserker,

    regeneration: ({ boons }) =>
      boons.length === 0
        ? { note: t("critical.note.regeneration") }
        : { boons: revalued(boons, "regeneration", (old) => half(Number(old)) || old) },
    "slaying-longbow-effect": actsUpTo(45),
  } satisfies Record<string, Change>),
);

export function readItems(creature: Creature, into: Reading): void {
  for (const item of creature.items.filter(isUsable)) {
    const earlier = into.items[item._id];
    const own = { boons: "boons" in item.system ? item.system.boons : [], power: item.system.power, ...earlier };
    const change = CHANGES.get(familyOf(item))?.(own, creature, item);
    if (change) into.items[item._id] = { ...earlier, ...change };
  }
  noteHitPoints(creature, into);
}
