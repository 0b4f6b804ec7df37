import { BOON_KEYS, BOONS, type Boon, type BoonKey, CIRCUMSTANCES } from "../../rules/boons/vocabulary";
import { DAY, HOUR, MINUTE, ROUND } from "../../rules/core/clock";
import { EQUIPMENT_KINDS } from "../../rules/inventory/data";
import { type AnyItem, type ItemOf, isGear, isUsable, type UsableItem } from "../../rules/items";
import {
  ACTIVATIONS,
  AMOUNT_TYPES,
  AREA_SHAPES,
  FEATURE_KINDS,
  ON_SAVE,
  POWER_ATTACKS,
  POWER_EFFECT_KEYS,
  POWER_EFFECTS,
  PREPARATIONS,
  RECOVERIES,
  SCHOOLS,
  TARGETINGS,
  TIMINGS,
} from "../../rules/powers/data";
import { ABILITIES, SPELL_COMPONENTS } from "../../rules/vocabulary";
import { word } from "../../words";
import { byLabel, type Field, field, type Option, options } from "../form";
import { fieldsOf } from "./fields-of";
import { SPELL_LEVELS } from "./spell-levels";

/** A section of the item sheet that may also hold a list. `adds` are the keys that a new row can have. */
export interface Block {
  legend?: string;
  fields: Field[];
  list?: { path: string; add: string; adds?: Option[]; rows: { name?: string; hint?: string; fields: Field[] }[] };
}

const UNITS = { days: DAY, hours: HOUR, minutes: MINUTE, rounds: ROUND, seconds: 1 };
/** These are part of a creature's build, which knows of no circumstances. */
const UNCONDITIONAL: BoonKey[] = [
  "score",
  "scoreBonus",
  "hitPoints",
  "attacks",
  "darkvision",
  "light",
  "saveProficiency",
  "spellSlot",
];

/** The largest unit that a duration is a whole number of. An instant's is 0. */
export const unitOf = (seconds: number): number =>
  (seconds > 0 && Object.values(UNITS).find((unit) => seconds % unit === 0)) || 0;

const only = <T>(applies: unknown, ...things: T[]): T[] => (applies ? things : []);
const byName = (keys: readonly string[], group: string) => options(keys, group).sort(byLabel);
const abilities = (blank: string, label: string) => [
  { value: blank, label: word(`craft.${label}`) },
  ...options(ABILITIES, "ability"),
];

function makerFor(item: AnyItem) {
  const of = fieldsOf(item);
  return (kind: Field["kind"], path: string, label: string, choices?: Option[]): Field => {
    const made = of(kind, path, `craft.${label}`, choices);
    return kind === "text" && Array.isArray(made.value) ? { ...made, value: made.value.join(", ") } : made;
  };
}

function keyedList(name: string, path: string, group: string, keys: readonly string[], rows: [string, Field[]][]) {
  const list = {
    id: name,
    path: `system.${path}`,
    add: word(`craft.add.${name}`),
    adds: byName(keys, group),
    rows: rows.map(([key, fields]) => ({ name: word(`${group}.${key}`), hint: word(`${group}Hint.${key}`), fields })),
  };
  return { legend: word(`craft.${name}`), fields: [], list };
}

function boonBlock(item: AnyItem, name: string, path: string, boons: readonly Boon[]): Block {
  const of = makerFor(item);
  const circumstances = [{ value: "", label: "…" }, ...options(CIRCUMSTANCES, "circumstance")];
  const rows = boons.map(({ key, value, when }, index): [string, Field[]] => [
    key,
    [
      ...only(BOONS[key][0] !== "none" || value, of("text", `${path}.${index}.value`, "value")),
      ...only(
        when || !UNCONDITIONAL.includes(key),
        { ...of("text", `${path}.${index}.when`, "when"), placeholder: word("craft.always") },
        of("select", `${path}.${index}.also`, "also", circumstances),
      ),
    ],
  ]);
  return keyedList(name, path, "boon", BOON_KEYS, rows);
}

