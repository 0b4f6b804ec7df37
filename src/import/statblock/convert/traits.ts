/** The traits that boons can express, known by what they say, since their names vary. */
import type { Boon } from "../../../rules/boons/vocabulary";
import { itemKey } from "../../../rules/catalog";
import { itemsOfType } from "../../../rules/items";
import { DAMAGE_TYPES } from "../../../rules/vocabulary";
import { boon } from "../../dnd5e/job";
import { lookUp } from "../../field";
import { countOf } from "../../prose";
import { COUNT, damageIn, formulaText, ROLL } from "../wording";
import type { Job } from "./job";
import { weaponsNamed } from "./strikes";

/** `all` is the whole entry, and `found` holds the pattern's groups. */
type Reading = (found: string[], all: string, job: Job) => Boon[];

const EXTRA = `extra (${ROLL}(?: \\w+)?) damage`;
const WHO = "[\\w' -]{1,40}";
const THREATS = {
  charmed: "charm",
  frightened: "fear",
  poisoned: "poison",
  poison: "poison",
  disease: "disease",
  spells: "magic",
};

function extraDamage(words: string | undefined, when: string): Boon[] {
  const damage = damageIn(words ?? "");
  return damage ? [boon("damage", [formulaText(damage.formula), ...damage.types.slice(0, 1)].join(" "), when)] : [];
}

function regeneration([amount = ""]: string[], all: string): Boon[] {
  const [, stoppers = ""] = /takes ([\w ,]{1,100}), this trait doesn't function/.exec(all) ?? [];
  const types = DAMAGE_TYPES.filter((type) => stoppers.includes(type));
  return [boon("regeneration", amount, types.map((type) => `!${type}`).join(" "))];
}

function headRegrowth([amount = ""]: string[], all: string): Boon[] {
  const bane = DAMAGE_TYPES.find((type) => all.includes(`unless it has taken ${type} damage`));
  return [boon("headRegrowth", amount, bane ? `!${bane}` : "")];
}

/** Whether it charged is asked as the hit lands. */
function charge([attack = "", damage]: string[], _all: string, { creature }: Job): Boon[] {
  const keys = weaponsNamed(itemsOfType(creature, "weapon"), attack).map(itemKey);
  return extraDamage(damage, `${keys.join("/") || "melee"} sometimes`);
}

function savesAgainst([threats = ""]: string[]): Boon[] {
  const words = new Set(threats.split(/\W+/).flatMap((word) => lookUp(THREATS, word) ?? []));
  return words.size > 0 ? [boon("advantage", "", `save ${[...words].join("/")}`)] : [];
}

const plain =
  (key: Boon["key"], when = ""): Reading =>
  () => [boon(key, "", when)];

