import type { Boon } from "../../boons/vocabulary";
import { itemKey } from "../../catalog";
import type { Creature } from "../../creature";
import type { ItemOf } from "../../items";
import type { Power, SpellData } from "../../powers/data";
import type { Revision } from "../../reading";
import { t, written } from "../../text";
import { tierOf } from "./spell-tools";

type Change = (spell: SpellData, owner?: Creature) => Partial<SpellData>;

const inPower =
  (change: (power: Power, owner?: Creature) => Partial<Power>): Change =>
  ({ power }, owner) => ({ power: { ...power, ...change(power, owner) } });

const boon = (key: Boon["key"], value: string, when = ""): Boon => ({ key, value, when });

const withEffect = (key: string, change: (value: string) => string) =>
  inPower(({ effects }) => ({
    effects: effects.map((effect) => (effect.key === key ? { ...effect, value: change(effect.value) } : effect)),
  }));

/** Its data stays. The change is played by `CASTINGS` or the rule's hooks, or is for the table. */
const NOTED: Change = () => ({});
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
  "control-weather": NOTED,
  counterspell: NOTED,
  "create-or-destroy-water": NOTED,
  druidcraft: inPower(({ grants }) => ({
    target: "self",
    seconds: 60,
    grants: [...grants, boon("advantage", "", "check nat next sometimes")],
  })),
  "enhance-ability": NOTED,
  enthrall: inPower(() => ({ seconds: 600 })),
  "find-familiar": inPower(({ grants, amounts }, owner) => ({
    target: "self",
    minutes: 60 * (FAMILIAR_HOURS[owner ? tierOf(owner) - 1 : 0] ?? 1),
    amounts: [...amounts, { formula: "@prof", types: ["temphp"], scaling: "", when: "always" }],
    grants: [...grants, boon("bonus", "2", "concentration"), boon("hitPoints", "@prof")],
  })),
  "find-traps": NOTED,
  "gentle-repose": NOTED,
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
  mending: NOTED,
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
