import type { Boon } from "../../../rules/boons/vocabulary";
import { IMMUNITY_KEYS } from "../../../rules/content/conditions";
import { DAMAGE_TYPES, isOneOf, PHYSICAL_TYPES } from "../../../rules/vocabulary";
import { boon } from "../../dnd5e/job";
import { labelOf } from "../block";
import { feature, type Job, note, topic } from "./job";

const BOON_KEYS = { dr: "resistance", di: "immunity", dv: "vulnerability", ci: "immunity" } as const;
const NONMAGICAL =
  /^(?:from |that is |by )?nonmagical(?: attacks(?: weapons)?| weapons| weapon attacks| sources| effects)?(?: (?:that aren't|that are not|not made with|not) (silver|adamantine)(?:ed)?(?: or (silver|adamantine)(?:ed)?)?(?: weapons)?)?$/;

/** The circumstances of "from nonmagical attacks that aren't silvered". Undefined for words that we cannot follow. */
function circumstancesIn(proviso: string): string | undefined {
  const [found, ...metals] = NONMAGICAL.exec(proviso) ?? [];
  const words = ["magic", ...metals.flatMap((metal) => metal?.replace("silver", "silvered") ?? [])];
  return found && words.map((word) => `!${word}`).join(" ");
}

/** The 2024 layout lists conditions among the damage immunities. */
export function setDefenses({ block, creature, report }: Job): void {
  const { traits } = creature.system;
  for (const field of ["dv", "dr", "di", "ci"] as const) {
    const boons: Boon[] = [];
    const text = block.fields[field] ?? "";
    for (const group of text.split(";")) {
      const words: string[] =
        group
          .toLowerCase()
          .replace(/\bnon[- ]/, "non")
          .replace("exhaustion", "exhausted")
          .match(/[a-z']+/g) ?? [];
      const types = DAMAGE_TYPES.filter((type) => words.includes(type));
      // "Charmed (while it wears the helm)" is for the table to judge.
      const conditions = IMMUNITY_KEYS.filter(
        (key) => words.includes(key) && !group.toLowerCase().includes(`${key} (`),
      );
      const known: string[] = [...types, ...conditions, "and", "damage", "none"];
      const proviso = words.filter((word) => !known.includes(word)).join(" ");
      // Where a semicolon is missing, what is said of weapons is still said only of their types.
      const physical = types.filter((type) => isOneOf(PHYSICAL_TYPES, type));
      const limited: string[] = proviso === "" ? [] : physical.length > 0 ? physical : types;
      const when = circumstancesIn(proviso);
      const { value } = traits[field === "ci" ? "di" : field];
      value.push(...types.filter((type) => !limited.includes(type) && !value.includes(type)));
      if (BOON_KEYS[field] === "immunity") traits.ci.value = [...new Set([...traits.ci.value, ...conditions])];
      if (when && limited.length > 0) boons.push(boon(BOON_KEYS[field], limited.join(" "), when));
      else if (proviso) report.add("check", topic(field), note("left", { words: group.trim() }));
    }
    if (boons.length > 0) creature.items.push(feature(labelOf(field), { description: text, boons }));
  }
}
