import { SEVERITY_TABLES } from "../../src/rules/content/severity";
import type { InjuryRoll, SeverityRow } from "../../src/rules/content/types";
import { capitalized } from "../documents";
import type { TableEntry } from "./table";

const HEADINGS = [
  ["One Token", "dice-six-faces-one"],
  ["Two Tokens", "dice-six-faces-two"],
  ["Three Tokens", "dice-six-faces-three"],
  ["Four or More Tokens", "dice-six-faces-four"],
] as const;

const ADDS: Record<InjuryRoll["adds"], string> = {
  proficientSave: "your Constitution save bonus, counting yourself as proficient",
  save: "your Constitution save bonus",
  check: "your Constitution modifier",
  nothing: "nothing",
};

function describeInjuryRoll({ adds, faces, edge }: InjuryRoll): string {
  const dice = edge === 0 ? `1d${faces}` : `the ${edge > 0 ? "higher" : "lower"} of 2d${faces}`;
  return `On the damage type's injury table, take ${dice} and add ${ADDS[adds]}.`;
}

function describe(outcome: SeverityRow["outcome"], level: number): { name: string; text: string } {
  if (outcome === "escalate") return { name: "Escalate", text: `Go on to Severity ${level + 1} and roll there.` };
  if (outcome === "doom") return { name: "Mortal Wound", text: "Death comes in three rounds." };
  return { name: capitalized(outcome.grade), text: describeInjuryRoll(outcome) };
}

export const severity = ([0, 1, 2, 3] as const).map((index): TableEntry => {
  const { count, faces, rows } = SEVERITY_TABLES[index];
  const [tokens, icon] = HEADINGS[index];
  const level = index + 1;
  return {
    key: `severity-${level}`,
    name: `Severity ${level}: ${tokens}`,
    icon,
    formula: `${count}d${faces}`,
    text: `After a fight, roll once for each damage type in which a creature holds ${tokens.toLowerCase()}.`,
    rows: rows.map(({ range, outcome }) => ({ key: range.join("-"), range, ...describe(outcome, level) })),
  };
});