function amountBlock(item: UsableItem): Block {
  const of = makerFor(item);
  const { amounts, seconds } = item.system.power;
  const kinds = options(AMOUNT_TYPES, "damageType");
  const rows = amounts.map(({ types, scaling, when }, index) => {
    const at = `power.amounts.${index}`;
    const others = [{ value: "", label: "–" }, ...kinds];
    const fields = [
      of("text", `${at}.formula`, "formula"),
      ...[...types, ""].map((type, place) =>
        place === 0
          ? of("select", `${at}.types.0`, "type", type ? kinds : others)
          : of("select", `${at}.types.${place}`, "orType", others),
      ),
      ...only(item.type === "spell" || scaling, of("text", `${at}.scaling`, "scaling")),
      ...only(seconds > 0 || when !== "always", of("select", `${at}.when`, "timing", options(TIMINGS, "craft.timing"))),
    ];
    return { fields };
  });
  return {
    legend: word("craft.amounts"),
    fields: [],
    list: { path: "system.power.amounts", add: word("craft.add.amounts"), rows },
  };
}

function powerBlocks(item: UsableItem): Block[] {
  const of = makerFor(item);
  const { activation, target, area, attack, save, seconds, concentration, effects, grants } = item.system.power;
  const legend = word(item.type === "spell" ? "craft.casting" : "craft.power");
  const begin = of("select", "power.activation", "activation", options(ACTIVATIONS, "craft.activation"));
  if (activation === "none") return [{ legend, fields: [begin] }];

  const isAimed = activation !== "hit" || item.type !== "weapon";
  const unit = unitOf(seconds);
  const units = Object.entries({ instant: 0, ...UNITS })
    .filter(([, value]) => value !== 1 || unit === 1)
    .map(([name, value]) => ({ value, label: word(`craft.unit.${name}`) }));
  const fields = [
    begin,
    ...only(activation === "time", of("number", "power.minutes", "minutes")),
    ...only(isAimed, of("select", "power.target", "target", options(TARGETINGS, "craft.target"))),
    ...only(isAimed && target !== "self", of("number", "power.range", "range")),
    ...only(isAimed && target === "creatures", of("number", "power.count", "count")),
    ...only(
      isAimed && target === "area",
      of("select", "power.area.shape", "shape", options(AREA_SHAPES, "craft.shape")),
      of("number", "power.area.size", "size"),
      ...only(area.shape === "line", of("number", "power.area.width", "width")),
    ),
    ...only(unit, field("number", "lasts.count", "craft.lastsFor", seconds / unit)),
    field("select", "lasts.unit", "craft.lasts", unit, { options: units }),
    ...only(seconds > 0 || concentration, of("check", "power.concentration", "concentration")),
  ];
  const rolls = [
    ...only(isAimed, of("select", "power.attack", "attack", options(POWER_ATTACKS, "craft.attack"))),
    ...only(isAimed && attack !== "none", of("number", "power.toHit", "toHit")),
    of("select", "power.save", "save", abilities("none", "noSave")),
    ...only(
      save !== "none",
      of("select", "power.onSave", "onSave", options(ON_SAVE, "craft.onSave")),
      of("number", "power.dc", "dc"),
    ),
    of("select", "power.ability", "ability", abilities("auto", "castingAbility")),
  ];
  const effectRows = effects.map(({ key, value }, index): [string, Field[]] => [
    key,
    only(
      POWER_EFFECTS[key] || value || (key === "saveEnds" && save === "none"),
      of("text", `power.effects.${index}.value`, "value"),
    ),
  ]);
  return [
    { legend, fields },
    { legend: word("craft.rolls"), fields: rolls },
    amountBlock(item),
    keyedList("effects", "power.effects", "powerEffect", POWER_EFFECT_KEYS, effectRows),
    boonBlock(item, "grants", "power.grants", grants),
  ];
}

