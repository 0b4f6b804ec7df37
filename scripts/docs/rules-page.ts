import { activeAmong } from "../../src/rules/choices";
import { PRESETS, RULE_GROUPS, RULE_MODULES } from "../../src/rules/registry";
import type { RuleModule } from "../../src/rules/ruleset";
import { t } from "../../src/rules/text";
import { english } from "../english";
import { GRADE_MEANINGS, GRADES } from "./grades";
import { code, page, table } from "./markdown";

const IN_FORCE = Object.entries(PRESETS).map(([id, choices]) => ({
  name: english(t(`preset.${id}.name`)),
  rules: activeAmong(RULE_MODULES, choices),
}));

function presetsWith(rule: RuleModule): string {
  const names = (on: boolean) => IN_FORCE.filter(({ rules }) => rules.includes(rule) === on).map(({ name }) => name);
  const [having, lacking] = [names(true), names(false)];
  if (having.length === 0) return "None";
  if (lacking.length === 0) return "All";
  return lacking.length < having.length ? `All but ${lacking.join(", ")}` : having.join(", ");
}

/** One grading for each rule, and none for a rule that is gone. */
function gradedRules(grades: typeof GRADES) {
  const graded = Object.entries(grades).flatMap(([place, rules]) =>
    Object.entries(rules).map(([id, grading]) => ({ id, place, ...grading })),
  );
  const ids = RULE_MODULES.map(({ id }) => id);
  for (const id of new Set([...ids, ...graded.map((entry) => entry.id)])) {
    const count = graded.filter((entry) => entry.id === id).length;
    if (!ids.includes(id)) throw new Error(`scripts/docs/grades.ts grades "${id}", which is no rule.`);
    if (count !== 1) throw new Error(`"${id}" needs one grade in scripts/docs/grades.ts, and has ${count}.`);
  }
  return graded;
}

export function rulesPage(grades = GRADES): string {
  const graded = gradedRules(grades);
  const rowOf = (rule: RuleModule) =>
    graded
      .filter(({ id }) => id === rule.id)
      .map(({ id, place, grade, left = "" }) => [
        `[${english(t(`rule.${id}.name`))}](${place}) ${code(id)}`,
        english(t(`rule.${id}.hint`)),
        rule.default ? "On" : "Off",
        presetsWith(rule),
        grade,
        left,
      ]);
  return page(
    "# The rules, and how far each is automated",
    `Each of these ${graded.length} rules is a switch in **Choose rules**. Its name links to the page that says how to play it.
**Presets** are the [rule sets](rule-sets.md) under which it acts. The grades are model-labelled, from those pages.`,
    table(
      ["Grade", "Rules", "Means"],
      Object.entries(GRADE_MEANINGS).map(([grade, means]) => [
        grade,
        String(graded.filter((entry) => entry.grade === grade).length),
        means,
      ]),
    ),
    `Spells, features, magic items and monsters have no switch. Their own pages say what is left to the table:
[spells](spell-list.md#left-to-the-table), [features](classes.md#what-is-left-to-the-table),
[magic items](magic-items.md#left-to-the-table) and [monsters](bestiary.md#left-to-the-table).
[Not included](not-included.md) lists what no rule plays.`,
    ...Object.entries(RULE_GROUPS).flatMap(([group, rules]) => [
      `## ${english(t(`ruleGroup.${group}`))}`,
      table(["Rule", "Does", "Default", "Presets", "Grade", "Left to the table"], rules.flatMap(rowOf)),
    ]),
  );
}
