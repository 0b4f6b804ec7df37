import type { Boon } from "../../boons/vocabulary";
import { itemKey } from "../../catalog";
import { MINUTE } from "../../core/clock";
import type { Creature } from "../../creature";
import type { ItemOf } from "../../items";
import type { Power, SpellData } from "../../powers/data";
import { tierOf } from "../../powers/tier";
import type { Revision } from "../../reading";
import { t, written } from "../../text";

type Change = (spell: SpellData, owner?: Creature) => Partial<SpellData>;

const inPower =
  (change: (power: Power, owner?: Creature) => Partial<Power>): Change =>
  ({ power }, owner) => ({ power: { ...power, ...change(power, owner) } });

const boon = (key: Boon["key"], value: string, when = ""): Boon => ({ key, value, when });

const withEffect = (key: string, change: (value: string) => string) =>
  inPower(({ effects }) => ({
    effects: effects.map((effect) => (effect.key === key ? { ...effect, value: change(effect.value) } : effect)),
  }));

/** Its data stays. The change is played by `CHANGED_CASTINGS` or the rule's hooks, or is for the table. */
const NOTED: Change = () => ({});
const ON_A_CREATURE = inPower(() => ({ target: "creatures", count: 1 }));
const FAMILIAR_HOURS = [1, 4, 8, 12];

/** By the spell's key. The words for each are under "revision.<key>". */
export const REVISIONS: Record<string, Change> = {
  "acid-arrow": inPower(({ amounts }) => ({
    amounts: amounts.map((amount) => (amount.when === "later" ? { ...amount, formula: "4d4" } : amount)),
  })),
  "animal-messenger": inPower(({ grants }) => ({ grants: [...grants, boon("bonus", "10", "check ste")] })),
  "arcane-sword": () => ({ level: 6 }),
  bane: NOTED,
  barkskin: NOTED,
  "color-spray": inPower(({ effects }) => ({
    save: "con",
    amounts: [],
    effects: effects.filter(({ key }) => key !== "pool"),
  })),
  "continual-flame": () => ({ materials: written(t("revisedMaterials.continual-flame")) }),
  "control-weather": inPower(({ effects }) => ({ effects: [...effects, { key: "repeats", value: "free" }] })),
  counterspell: NOTED,
  "create-or-destroy-water": NOTED,
  druidcraft: inPower(({ grants }) => ({
    target: "self",
    seconds: MINUTE,
    grants: [...grants, boon("advantage", "", "check nat next sometimes")],
  })),
  "enhance-ability": NOTED,
  enthrall: inPower(() => ({ seconds: 10 * MINUTE })),
  "find-familiar": inPower(({ grants, amounts }, owner) => ({
    target: "self",
    minutes: 60 * (FAMILIAR_HOURS[owner ? tierOf(owner) - 1 : 0] ?? 1),
    amounts: [...amounts, { formula: "@prof", types: ["temphp"], scaling: "", when: "always" }],
    grants: [...grants, boon("bonus", "2", "concentration"), boon("hitPoints", "@prof")],
  })),
  "find-traps": inPower(({ area, range }) => ({
    target: "area",
    range: 0,
    area: { ...area, shape: "sphere", size: range },
    save: "int",
  })),
  "gentle-repose": ON_A_CREATURE,
  goodberry: withEffect("repeats", () => "bonus"),
  "hunters-mark": NOTED,
  identify: NOTED,
  "incendiary-cloud": NOTED,
  "inflict-wounds": NOTED,
  "lesser-restoration": withEffect("cures", (value) => `${value}/exhausted`),
  "locate-animals-or-plants": NOTED,
  "mage-armor": inPower(({ grants }) => ({
    grants: grants.map((held) => (held.key === "baseAc" ? { ...held, value: "10 + @prof" } : held)),
  })),
  "mage-hand": NOTED,
  mending: ON_A_CREATURE,
  resistance: inPower(() => ({ concentration: false })),
  shield: NOTED,
  "shield-of-faith": NOTED,
  "spike-growth": NOTED,
  stoneskin: () => ({ materials: written(t("revisedMaterials.stoneskin")) }),
  "warding-bond": NOTED,
};

export function revises(spell: ItemOf<"spell">, owner?: Creature): Revision | undefined {
  const key = itemKey(spell);
  const change = Object.hasOwn(REVISIONS, key) ? REVISIONS[key] : undefined;
  return change && { system: change(spell.system, owner), note: t(`revision.${key}`) };
}
