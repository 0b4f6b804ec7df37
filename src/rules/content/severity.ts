import type { InjuryRoll, SeverityTable } from "./types";

function d20(grade: InjuryRoll["grade"], adds: InjuryRoll["adds"], edge: InjuryRoll["edge"] = 0): InjuryRoll {
  return { grade, adds, faces: 20, edge };
}

/** For one, two, three, and four or more Injury Tokens of a damage type. */
export const SEVERITY_TABLES: readonly [SeverityTable, SeverityTable, SeverityTable, SeverityTable] = [
  {
    count: 4,
    faces: 6,
    rows: [
      { range: [4, 6], outcome: "escalate" },
      { range: [7, 17], outcome: d20("minor", "proficientSave", 1) },
      { range: [18, 21], outcome: d20("medium", "save", 1) },
      { range: [22, 24], outcome: d20("major", "nothing", 1) },
    ],
  },
  {
    count: 3,
    faces: 8,
    rows: [
      { range: [3, 5], outcome: "escalate" },
      { range: [6, 7], outcome: d20("major", "nothing") },
      { range: [8, 9], outcome: d20("medium", "save") },
      { range: [10, 15], outcome: d20("minor", "save", 1) },
      { range: [16, 19], outcome: d20("medium", "save") },
      { range: [20, 24], outcome: d20("major", "nothing") },
    ],
  },
  {
    count: 2,
    faces: 6,
    rows: [
      { range: [2, 2], outcome: "escalate" },
      { range: [3, 3], outcome: d20("major", "nothing") },
      { range: [4, 6], outcome: d20("medium", "check") },
      { range: [7, 7], outcome: d20("minor", "check", 1) },
      { range: [8, 9], outcome: d20("medium", "check") },
      { range: [10, 12], outcome: d20("major", "nothing", -1) },
    ],
  },
  {
    count: 1,
    faces: 12,
    rows: [
      { range: [1, 2], outcome: "doom" },
      { range: [3, 5], outcome: { grade: "extreme", adds: "nothing", faces: 12, edge: -1 } },
      { range: [6, 6], outcome: d20("medium", "check", -1) },
      { range: [7, 7], outcome: d20("minor", "check") },
      { range: [8, 9], outcome: d20("medium", "check", -1) },
      { range: [10, 12], outcome: d20("major", "nothing", -1) },
    ],
  },
];
