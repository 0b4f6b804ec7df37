import { activeRules } from "../../active-rules";
import { type Catalog, itemKey, type Listed } from "../../rules/catalog";
import { COMBAT_OPTIONS } from "../../rules/core/options";
import { type Offered, subclassesOf } from "../../rules/opponents/abilities";
import type { Opponent } from "../../rules/opponents/build";
import { challengeText } from "../../rules/opponents/challenge";
import { CHOICES, type Concept, INFLICTED, MOST, TIERS, TOUCHES } from "../../rules/opponents/concept";
import { required } from "../../rules/opponents/parts";
import { abilityTierAt, BUILT_CHALLENGES } from "../../rules/opponents/scaling";
import { ABILITIES, ARMOR_SLOTS, keyed } from "../../rules/vocabulary";
import { signed, word } from "../../words";
import type { Section } from "../dialogs/prompt";
import { byLabel, type Entries, type Field, field, type Option, options } from "../form";

const NONE = { value: "", label: "–" };
const WEAPON_PLACES = ["main", "second", "third"];

function control({ concept }: Opponent, name: keyof Concept, list: Option[]): Field {
  const value = concept[name];
  return field(Array.isArray(value) ? "chips" : "select", name, `opponent.${name}`, value, { options: list });
}

const choice = (built: Opponent, name: keyof typeof CHOICES) =>
  control(built, name, options(CHOICES[name], `opponent.${name}`));

function numbers(from: number, to: number, label: (value: number) => string = String, step = 1): Option[] {
  const values = Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
  return values.map((value) => ({ value, label: label(value) }));
}

const listed = (items: Listed[]): Option[] =>
  items.map((item) => ({ value: itemKey(item), label: item.name })).sort(byLabel);

const tierName = (count: number) => word(`opponent.tier.${TIERS[count] ?? "custom"}`);

function conceptPage(built: Opponent, catalog: Catalog): Section[] {
  const { concept, source } = built;
  const challenges = BUILT_CHALLENGES.map((value) => ({ value, label: challengeText(value) }));
  const tiers = numbers(0, MOST.tier, (count) => (count > 0 ? `${tierName(count)} (${count})` : tierName(count)));
  const scores = ABILITIES.map((key, index) => ({
    ...field("select", `scores.${key}`, "opponent.competence", concept.scores[index], {
      options: numbers(1, MOST.score),
    }),
    label: word(`ability.${key}`),
    hint: undefined,
  }));
  return [
    {
      fields: [
        field("text", "name", "opponent.name", concept.name, { wide: true, placeholder: source.name }),
        control(built, "cr", challenges),
        control(built, "class", listed(catalog.all("class"))),
        control(built, "tier", tiers),
      ],
    },
    { legend: word("opponent.body"), fields: [choice(built, "race"), choice(built, "age"), choice(built, "size")] },
    { legend: word("opponent.scores"), fields: [...scores, choice(built, "competence")] },
  ];
}

function armsPage(built: Opponent, catalog: Catalog): Section[] {
  const { weapons, armor } = built.concept;
  const arms = listed(catalog.all("weapon").filter(({ system }) => system.damage.formula.includes("d")));
  const layers = ARMOR_SLOTS.map((slot) => {
    const pieces = listed(catalog.all("armor").filter(({ system }) => system.slot === slot));
    const layer = field("select", `armor.${slot}`, "layer", armor, { options: [NONE, ...pieces] });
    return { ...layer, label: word(`slot.${slot}`), hint: undefined };
  });
  const held = WEAPON_PLACES.map((place, index) =>
    field("select", `weapons.${place}`, `opponent.${place}`, weapons[index], {
      options: index > 0 ? [NONE, ...arms] : arms,
    }),
  );
  const hasStyles = activeRules().active.has("fighting-styles");
  return [
    { fields: held },
    { legend: word("sheet.list.armor"), fields: layers },
    { fields: hasStyles ? [control(built, "style", options(COMBAT_OPTIONS, "option"))] : [] },
  ];
}

