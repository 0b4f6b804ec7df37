import { blankPower, type Power, type SpellData } from "../../../src/rules/powers/data";
import { SPELL_COMPONENTS } from "../../../src/rules/vocabulary";
import { plainText, srdRows } from "../source";
import { CORRECTIONS, proofread } from "./corrections";
import { DAY, HOUR, joined, MINUTE, ROUND, until } from "./table";

export interface SpellRow {
  name: string;
  level: number;
  school: string;
  casting_time: string;
  range: string;
  duration: string;
  concentration: number;
  ritual: number;
  components_v: number;
  components_s: number;
  components_m: number;
  material_description: string | null;
  classes: string;
  description: string;
  higher_level: string | null;
}

const SECONDS: Record<string, number> = { round: ROUND, minute: MINUTE, hour: HOUR, day: DAY };
const FEET_PER_MILE = 5280;
const ACTIVATIONS: Record<string, Power["activation"]> = {
  "1 action": "action",
  "1 bonus action": "bonus",
  "1 reaction": "reaction",
};

function secondsIn(time: string): number {
  const [, count = 0, unit = ""] = /(\d+) (round|minute|hour|day)/.exec(time) ?? [];
  return Number(count) * (SECONDS[unit] ?? 0);
}

function feetIn(range: string): number {
  if (range === "Touch") return 5;
  if (range === "Sight") return FEET_PER_MILE;
  return (Number.parseInt(range, 10) || 0) * (range.includes("mile") ? FEET_PER_MILE : 1);
}

function printed(row: SpellRow) {
  const power: Power = {
    ...blankPower(),
    activation: ACTIVATIONS[row.casting_time] ?? "time",
    minutes: secondsIn(row.casting_time) / MINUTE,
    range: feetIn(row.range),
    target: row.range === "Self" ? "self" : "none",
    seconds: secondsIn(row.duration),
    concentration: Boolean(row.concentration),
  };
  const needs = { verbal: row.components_v, somatic: row.components_s, material: row.components_m };
  const higher = row.higher_level ? `\n\nAt Higher Levels. ${row.higher_level}` : "";
  return {
    name: row.name,
    description: proofread(plainText(row.description + higher)),
    level: row.level,
    school: row.school.toLowerCase() as SpellData["school"],
    components: SPELL_COMPONENTS.filter((component) => needs[component]),
    materials: row.material_description ?? "",
    ritual: Boolean(row.ritual),
    lists: JSON.parse(row.classes.toLowerCase()) as string[],
    power: row.duration === "Until dispelled" ? joined(power, until("dispelled")) : power,
  };
}

/** Each spell's heading and text, which is all that the package tells reliably. */
export const printedSpells = srdRows<SpellRow>("spells").map((row) => printed({ ...row, ...CORRECTIONS[row.name] }));
