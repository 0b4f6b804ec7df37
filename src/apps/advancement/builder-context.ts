import { activeRules } from "../../active-rules";
import { gains, losses, movedFigures } from "../../rules/advancement/changes";
import { type Choice, type Option, PAGES, type Page } from "../../rules/advancement/interview";
import { figured } from "../../rules/advancement/ledger";
import type { Plan } from "../../rules/advancement/plan";
import { maximumHitPoints } from "../../rules/build";
import { presentAc } from "../../rules/core/armor-class";
import { speedOf } from "../../rules/core/speed";
import { abilityModifier, type Creature } from "../../rules/creature";
import { deriveFigures } from "../../rules/figures";
import { loadOf, weightOf } from "../../rules/inventory/load";
import { itemsOfType } from "../../rules/items";
import { t } from "../../rules/text";
import { ABILITIES } from "../../rules/vocabulary";
import { say, shown, signed, word } from "../../words";
import { careerOf } from "./career";
import { spoken } from "./store";

const TIP_LENGTH = 420;

const brief = (text = "") => (text.length > TIP_LENGTH ? `${text.slice(0, TIP_LENGTH).trimEnd()}…` : text);

/** The figures that tell one class or race from another. */
function factsOf({ item }: Option): string {
  if (item?.type === "class") {
    const { hitDie, casting } = item.system;
    const key = casting.progression === "none" ? "builder.facts.class" : "builder.facts.caster";
    return word(key, { hitDie, ability: t(`abilityShort.${casting.ability}`) });
  }
  if (item?.type !== "race") return "";
  const increases = item.system.grants.flatMap(({ kind, choose, from }) => (kind === "ability" && !choose ? from : []));
  if (increases.length === ABILITIES.length) return word("builder.facts.all");
  const chosen = item.system.grants.flatMap(({ kind, choose }) =>
    kind === "ability" && choose ? word("builder.facts.chosen", { count: choose }) : [],
  );
  return [...increases.map((entry) => entry.toUpperCase().replace(/ (?=\d)/, " +")), ...chosen].join(", ");
}

function choiceContext(choice: Choice, index: number) {
  const { id, title, hint, count, chosen, optional, look } = choice;
  const labels = choice.options.map(({ label }) => say(label));
  // Under "Fighting Style", "Fighting Style: Archery" needs only its last word.
  const prefix = labels[0]?.match(/^.*?: /)?.[0] ?? "";
  const shared = labels.every((label) => label.startsWith(prefix)) ? prefix.length : 0;
  const options = choice.options.map((option, place) => ({
    value: option.value,
    place: `${index}-${place}`,
    label: labels[place]?.slice(shared),
    group: option.group ? say(option.group) : "",
    img: option.item?.img,
    facts: look === "cards" && factsOf(option),
    barred: Boolean(option.barred),
    tip: option.barred ? say(option.barred) : brief(option.item?.system.description),
    selected: chosen.includes(option.value),
  }));
  const groups = [...new Set(options.map(({ group }) => group))];
  const hasFewWords = options.length <= 10 && !optional;
  const kind = look ?? (count > 1 || hasFewWords ? "chips" : "select");
  const described = count === 1 ? choice.options.find(({ value }) => value === chosen[0])?.item : undefined;
  return {
    id,
    index,
    kind,
    optional,
    title: say(title),
    hint: hint && say(hint),
    input: count > 1 ? "checkbox" : "radio",
    tally: count > 1 && word("builder.tally", { chosen: chosen.length, count }),
    groups: groups.map((name) => ({
      name: groups.length > 1 && name,
      options: options.filter(({ group }) => group === name),
    })),
    about: described?.system.description,
  };
}

function newFeatures(before: Creature, after: Creature) {
  return itemsOfType(after, "feature")
    .filter(({ _id, system }) => system.description && !before.items.some((old) => old._id === _id))
    .map(({ name, system }) => ({ name, text: brief(system.description) }));
}

function summaryOf(before: Creature, { after, warnings }: Plan, isFirst: boolean) {
  const rules = activeRules();
  const creature = figured(after, rules);
  const { abilities } = creature.system;
  return {
    career: careerOf(creature),
    hp: shown(maximumHitPoints(creature, 0)),
    ac: shown(presentAc(creature, deriveFigures(creature, rules).defense, rules)),
    speed: speedOf(creature, rules).total,
    load:
      isFirst &&
      word("builder.load", {
        pounds: weightOf(creature, rules.tuning).total,
        load: loadOf(creature, rules.tuning).label,
      }),
    abilities: ABILITIES.map((key) => ({
      short: word(`abilityShort.${key}`),
      value: abilities[key].value,
      mod: signed(abilityModifier(creature, key)),
    })),
    lines: spoken([...(isFirst ? [] : movedFigures(before, after, rules)), ...gains(before, after)]),
    features: isFirst ? [] : newFeatures(before, after),
    lost: spoken(losses(before, after)),
    warnings: warnings.map(say),
  };
}

export const pagesOf = ({ choices }: Plan): Page[] =>
  PAGES.filter((page) => choices.some((choice) => choice.page === page));

export function builderContext(before: Creature, plan: Plan, page: Page | undefined) {
  const isFirst = !before.items.some(({ type }) => type === "class");
  const pages = pagesOf(plan);
  const drawn = plan.choices.flatMap((choice, index) => (choice.page === page ? choiceContext(choice, index) : []));
  const place = page ? pages.indexOf(page) : 0;
  return {
    pages: pages.map((id) => ({
      id,
      label: word(`builder.page.${id}`),
      active: id === page,
      open: plan.refusals.some((refusal) => refusal.page === id),
    })),
    intro: word(page && isFirst ? `builder.intro.${page}` : page ? "builder.intro.later" : "builder.intro.nothing"),
    choices: drawn,
    mustRoll: page && plan.mustRoll?.page === page && word(`builder.roll.${page}`),
    previous: pages[place - 1],
    next: pages[place + 1],
    refusal: plan.refusals[0] && say(plan.refusals[0].reason),
    summary: summaryOf(before, plan, isFirst),
  };
}