function damagePage(built: Opponent): Section[] {
  const { concept, budget } = built;
  const hasTrigger = budget.conditional > 0;
  const hasSave = budget.converted > 0 || (hasTrigger && concept.trigger === "save");
  return [
    { fields: [{ kind: "lines", name: "budget", label: "", value: [word("opponent.budget", { ...budget })] }] },
    {
      legend: word("opponent.conditional"),
      fields: [
        control(built, "setAside", numbers(0, MOST.setAside, String, 5)),
        ...(hasTrigger ? [choice(built, "trigger")] : []),
      ],
    },
    {
      legend: word("opponent.conversions"),
      fields: [
        control(built, "conditions", options(INFLICTED, "status")),
        choice(built, "hurts"),
        ...(hasSave ? [control(built, "save", options(ABILITIES, "ability"))] : []),
      ],
    },
    { legend: word("opponent.made.improved.name"), fields: [control(built, "improved", numbers(0, MOST.improved))] },
  ];
}

/** One row of chips for each group, all of one name. */
function chipRows(
  built: Opponent,
  name: "abilities" | "spells",
  groupOf: (offer: Offered<"feature" | "spell">) => string,
) {
  const offers: Offered<"feature" | "spell">[] = built.offered[name];
  const labels = new Set(offers.toSorted((a, b) => a.level - b.level).map(groupOf));
  return [...labels].map((label, index) => ({
    ...control(built, name, listed(offers.filter((offer) => groupOf(offer) === label).map(({ item }) => item))),
    name: `${name}.${index}`,
    label,
  }));
}

function abilitiesPage(built: Opponent, catalog: Catalog): Section[] {
  const { concept } = built;
  const subclasses = listed(subclassesOf(catalog, required(catalog, "class", concept.class)));
  const groupOf = ({ level, advanced }: Offered<"feature" | "spell">) =>
    word(`opponent.group.${level === 0 ? "feats" : advanced ? "advanced" : "basic"}`);
  return [
    { fields: abilityTierAt(concept.cr).subclassLevel > 0 ? [control(built, "subclass", [NONE, ...subclasses])] : [] },
    { fields: chipRows(built, "abilities", groupOf) },
    {
      legend: word("opponent.caster", { level: built.source.system.attributes.casterLevel }),
      fields: chipRows(built, "spells", ({ level }) =>
        word(`opponent.group.${level > 0 ? "spells" : "cantrips"}`, { level }),
      ),
    },
  ];
}

function touchesPage(built: Opponent): Section[] {
  const points = (name: "ac" | "attack" | "dc") => control(built, name, numbers(-TOUCHES[name], TOUCHES[name], signed));
  const share = (name: "hp" | "damage") =>
    control(
      built,
      name,
      numbers(-TOUCHES[name], TOUCHES[name], (value) => `${signed(value)}%`, 10),
    );
  return [{ fields: [points("ac"), share("hp"), points("attack"), share("damage"), points("dc")] }];
}

export const PAGES = {
  concept: conceptPage,
  arms: armsPage,
  damage: damagePage,
  abilities: abilitiesPage,
  touches: touchesPage,
};
export type Page = keyof typeof PAGES;

const NUMBERS = ["cr", "tier", "improved", "setAside", ...Object.keys(TOUCHES)];
const LISTS = ["style", "conditions", "hurts"];
/** A list that is spread over several controls, by what follows the dot in their names. */
const SPREAD: Record<string, readonly (string | number)[]> = {
  scores: ABILITIES,
  weapons: WEAPON_PLACES,
  armor: ARMOR_SLOTS,
  ...keyed(["abilities", "spells"], () => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
};
/** What was picked for one class, or one competence, is suggested afresh for the next. */
const RESETS: Record<string, Partial<Concept>> = {
  class: { subclass: null, abilities: null, spells: null, scores: null },
  subclass: { abilities: null },
  competence: { scores: null },
};

/** What a control's new value changes in the concept. The builder checks it. */
export function changeIn(control: string, entries: Entries): Partial<Concept> {
  const [name = ""] = control.split(".");
  const spread = SPREAD[name]?.flatMap((part) => entries.all(`${name}.${part}`)).filter(Boolean);
  const list = name === "scores" ? spread?.map(Number) : LISTS.includes(name) ? entries.all(name) : spread;
  return {
    ...RESETS[name],
    [name]: list ?? (NUMBERS.includes(name) ? Number(entries.text(name)) : entries.text(name)),
  };
}
