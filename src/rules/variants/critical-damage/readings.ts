import { levelIn } from "../../advancement/classes";
import type { Boon, BoonKey } from "../../boons/vocabulary";
import { abilityModifier, type Creature } from "../../creature";
import { isUsable, type UsableItem } from "../../items";
import type { Power, PowerEffectKey } from "../../powers/data";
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

const withEffect =
  (key: PowerEffectKey, value: (old: string) => string): Change =>
  ({ power }) => ({
    power: {
      ...power,
      effects: power.effects.map((effect) => (effect.key === key ? { key, value: value(effect.value) } : effect)),
    },
  });

const halved =
  (...keys: BoonKey[]): Change =>
  ({ boons }) => ({ boons: keys.reduce((all, key) => revalued(all, key, (old) => half(Number(old)) || old), boons) });

/** The figure differs from the one in its text, so its row says so too. */
const told =
  (note: string, change: Change): Change =>
  (...given) => ({ ...change(...given), note: t(`critical.note.${note}`) });

const fiveMore: Change = ({ boons }) => ({ boons: revalued(boons, "hitPoints", () => 5) });

const berserker: Change = ({ boons }, { system }) => ({
  boons: revalued(boons, "hitPoints", () => half(system.details.level)),
});

const noteHitPoints = noting("critical.note", {
  "animate-chains": "animateChains",
  "animate-objects": "animateObjects",
  "apparatus-of-the-crab": "apparatus",
  "grasping-tendrils": "tendrils",
  "instant-fortress": "fortress",
  "mirror-of-life-trapping": "mirror",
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
    "divine-word": told(
      "divineWord",
      withEffect("byHitPoints", (steps) => steps.replace(/(?<=^|,\s*)\d+/g, (limit) => `${half(Number(limit))}`)),
    ),
    "enhance-ability": told("enhanceAbility", rolls("1d6")),
    "false-life": rolls("1d4", "2"),
    heroism: ({ power }, creature, item) =>
      withAmount(power, Math.max(1, half(abilityModifier(creature, powerFigures(creature, item).ability)))),
    "power-word-kill": actsUpTo(50),
    "power-word-stun": actsUpTo(75),
    sleep: rolls("5d4", "2d4"),

    berserker,
    "life-stealing": told(
      "lifeStealing",
      withEffect("siphons", () => "5"),
    ),
    "mace-of-disruption": told(
      "mace",
      withEffect("hitPointsAtMost", () => "12"),
    ),
    "mace-of-smiting": told(
      "mace",
      withEffect("hitPointsAtMost", () => "12"),
    ),

    berserk: told("berserk", halved("berserk")),
    "consume-life": told(
      "consumeLife",
      withEffect("feeds", () => "3d4"),
    ),
    "multiple-heads": told("heads", halved("headLoss", "headRegrowth")),
    regeneration: (own, ...more) =>
      own.boons.length === 0 ? { note: t("critical.note.regeneration") } : halved("regeneration")(own, ...more),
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