function limitBlocks(item: UsableItem): Block[] {
  const of = makerFor(item);
  const { max, pool, per } = item.system.limit;
  const mayBeLimited =
    item.type === "spell"
      ? item.system.preparation === "innate"
      : item.type === "feature" || item.system.power.activation !== "none";
  const fields = [
    ...only(max || !pool, { ...of("text", "limit.max", "max"), placeholder: word("craft.noLimit") }),
    ...only(
      max,
      of("number", "used", "used"),
      of("select", "limit.per", "per", options(RECOVERIES, "craft.recovery")),
      ...only(per !== "none", { ...of("text", "limit.regains", "regains"), placeholder: word("craft.all") }),
    ),
    ...only(pool || !max, of("text", "limit.pool", "pool")),
    ...only(max || pool, of("number", "limit.cost", "cost")),
  ];
  return only(mayBeLimited || max || pool, { legend: word("craft.uses"), fields });
}

/** What using an item does, and what having it gives. */
export function magicBlocks(item: AnyItem): Block[] {
  const boons = item.type === "feature" || isGear(item) ? [boonBlock(item, "boons", "boons", item.system.boons)] : [];
  const contents = item.type === "equipment" && item.system.kind === "pack" ? [contentsBlock(item)] : [];
  return [...contents, ...boons, ...(isUsable(item) ? [...powerBlocks(item), ...limitBlocks(item)] : [])];
}

function contentsBlock(item: ItemOf<"equipment">): Block {
  const of = makerFor(item);
  const rows = item.system.contents.map((_, index) => ({
    fields: [of("text", `contents.${index}.key`, "content"), of("number", `contents.${index}.quantity`, "quantity")],
  }));
  const list = { path: "system.contents", add: word("craft.add.contents"), rows };
  return { legend: word("craft.contents"), fields: [], list };
}

export function spellFields(item: ItemOf<"spell">): Field[] {
  const of = makerFor(item);
  const { level, preparation, components } = item.system;
  const levels = SPELL_LEVELS.map((value) => ({ value, label: word(`spellbook.level.${value}`) }));
  return [
    of("select", "level", "level", levels),
    of("select", "school", "school", options(SCHOOLS, "school")),
    of("select", "preparation", "preparation", options(PREPARATIONS, "craft.preparation")),
    ...only(preparation === "innate" && level > 0, of("number", "castAt", "castAt")),
    of("text", "class", "castWith"),
    ...only(level > 0, of("check", "ritual", "ritual")),
    { ...of("text", "lists", "lists"), wide: true },
    of("chips", "components", "components", options(SPELL_COMPONENTS, "component")),
    ...only(components.includes("material"), { ...of("text", "materials", "materials"), wide: true }),
  ];
}

export function featureFields(item: ItemOf<"feature">): Field[] {
  const of = makerFor(item);
  const { kind, class: key } = item.system;
  return [
    of("select", "kind", "kind", options(FEATURE_KINDS, "craft.featureKind")),
    ...only(kind === "class" || key, of("text", "class", "class")),
    ...only(
      kind === "class" || kind === "feat",
      of("number", "requires.level", "needsLevel"),
      of("text", "requires.scores", "needsScores"),
      of("text", "requires.items", "needsItems"),
    ),
  ];
}

export function equipmentFields(item: ItemOf<"equipment">): Field[] {
  const of = makerFor(item);
  const { kind, light, capacity } = item.system;
  return [
    of("select", "kind", "kind", options(EQUIPMENT_KINDS, "craft.equipmentKind")),
    ...only(kind === "container" || kind === "clothing" || capacity.slots, of("number", "capacity.slots", "slots")),
    ...only(kind === "container" || capacity.weight, of("number", "capacity.weight", "holds")),
    ...only(kind === "container", of("check", "weightless", "weightless")),
    ...only(
      kind === "light" || light.bright + light.dim > 0,
      of("number", "light.bright", "bright"),
      of("number", "light.dim", "dim"),
      of("number", "light.angle", "angle"),
    ),
    of("check", "consumable", "consumable"),
  ];
}
