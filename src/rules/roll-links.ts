import { keyOf } from "./catalog";
import type { FreeTest } from "./core/check";
import type { Creature } from "./creature";
import { formatFormula, parseFormula } from "./dice/formula";
import { Refusal } from "./text";
import { ABILITIES, type Ability, DAMAGE_TYPES, isOneOf, SKILL_ABILITIES, type Skill, TOOLS } from "./vocabulary";

/** The syntax is dnd5e's, so that adventures written for it work. It is the same in every language. */

type TestLink = { test: FreeTest; dc?: number };
type AmountLink = { amounts: { value: string; type: string }[]; average: boolean };
export type RollLink = TestLink | AmountLink;

export const onlyHeals = ({ amounts }: AmountLink) => amounts.every(({ type }) => !isOneOf(DAMAGE_TYPES, type));

const MAX_LENGTH = 300;
const MAX_DC = 100;
/** As many as the damage dialog has rows for. */
const MAX_AMOUNTS = 2;

// biome-ignore format: a plain list
const FULL_NAMES = new Map(Object.entries({
  strength: "str", dexterity: "dex", constitution: "con", intelligence: "int", wisdom: "wis", charisma: "cha",
  acrobatics: "acr", animalhandling: "ani", arcana: "arc", athletics: "ath", deception: "dec", endurance: "end",
  history: "his", insight: "ins", intimidation: "itm", investigation: "inv", medicine: "med", nature: "nat",
  perception: "prc", performance: "prf", persuasion: "per", religion: "rel", sleightofhand: "slt", stealth: "ste",
  survival: "sur", thief: "thieves", temp: "temphp",
  ...Object.fromEntries(TOOLS.map((tool) => [tool.toLowerCase(), tool])),
}));

function meaningOf(typed: string): string {
  const plain = keyOf(typed).replaceAll("-", "");
  return FULL_NAMES.get(plain) ?? plain;
}

/** Each word, with the name that it was given as in `name=value`. Quotes keep words together. */
function wordsOf(text: string, names: readonly string[]) {
  return [...text.matchAll(/(?:(\w+)=)?(?:"([^"]*)"|(\S+))/g)].flatMap(([, given = "", quoted, bare]) => {
    const name = given.toLowerCase();
    if (name === "format") return [];
    if (name && !names.includes(name)) throw new Refusal("linkOption", { option: given, known: names.join(", ") });
    return [{ name, value: quoted ?? bare ?? "" }];
  });
}

function readDc(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > MAX_DC) throw new Refusal("linkDc", { typed, max: MAX_DC });
  return Number(typed);
}

const isSkill = (key: string): key is Skill => Object.hasOwn(SKILL_ABILITIES, key);

function testsOf(command: string, named: string[]): FreeTest[] {
  const abilities = ABILITIES.filter((ability) => named.includes(ability));
  if (command === "concentration") return [{ kind: "save", ability: abilities[0] ?? "con", against: command }];
  const kind = command === "save" ? command : "check";
  const trained = named.flatMap((key) => trainedTest(key, abilities[0]) ?? []);
  return trained.length > 0 ? trained : abilities.map((ability) => ({ kind, ability }));
}

function trainedTest(key: string, ability?: Ability): FreeTest | undefined {
  if (isOneOf(TOOLS, key)) return { kind: "tool", tool: key, ...(ability && { ability }) };
  if (!isSkill(key)) return undefined;
  if (ability && ability !== SKILL_ABILITIES[key])
    throw new Refusal("linkAbility", { skill: key, ability: SKILL_ABILITIES[key] });
  return { kind: "skill", skill: key };
}

function readTests(command: string, text: string): TestLink[] {
  const isSave = command === "save" || command === "concentration";
  const named = new Set<string>();
  let dc: number | undefined;
  for (const { name, value } of wordsOf(text, isSave ? ["ability", "dc"] : ["ability", "skill", "tool", "dc"])) {
    if (name === "dc" || /^[\d+-]/.test(value)) dc = readDc(value);
    else
      for (const typed of value.split(/[/|]/)) {
        const key = meaningOf(typed);
        if (isOneOf(ABILITIES, key) || (!isSave && (isSkill(key) || isOneOf(TOOLS, key)))) named.add(key);
        else if (key !== "dc") throw new Refusal(isSave ? "linkNoAbility" : "linkNoSkill", { typed });
      }
  }
  const tests = testsOf(command, [...named]);
  if (tests.length === 0) throw new Refusal("linkEmpty", { example: `[[/${isSave ? "save con" : "check dex"} 15]]` });
  return tests.map((test) => ({ test, dc }));
}

function readAmount(text: string, heals: boolean, owner?: Creature) {
  const amount = { terms: [] as string[], types: [] as string[], average: false };
  for (const { name, value } of wordsOf(text, ["formula", "type", "average"])) {
    const key = meaningOf(value);
    if (name === "average" || key === "average") amount.average = key !== "false";
    else if (name === "formula" || (!name && /^d\d|^\P{L}/iu.test(value))) amount.terms.push(value);
    else if (isOneOf([...DAMAGE_TYPES, "healing", "temphp"], key)) amount.types.push(key);
    else throw new Refusal("linkNoType", { typed: value });
  }
  const formula = amount.terms.join(" ");
  const [type = heals ? "healing" : "", ...more] = amount.types;
  if (!formula || !type || more.length > 0)
    throw new Refusal("linkAmount", { example: heals ? "[[/heal 2d4 + 2]]" : "[[/damage 2d6 fire]]" });
  if (!owner && formula.includes("@")) throw new Refusal("noReferences", { formula });
  const parsed = parseFormula(formula, owner);
  if (parsed.flat < 0 && parsed.dice.length === 0) throw new Refusal("negativeAmount", { formula });
  return { value: formatFormula(parsed), type, average: amount.average };
}

/**
 * Reads what stands between "[[/" and "]]". A choice of skills or abilities gives one link for each. `owner` is the
 * creature that a formula's references are about.
 */
export function readLinks(text: string, owner?: Creature): RollLink[] {
  if (text.length > MAX_LENGTH) throw new Refusal("linkLong", { limit: MAX_LENGTH });
  const [first = "", ...words] = text.trim().split(/\s+/);
  const [command, rest] = [first.toLowerCase(), words.join(" ")];
  if (isOneOf(["check", "skill", "tool", "save", "concentration"], command)) return readTests(command, rest);
  if (!isOneOf(["damage", "heal", "healing"], command)) throw new Refusal("linkCommand", { typed: first });
  const parts = rest.split("&").map((part) => readAmount(part, command !== "damage", owner));
  if (parts.length > MAX_AMOUNTS) throw new Refusal("linkParts", { limit: MAX_AMOUNTS });
  return [{ amounts: parts.map(({ value, type }) => ({ value, type })), average: parts.some((part) => part.average) }];
}

function testWords(test: FreeTest): string {
  if (test.kind === "skill") return `skill ${test.skill}`;
  if (test.kind === "tool") return `tool ${test.tool} ${test.ability ?? ""}`.trim();
  return `${test.against === "concentration" ? test.against : test.kind} ${test.ability}`;
}

/** The text that reads as this link. It holds none of its author's own words. */
export function writeLink(link: RollLink): string {
  if ("test" in link) return testWords(link.test) + (link.dc === undefined ? "" : ` dc=${link.dc}`);
  return `damage ${link.amounts.map(({ value, type }) => `${value} ${type}`).join(" & ")}`;
}
