/** Up to 3.x an item held one action in its own fields. From 4.0 it has a list of activities. Both are read into one shape. */
import { Field, lookUp } from "../field";
import type { Source } from "./job";

export interface Part {
  formula: string;
  types: string[];
  scaling: string;
  /** It scales only for every second level. */
  slowly?: boolean;
}

export interface Activity {
  id: string;
  name: string;
  type: string;
  activation: Field;
  range: Field;
  duration: Field;
  /** `shape` and its sizes, `count` and `type`, under the names that they have from 4.0. */
  area: { shape: Field; size: Field; width: Field; units: Field };
  affects: { count: Field; type: Field };
  attack?: { ranged: boolean; spell: boolean; ability: string; bonus: string; flat: boolean };
  /** `from` is an ability, "spellcasting", or empty for a fixed `dc`. */
  save?: { ability: string; from: string; dc: Field; onSave: string };
  parts: Part[];
  /** A roll that is neither damage nor healing. On an early weapon it is what the save is against. */
  other: string;
  uses: Field;
  /** What it spends: the uses of the item with this id or identifier, or one of the actor's resources. */
  spends?: { target: string; amount: Field };
  effects: Field[];
  /** The spell that it casts. */
  spell: Field;
}

export const rollsSomething = ({ attack, save, parts }: Activity): boolean => Boolean(attack || save || parts.length);

export function partOf(part: Field): Part[] {
  const [count, faces] = [part.at("number").text, part.at("denomination").text];
  const dice = Number(count) > 0 && Number(faces) > 0 ? `${count}d${faces}` : "";
  const formula = part.at("custom.enabled").yes
    ? part.at("custom.formula").text
    : [dice, part.at("bonus").text].filter(Boolean).join(" + ");
  const mode = part.at("scaling.mode").text;
  const more = Number(part.at("scaling.number").text);
  const scaling = [more > 0 && dice && `${more}d${faces}`, part.at("scaling.formula").text].filter(Boolean).join(" + ");
  return formula ? [{ formula, types: part.at("types").words, scaling: mode && scaling, slowly: mode === "half" }] : [];
}

function baseDamage({ data }: Source, isSpell: boolean): Part[] {
  return partOf(data.at("damage.base")).map((part) => {
    const addsAbility = /\dd\d/.test(part.formula) && !part.formula.includes("@mod") && !isSpell;
    return addsAbility ? { ...part, formula: `${part.formula} + @mod` } : part;
  });
}

function modern(source: Source, id: string, activity: Field): Activity {
  const { data } = source;
  const type = activity.at("type").text;
  /** A spell's activities go by the spell's own figures, and a weapon's by its range, unless they say otherwise. */
  const own = (key: string) => {
    const inherits = source.type === "spell" || (key === "range" && data.at("range.value", "range.reach").isSet);
    return inherits && !activity.at(`${key}.override`).yes ? data.at(key) : activity.at(key);
  };
  const target = own("target");
  const isSpell = (activity.at("attack.type.classification").text || source.type) === "spell";
  const reach = activity.at("attack.type.value").text || (data.at("type.value").text.endsWith("R") ? "ranged" : "");
  const hasBase = type === "attack" && source.type === "weapon" && activity.at("damage.includeBase").value !== false;
  const spent = activity
    .at("consumption.targets")
    .list.find((entry) => /itemUses|attribute/.test(entry.at("type").text));
  const applied = activity.at("effects").list.map((entry) => entry.at("_id").value);
  const calculation = activity.at("save.dc.calculation").text;
  return {
    id,
    name: activity.at("name").text,
    type,
    activation: own("activation"),
    range: own("range"),
    duration: own("duration"),
    area: {
      shape: target.at("template.type"),
      size: target.at("template.size"),
      width: target.at("template.width"),
      units: target.at("template.units"),
    },
    affects: { count: target.at("affects.count"), type: target.at("affects.type") },
    attack:
      type === "attack"
        ? {
            ranged: reach === "ranged",
            spell: isSpell,
            ability: activity.at("attack.ability").text,
            bonus: activity.at("attack.bonus").text,
            flat: activity.at("attack.flat").yes,
          }
        : undefined,
    save:
      type === "save"
        ? {
            ability: activity.at("save.ability").words[0] ?? "",
            from: calculation === "flat" ? "" : calculation,
            dc: activity.at("save.dc.formula"),
            onSave: activity.at("damage.onSave").text,
          }
        : undefined,
    parts: [
      ...(hasBase ? baseDamage(source, isSpell) : []),
      ...activity.at("damage.parts").list.flatMap(partOf),
      ...partOf(activity.at("healing")),
    ],
    other: activity.at("roll.formula").text,
    uses: activity.at("uses"),
    spends: spent && { target: spent.at("target").text, amount: spent.at("value") },
    effects: source.root.at("effects").list.filter((effect) => applied.includes(effect.at("_id").value)),
    spell: activity.at("spell"),
  };
}

function early({ data, root, type, description }: Source): Activity {
  const action = data.at("actionType").text;
  const mode = data.at("scaling.mode").text;
  const parts = data.at("damage.parts").list.flatMap((part, index): Part[] => {
    const formula = part.at("0").text;
    const step = data.at("scaling.formula").text || (mode === "cantrip" ? (/\d+d\d+/.exec(formula)?.[0] ?? "") : "");
    const types = [part.at("1").text || (action === "heal" ? "healing" : "")].filter(Boolean);
    return formula ? [{ formula, types, scaling: index === 0 && /cantrip|level/.test(mode) ? step : "" }] : [];
  });
  const from = data.at("save.scaling").text;
  const halves = description ? /\bhalf\b/i.test(description) : type !== "spell" || data.at("level").yes;
  const target = data.at("target");
  return {
    id: "",
    name: "",
    type: action,
    activation: data.at("activation"),
    range: data.at("range"),
    duration: data.at("duration"),
    area: { shape: target.at("type"), size: target.at("value"), width: target.at("width"), units: target.at("units") },
    affects: { count: target.at("value"), type: target.at("type") },
    attack: /^[mr][ws]ak$/.test(action)
      ? {
          ranged: action[0] === "r",
          spell: action[1] === "s",
          ability: data.at("ability").text,
          bonus: data.at("attack.bonus", "attackBonus").text,
          flat: data.at("attack.flat").yes,
        }
      : undefined,
    save: data.at("save.ability").isSet
      ? {
          ability: data.at("save.ability").text,
          from: lookUp({ flat: "", spell: "spellcasting", "": "spellcasting" }, from) ?? from,
          dc: data.at("save.dc"),
          onSave: halves ? "half" : "none",
        }
      : undefined,
    parts,
    other: data.at("formula").text,
    uses: data.at(),
    spends: /charges|attribute/.test(data.at("consume.type").text)
      ? { target: data.at("consume.target").text, amount: data.at("consume.amount") }
      : undefined,
    effects: root.at("effects").list.filter((effect) => !effect.at("transfer").yes),
    spell: data.at(),
  };
}

export function activitiesOf(source: Source): Activity[] {
  const { data } = source;
  const listed = data.at("activities").entries.filter(([, activity]) => activity.at("type").isSet);
  if (listed.length > 0) return listed.map(([id, activity]) => modern(source, id, activity));
  if (source.type === "weapon" && data.at("damage.base").isSet)
    return [modern(source, "", new Field({ type: "attack" }))];
  return data.at("activation.type", "actionType").isSet ? [early(source)] : [];
}
