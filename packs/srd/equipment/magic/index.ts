import { basename } from "node:path";
import { keyOf } from "../../../../src/rules/catalog";
import { inGold } from "../../../../src/rules/inventory/coins";
import { blankEquipmentData } from "../../../../src/rules/inventory/data";
import { blankGear, type Gear } from "../../../../src/rules/item-basics";
import { mixedPack, type TypedEntry } from "../../../documents";
import { packItem } from "../../../index";
import { plainText, srdRows } from "../../source";
import { draught, power } from "../powers";
import { ARMOR, WEAPONS } from "./arms";
import { castPower, chargedSpell, chargedStrike } from "./casting";
import { wondrousIcon } from "./icons";
import { RODS, STAFFS, WANDS } from "./implements";
import { POTIONS, SCROLLS } from "./potions";
import type { Figures, Rarity, Table } from "./table";
import { RINGS, WONDROUS } from "./wondrous";

interface Source {
  name: string;
  type: string;
  rarity: string;
  requires_attunement: number;
  description: string;
}

export const MAGIC: Table = {
  ...WEAPONS,
  ...ARMOR,
  ...POTIONS,
  ...SCROLLS,
  ...RINGS,
  ...RODS,
  ...STAFFS,
  ...WANDS,
  ...WONDROUS,
};

const CHARGED = "Powers of Staffs and Wands";

/** Each of the SRD's kinds of item: its folder, and what all of that kind share. */
// biome-ignore format: one kind a line
const KINDS: Record<string, [folder: string, shared: Figures]> = {
  Weapon: ["Weapons", {}],
  Ammunition: ["Ammunition", {}],
  Armor: ["Armor and Shields", {}],
  Potion: ["Potions and Oils", { icon: "magic-potion", kind: "potion", consumable: true, size: "small", weight: 0.5, place: "prepared" }],
  Scroll: ["Scrolls", { icon: "scroll-unfurled", kind: "scroll", consumable: true, size: "small", mass: "light", place: "stowed" }],
  Ring: ["Rings", { icon: "diamond-ring", size: "tiny" }],
  Rod: ["Rods", { icon: "orb-wand", size: "medium", weight: 2, place: "prepared" }],
  Staff: ["Staffs", { icon: "wizard-staff", bases: ["Quarterstaff"] }],
  Wand: ["Wands", { icon: "crystal-wand", size: "medium", mass: "light", weight: 1, place: "prepared" }],
  "Wondrous Items": ["Wondrous Items", { size: "small" }],
};

function madeOn(base: string | undefined, name: string) {
  if (!base) {
    const system = { ...blankEquipmentData(), kind: "wondrous", mass: "normal", place: "other" };
    return { type: "equipment", icon: undefined, name, system };
  }
  const { type, img, system } = packItem<"weapon" | "armor" | "ammunition">(base);
  // The SRD prices no magic item. Salvage and repair go by what its base costs.
  const unpriced = {
    ...system,
    price: blankGear().price,
    plainValue: inGold(system.price),
  };
  return {
    type,
    icon: basename(img, ".svg"),
    name: name.replace("*", base),
    system: type === "weapon" ? { ...unpriced, base: system.key } : unpriced,
  };
}

/** The item, and after it the items that spend its charges. */
function make(source: Source, figures: Figures, base?: string): TypedEntry[] {
  const {
    name: pattern = source.name,
    icon,
    gains = [],
    loses = [],
    own = [],
    casts = [],
    cast,
    strikes = [],
    ...rest
  } = figures;
  const { bases: _bases, variants: _variants, ...fields } = rest;
  const { name, ...plain } = madeOn(base, pattern);
  const { key: _key, ...blank } = plain.system as Gear;

  const [spell, cost = 1, level] = casts[0] ?? [];
  const ownSpell = fields.power || level ? undefined : spell;
  const charged = [
    ...casts.slice(ownSpell ? 1 : 0).map((casting) => chargedSpell(name, casting, cast)),
    ...strikes.map((does, index) => chargedStrike(name, does, index + 1)),
  ];
  if (ownSpell) fields.power = castPower(ownSpell, cast);
  if (ownSpell && fields.limit) fields.limit = { ...fields.limit, cost };
  // What the rules cannot work out is still used up, and read to the table.
  if (fields.consumable || (fields.limit && charged.length === 0))
    fields.power ??= fields.kind === "potion" ? draught({}) : power({ target: "none" });

  const notes = [
    plain.type !== "equipment" && base !== undefined && !name.includes(base) && `Made on the rulebook's ${base}.`,
    charged.length > 0 && ownSpell && `Using it casts ${ownSpell}.`,
    charged.length > 0 && `More of what its charges do is among the Magic Items, in "${CHARGED}".`,
  ];
  const system = {
    ...blank,
    description: [plainText(source.description), notes.filter(Boolean).join(" ")].join("\n\n").trim(),
    rarity: source.rarity.replace(" r", "R") as Rarity,
    attunement: source.requires_attunement ? "required" : "none",
    ...fields,
    properties: [
      ...blank.properties.filter(({ key }) => !loses.includes(key)),
      ...gains.map((key) => ({ key, value: "" })),
    ],
    boons: [...(fields.boons ?? []), ...own.map((boon) => ({ ...boon, when: `${boon.when}, ${keyOf(name)}` }))],
  };
  // The tables' figures are those of any gear. A test holds each item to the fields of its own type.
  return [{ type: plain.type, name, icon: icon ?? plain.icon ?? wondrousIcon(name), system } as TypedEntry, ...charged];
}

const folders: Record<string, TypedEntry[]> = Object.fromEntries(
  [...Object.values(KINDS).map(([folder]) => folder), CHARGED].map((folder) => [folder, []]),
);

for (const source of srdRows<Source>("magic_items")) {
  const kind = KINDS[source.type];
  if (!kind) throw new Error(`"${source.name}" is of an unknown kind, "${source.type}"`);
  const [folder, shared] = kind;
  const listed = MAGIC[source.name] ?? {};
  // One rod is a mace, and has none of the figures that other rods share.
  const common = listed.bases ? listed : { ...shared, ...listed };
  for (const variant of common.variants ?? [{}])
    for (const base of common.bases ?? [undefined]) {
      const [item, ...charged] = make(source, { ...common, ...variant }, base);
      folders[folder]?.push(item as TypedEntry);
      folders[CHARGED]?.push(...charged);
    }
}

export const magicItems = mixedPack("magic-items", "Magic Items", folders);