/** A pattern must match the start of a sentence. One that ends in `$` leaves nothing of it to the table. */
const PATTERNS: [string, Reading][] = [
  [
    `${WHO} has advantage on (?:an )?attack rolls? against a creature if at least one of ${WHO} allies is within 5 feet.*$`,
    plain("advantage", "attack allyBeside"),
  ],
  [
    `${WHO} has advantage on melee attack rolls against any creature that doesn't have all its hit points$`,
    plain("advantage", "attack melee wounded"),
  ],
  [
    `${WHO} has advantage on attack rolls against any creature that doesn't have all its hit points$`,
    plain("advantage", "attack wounded"),
  ],
  [
    `while bloodied, ${WHO} has advantage on attack rolls and saving throws$`,
    plain("advantage", "attack/save bloodied"),
  ],
  [
    `${WHO} has advantage on saving throws against (?:all other )?spells and (?:other )?magical effects$`,
    plain("advantage", "save magic"),
  ],
  [
    `${WHO} has advantage on intelligence, wisdom, and charisma saving throws against magic$`,
    plain("advantage", "save int/wis/cha magic"),
  ],
  [
    `${WHO} has advantage on saving throws against (being (?:charmed|frightened|poisoned)(?: or (?:charmed|frightened|poisoned))?)$`,
    savesAgainst,
  ],
  [
    `${WHO} has advantage on (?:wisdom \\(perception\\) checks and on )?saving throws against ((?:being|poison)[\\w, ]{1,100}?)(?:, and magic|$)`,
    savesAgainst,
  ],
  [
    `${WHO} has advantage on wisdom \\(perception\\) checks that rely on [\\w, ]+$`,
    plain("advantage", "check prc sometimes"),
  ],
  [`${WHO} has advantage on dexterity \\(stealth\\) checks made [\\w ]+$`, plain("advantage", "check ste sometimes")],
  [
    `while in (?:sunlight|bright light), ${WHO} has disadvantage on attack rolls,? (?:as well as on|and) wisdom.*$`,
    plain("disadvantage", "attack/prc sometimes"),
  ],
  [
    `while in sunlight, ${WHO} has disadvantage on (?:ability checks and attack rolls|attack rolls and ability checks)$`,
    plain("disadvantage", "attack/check sometimes"),
  ],
  [
    `while in sunlight, ${WHO} has disadvantage on (?:attack rolls, ability checks, and saving throws|d20 tests)$`,
    plain("disadvantage", "attack/check/save sometimes"),
  ],
  [`${WHO} weapon attacks are magical(?:$| and .*included in the attacks?\\)$)`, plain("magicStrikes")],
  [`if ${WHO} fails a saving throw, \\w+ can choose to succeed instead$`, plain("legendaryResistance")],
  [
    `if ${WHO} is subjected to an effect that allows \\w+ to make a dexterity saving throw to take only half damage.*$`,
    plain("evasion"),
  ],
  [
    `${WHO} regains (\\d{1,3}) hit points at the start of (?:each of )?\\w+ turns?(?: if \\w+ has at least 1 hit point)?(?:$| and isn't in)`,
    regeneration,
  ],
  [
    `${WHO} deals an ${EXTRA} when \\w+ hits a target with a weapon attack and has advantage on the attack roll, or when.*$`,
    ([damage]) => extraDamage(damage, "sneak once"),
  ],
  [
    `once per turn, ${WHO} can deal an ${EXTRA} to a creature \\w+ hits with a weapon attack if that creature is within 5 feet of an ally.*$`,
    ([damage]) => extraDamage(damage, "weapon allyBeside once"),
  ],
  [
    `if ${WHO} surprises a creature and hits it with an attack during the first round of combat, the target takes an ${EXTRA}.*$`,
    ([damage]) => extraDamage(damage, "attack surprised"),
  ],
  [
    `if ${WHO} (?:moves|is flying and dives) at least .{1,60} and then hits it with (${WHO}), the (?:target takes|attack deals) an ${EXTRA}(?: to the target)?$`,
    charge,
  ],
  [
    `${WHO} has (${COUNT}) heads$`,
    ([count = ""], all) => (all.includes("one of its heads dies") ? [boon("heads", String(countOf(count)))] : []),
  ],
  [
    `whenever ${WHO} takes (\\d{1,3}) or more damage in a single turn, one of its heads dies$`,
    ([amount = ""]) => [boon("headLoss", amount)],
  ],
  [`${WHO} regains (\\d{1,3}) hit points for each head regrown in this way$`, headRegrowth],
  [
    `for each head ${WHO} has .{1,30} extra reaction .{1,30} opportunity attacks$`,
    plain("headReactions", "opportunity"),
  ],
  [
    `whenever ${WHO} starts its turn with (\\d{1,3}) hit points or fewer, roll a d6$`,
    ([amount = ""], all) => (all.includes("on a 6") && all.includes("goes berserk") ? [boon("berserk", amount)] : []),
  ],
  [
    `${WHO} sheds bright light in a (\\d{1,3})-foot radius and dim light (?:for|in) an additional (\\d{1,3}) feet$`,
    ([bright, dim]) => [boon("light", `${bright} ${dim}`)],
  ],
];
const READINGS = PATTERNS.map(([pattern, read]) => ({ pattern: new RegExp(`^${pattern}`), read }));

/** What is already in the printed figures, or in a boon that another sentence gives. */
const SETTLED =
  /\(included in (?:the|its) attacks?\)$|^if .{1,40} takes [a-z]+(?: or [a-z]+)? damage, this trait doesn't function|^if all its heads die, |^at the end of its turn, it grows two heads |^on a 6, .{1,40} goes berserk$/;

export function boonsIn(job: Job, sentences: string[]): { boons: Boon[]; left: string[] } {
  const boons: Boon[] = [];
  const left = sentences.filter((sentence) => {
    for (const { pattern, read } of READINGS) {
      const [whole, ...found] = pattern.exec(sentence) ?? [];
      const more = whole ? read(found, sentences.join(". "), job) : [];
      boons.push(...more);
      if (more.length > 0) return whole !== sentence || /\b(?:stunned|paralyzed)\b/.test(sentence);
    }
    return !SETTLED.test(sentence);
  });
  return { boons, left };
}
