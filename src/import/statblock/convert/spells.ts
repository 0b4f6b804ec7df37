import { itemKey, keyOf, type Listed } from "../../../rules/catalog";
import { clamp } from "../../../rules/numbers";
import { type Limit, SLOT_KEYS } from "../../../rules/powers/data";
import { ABILITIES } from "../../../rules/vocabulary";
import { listed } from "../../report";
import type { Entry } from "../block";
import { bareName, SPELL_LIST } from "../wording";
import { type Job, type Made, note } from "./job";
import { limitIn, limitOf } from "./limit";

const LONGEST_READ = 6000;

/** What one entry says of its caster. Another, such as "Misty Step (3/Day)", may lean on it. */
function figuresIn(text: string) {
  const words = text.toLowerCase();
  const [, before, after] =
    /ability (?:score )?is (\w{3})|using (\w{3})\w* as (?:the|its|his|her|their) spellcasting/.exec(words) ?? [];
  const number = (pattern: RegExp) => Number(pattern.exec(words)?.[1]) || null;
  return {
    ability: ABILITIES.find((key) => key === (before ?? after)),
    dc: number(/\bdc:? (\d\d?)\b/),
    toHit: number(/\+ ?(\d\d?) to hit/),
    level: number(/(\d\d?)\w\w[ -]level spellcaster/),
  };
}

/** The SRD leaves out the wizard in a name such as "Melf's Acid Arrow". */
function spellNamed({ catalog }: Job, words: string): Listed<"spell"> | undefined {
  const name = bareName(words);
  return catalog.find("spell", name) ?? catalog.find("spell", name.replace(/^\w+'s /, ""));
}

const namesIn = (list: string) =>
  (list.split(/\n|\. |\.$| (?=The(?:se)? [a-z])/)[0] ?? "")
    .split(/[,;](?![^()]{0,100}\))/)
    .map((name) => name.replace(/^ ?(?:and|or) |\*/g, "").trim())
    .filter(Boolean);

function setSlots({ creature }: Job, heading: string): void {
  const [, level, slots] = /(\d)\w\w[ -]level ?\((\d)/i.exec(heading) ?? [];
  const key = SLOT_KEYS[Number(level) - 1];
  if (key) creature.system.spells[key].override = Number(slots);
}

/** The spells that a sentence names, as in "can innately cast sleep" or "casts Counterspell or Shield in response". */
function spellsInProse(job: Job, prose: string): string[] {
  const pattern =
    /\b[Cc]asts? (?:the )?(.{1,120}?)(?: spell\b|,? (?:requiring|using|at will|in response|on \w+self|without|twice)|\.|$)/;
  const words = pattern.exec(prose)?.[1] ?? "";
  const names = spellNamed(job, words) ? [words] : words.split(/,? (?:and|or) |, /);
  return names.filter((name) => spellNamed(job, name));
}

/** The spells that an entry lets it cast. Those named in its prose share the entry's own uses. */
export function spellsOf(job: Job, { name, text: whole, section }: Entry): Made | undefined {
  const text = whole.slice(0, LONGEST_READ);
  const [prose = "", ...lists] = text.split(SPELL_LIST);
  const inProse = /spellcasting/i.test(name + prose) && section !== "legendary" ? spellsInProse(job, prose) : [];
  if (inProse.length + lists.length === 0 || /^multiattack/i.test(name)) return undefined;
  const { attributes, spells } = job.creature.system;
  const main = job.block.entries.find((entry) => /spellcasting/i.test(entry.name))?.text ?? "";
  const { ability, dc, toHit, level } = figuresIn(
    /same spellcasting ability/i.test(prose) ? main.slice(0, LONGEST_READ) : prose,
  );
  if (ability && (level || attributes.casterLevel === 0)) attributes.spellcasting = ability;
  if (level) {
    attributes.casterLevel = clamp(level, 1, 30);
    // Its level would give it a wizard's slots, and it has only those that are printed.
    for (const key of SLOT_KEYS.slice(0, 9)) spells[key].override ??= 0;
  }

  const made: Made = { items: [], read: [], left: [] };
  function add(words: string, isInnate: boolean, limit?: Limit): Listed<"spell"> | undefined {
    const spell = spellNamed(job, words);
    if (!spell) return void made.left.push(words);
    const { system } = spell;
    const [, castAt, otherwise] = /\(.*?(?:level (\d)|(\d)\w\w[ -]level)/i.exec(words) ?? [];
    Object.assign(system, {
      preparation: isInnate ? "innate" : "prepared",
      castAt: Number(castAt ?? otherwise ?? 0),
      limit: limit ?? system.limit,
    });
    Object.assign(system.power, { ability: ability ?? "auto", dc, toHit });
    if (section === "bonus" || section === "reaction") system.power.activation = section;
    if (isInnate && /no (?:spell )?components/i.test(prose)) system.components = [];
    else if (isInnate && /no material/i.test(prose))
      system.components = system.components.filter((part) => part !== "material");
    if (words.includes("(") && system.castAt === 0) made.left.push(words);
    made.items.push(spell);
    return spell;
  }
  const shared = limitIn(name) && limitOf({ pool: keyOf(bareName(name)) });
  // A feature with its spell's name would be taken for that spell's pool.
  for (const words of inProse) add(words, true, keyOf(words) === shared?.pool ? limitIn(name) : shared);
  for (let index = 0; index < lists.length; index += 2) {
    const [heading = "", list = ""] = lists.slice(index, index + 2);
    const [, daily, each] = /^([1-9])(e\b|.*each)?.*/i.exec(/day/i.test(heading) ? heading : "") ?? [];
    let limit = daily ? limitOf({ max: daily, per: "day" }) : shared;
    setSlots(job, heading);
    for (const words of namesIn(list.trimStart())) {
      const spell = add(words, !/level|cantrip/i.test(heading), limit && { ...limit });
      if (spell && limit?.max && !each) limit = limitOf({ pool: itemKey(spell) });
    }
  }
  if (made.items.length > 0)
    made.read.push(note("spells", { list: listed(made.items.map((spell) => spell.name).slice(0, 60)) }));
  return made;
}
