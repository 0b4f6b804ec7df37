import { Refusal, t } from "./text";

/** A table's choices. A rule that is not named has its default. */
export type RuleChoices = Record<string, boolean>;

/** What there is to know of a rule in order to choose it. */
export interface Switch {
  /** Its name and explanation are under "rule.<id>" in lang/en.json. */
  id: string;
  default: boolean;
  /** Alternatives to it. Switching one on switches the others off. */
  excludes?: readonly string[];
  /** Rules that it stands in for. They are idle while it is on, and come back when it is off. */
  replaces?: readonly string[];
  /** It has no effect while one of these is off. */
  requires?: readonly string[];
  brings?: readonly Switch[];
}

export function isChosen(module: Switch, choices: RuleChoices): boolean {
  return choices[module.id] ?? module.default;
}

/** Refuses choices that name no rule, or that switch on two rules which exclude each other. */
export function checkChoices(choices: RuleChoices, modules: readonly Switch[]): void {
  for (const [id, on] of Object.entries(choices)) {
    if (!modules.some((module) => module.id === id)) {
      throw new Refusal("unknownRule", { id, known: modules.map((module) => module.id).join(", ") });
    }
    if (typeof on !== "boolean")
      throw new Refusal("badInput", { field: id, received: String(on), expected: "boolean" });
  }
  const chosen = modules.filter((module) => isChosen(module, choices));
  for (const { id, excludes } of chosen) {
    const rival = chosen.find((other) => excludes?.includes(other.id));
    if (rival) throw new Refusal("rulesExclude", { rule: t(`rule.${id}.name`), other: t(`rule.${rival.id}.name`) });
  }
}

/** Leaves out the rules that need one which is off, and then those that needed these. */
function supported<Rule extends Switch>(chosen: readonly Rule[]): readonly Rule[] {
  const kept = chosen.filter(({ requires = [] }) => requires.every((id) => chosen.some((other) => other.id === id)));
  return kept.length < chosen.length ? supported(kept) : kept;
}

export const areRivals = (a: Switch, b: Switch): boolean =>
  Boolean(a.excludes?.includes(b.id) || b.excludes?.includes(a.id));

/** The chosen rule that stands in for this one, if there is one. */
export function replacementOf({ id }: Switch, modules: readonly Switch[], choices: RuleChoices): Switch | undefined {
  return supported(modules.filter((module) => isChosen(module, choices))).find(({ replaces }) =>
    replaces?.includes(id),
  );
}

export function activeAmong<Rule extends Switch>(modules: readonly Rule[], choices: RuleChoices): readonly Rule[] {
  const chosen = supported(modules.filter((module) => isChosen(module, choices)));
  const replaced = chosen.flatMap(({ replaces = [] }) => replaces);
  return supported(chosen.filter(({ id }) => !replaced.includes(id)));
}

/** One switch turned. Switched on, a rule switches off its rivals and whatever stood in for it. */
export function switched(choices: RuleChoices, id: string, on: boolean, modules: readonly Switch[]): RuleChoices {
  const rule = modules.find((module) => module.id === id);
  const ousted =
    rule && on === true
      ? modules.filter((other) => isChosen(other, choices) && (areRivals(rule, other) || other.replaces?.includes(id)))
      : [];
  return { ...choices, ...Object.fromEntries(ousted.map((other) => [other.id, false])), [id]: on };
}

/** Every rule is named, so that a later change of a default does not change the table's game. */
export function spelledOut(choices: RuleChoices, modules: readonly Switch[]): RuleChoices {
  return Object.fromEntries(modules.map((module) => [module.id, isChosen(module, choices)]));
}
