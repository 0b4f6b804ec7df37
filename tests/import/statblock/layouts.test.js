import fc from "fast-check";
import { expect, test } from "vitest";
import { checkBoonValue, checkEffectValue } from "../../../src/rules/powers/check-values.ts";
import { unlessRefused } from "../../../src/rules/text.ts";
import { refusal } from "../../rules/support/index.js";
import { layOut, NAMES, PLAIN, paste, plainWith, SCORES, WARDEN } from "./blocks.js";

const wrapped = (text, width) =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), "$1\n").replace(/\n\n/g, "\n");
const table = `|${NAMES.join("|")}|\n|${":---:|".repeat(6)}\n|${SCORES.join("|")}|`;
const markdown = {
  title: (name, kind) => `## ${name}\n*${kind}*\n___`,
  field: (label, value) => `- **${label}** ${value}`,
  scores: `___\n${table}\n___`,
  heading: (name) => `### ${name}`,
  entry: (name, text) => `***${name}.*** ${text.replace(/Melee Weapon Attack:|Hit:/g, "*$&*")}\n`,
};
const cells = (tag, words) => `<tr>${words.map((each) => `<${tag}>\n${each}</${tag}>`).join("")}</tr>`;

function sideBySide(text) {
  const lines = text.split("\n");
  const right = lines.splice(Math.ceil(lines.length / 2));
  return lines.map((line, index) => line.padEnd(54) + (right[index] ?? "")).join("\n");
}

const LAYOUTS = {
  "a PDF with hyphens and small print": wrapped(WARDEN, 50)
    .replace("piercing damage", "pierc-\ning damage")
    .replace("30-foot", "30-\u00ad‐\nfoot")
    .replace("(-2)", "(−2)")
    .replace("5-6", "5–6")
    .replace("aren't", "aren’t")
    .replace("effects", "eﬀects")
    .replace("\nActions", "\n212\nACTIONS"),
  "Windows line ends and hard spaces": `\ufeff${WARDEN.replaceAll("\n", "\r\n").replaceAll(" ft", "\u00a0ft")}`,
  "a web page, with its menu": `Home\nMonsters\n${layOut({
    ...PLAIN,
    field: (label, value) => `${label}\n${value}\n`,
    scores: NAMES.map((name, index) => `${name}\n${SCORES[index]}`).join("\n"),
  })}`,
  "GM Binder": `___\n${layOut(markdown).replace(/^/gm, "> ")}`,
  Homebrewery: `{{monster,frame\n${layOut({ ...markdown, field: (label, value) => `**${label}** :: ${value}` })}\n}}`,
  HTML: layOut({
    title: (name, kind) => `<div><h1>${name}</h1><p><em>${kind}</em></p>`,
    field: (label, value) => `<p><b>${label}</b>&nbsp;${value}</p>`,
    scores: `<table>${cells("th", NAMES)}${cells("td", SCORES)}</table>`,
    heading: (name) => `<h3>${name}</h3>`,
    entry: (name, text) => `<p><b>${name}.</b>\n${text}</p>`,
  }),
  "a page that loses its spaces": layOut({ ...PLAIN, field: (label, value) => label + value.replace(/^[a-z]/, " $&") }),
  "Markdown and HTML with old line ends": layOut({
    ...markdown,
    field: (label, value) => `<b>${label}</b> ${value}<br>`,
  }).replaceAll("\n", "\r"),
  "notes with colons": layOut({
    ...PLAIN,
    field: (label, value) => `${label}: ${value}`,
    scores: NAMES.map((name, index) => `${name}: ${SCORES[index]}`).join(", "),
    heading: (name) => `${name}:`,
    entry: (name, text) => `- ${name}: ${text}`,
  }),
  "two columns side by side": sideBySide(wrapped(WARDEN, 50)),
  "the second column first": WARDEN.replace(/(.*?)\n(Actions\n.*)/s, "$2\n$1"),
  "a PDF that gives the challenge last": `${WARDEN.replace("Challenge 5 (1,800 XP)\n", "")}\nCR 5 Brute\n1,800 XP`,
  "a page that copies each name twice": layOut({
    ...PLAIN,
    scores: `Roll Initiative! +1\n${PLAIN.scores}`,
    entry: (name, text) => `${name}\n${name}. ${text}\n`,
  }),
  "GM Binder with comments, and names without stops": layOut({
    ...markdown,
    title: (name, kind) => `## ${name} <!-- to be\nplayed -->\n*${kind}*`,
    entry: (name, text) => `***${name}*** ${text}\n`,
  }).replace(/^/gm, "> "),
  "Homebrewery with styles and a footer": `${layOut(markdown).replace("## Mire Warden", "$&\n{color:red}")}\n{{footnote Part 2 | Fens}}`,
  "a Markdown notebook": `\`\`\`ad-statblock\ntitle: ${layOut({ ...markdown, title: PLAIN.title })}\n\`\`\`\n^statblock`
    .replace(/\d+d\d+(?: \+ \d+)?/g, "`$&`")
    .replace("prone", "[[Conditions#Prone|prone]]"),
  "Markdown with hard breaks": WARDEN.replaceAll("\n", "\\\n"),
  "typed notes": WARDEN.replace("\nActions", "\n--ACTIONS--")
    .replace("Bite. ", "Bite ")
    .replace("Breath (Recharge 5-6).", "Breath. (Recharge 5-6)"),
  "one line": WARDEN.replaceAll("\n", " "),
};

test.each(Object.keys(LAYOUTS))("%s gives the same NPC as plain text", (layout) => {
  expect(paste(LAYOUTS[layout]).actor).toEqual(paste(WARDEN).actor);
});

test("a column of any width gives the same NPC", () => {
  const { actor } = paste(WARDEN);
  for (let width = 32; width <= 100; width++) expect(paste(wrapped(WARDEN, width)).actor, `${width}`).toEqual(actor);
});

test("the 2024 layout gives saves from its table, initiative, and conditions among the immunities", () => {
  const { system, item, under } = paste(`BOG LAMP
Small Undead, Chaotic Evil
AC 14 Initiative +5 (15)
HP 22 (5d6 + 5)
Speed 0 ft., Fly 40 ft. (hover)
MOD SAVE MOD SAVE MOD SAVE
S tr 4 −3 −3 Dex 16 +3 +5 Con 12 +1 +1
Int 10 +0 +0 Wis 13 +1 +1 Cha 15 +2 +2
Immunities Fire, Poison; Poisoned, Prone
CR 1/2 (XP 100; PB +2)
Actions
Scorch. Melee Attack Roll: +5, reach 5 ft. Hit: 6 (1d6 + 3) Fire damage.
Bonus Actions
Flare (2/Day). Wisdom Saving Throw: DC 12, each creature in a 15-foot-long,
5-foot-wide Line. Failure: 7 (2d6) Radiant damage, and the target has the
Blinded condition until the end of the lamp's next turn. Success: Half damage only.`);
  expect(system).toMatchObject({
    abilities: { str: { value: 4, proficient: 0 }, dex: { value: 16, proficient: 1 } },
    attributes: { init: { bonus: 2 }, movement: { walk: 40 } },
    details: { cr: 0.5, type: { value: "undead" } },
    traits: { size: "sm", di: { value: ["fire", "poison"] }, ci: { value: ["poisoned", "prone"] } },
  });
  expect(item("Flare")).toMatchObject({
    limit: { max: "2", per: "day" },
    power: {
      activation: "bonus",
      area: { shape: "line", size: 15, width: 5 },
      save: "wis",
      dc: 12,
      onSave: "half",
      amounts: [{ formula: "2d6", types: ["radiant"] }],
      effects: [
        { key: "inflicts", value: "blinded" },
        { key: "until", value: "casterTurnEnd" },
      ],
    },
  });
  expect(under("check")).toEqual([]);
});

test.each([
  [
    "a scan's letters",
    "Ranged Weapon Attack: +5 to hit, range 20J60 ft ., one target. Hit: 6 (ld6 + 3) piercing damage.",
  ],
  [
    "words out of order",
    "Ranged Attack Weapon: +5 to hit, range 20/60 ft., one target. Hit: 6 (1d6 + 3) piercing damage.",
  ],
  ["a sentence first", "It spits. Ranged Weapon Attack: +5 to hit, range 20/60 ft. Hit: 6 (1d6 + 3) piercing damage."],
  ["no damage type", "Ranged Weapon Attack: +5 to hit, range 20/60 ft., one target. Hit: 6 (1d6 + 3)"],
])("an attack with %s is still a weapon", (_, text) => {
  expect(paste(plainWith("Actions", `Quill. ${text}`)).item("Quill")).toMatchObject({
    range: { normal: 20, long: 60 },
    damage: { formula: "1d6" },
    attackBonus: 1,
    damageBonus: 1,
  });
});

test.each(["Two claw attacks.", "It makes two claw attacks, one of which can be replaced with its roar."])(
  "%j strikes twice",
  (text) => {
    const claw = "Claw. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) slashing damage.";
    const { item } = paste(plainWith("Actions", `Multiattack. ${text}`, claw));
    expect(item("Multiattack").power.effects).toEqual([{ key: "strikes", value: "2 claw" }]);
  },
);

test("a speed may stand in brackets, and a name with a colon ends the figures", () => {
  const text = plainWith("Skills Stealth +4", "Gloat:", "It gloats all day.").replace("30 ft.", "Walk (50 ft.)");
  const { system, item } = paste(text);
  expect([system.attributes.movement.walk, item("Gloat").description]).toEqual([50, "It gloats all day."]);
});

test("what is missing, and a second creature, are named", () => {
  const { actor, under } = paste(`Armor Class 11\nHit Points 2d8 + 2\nActions\nGlare. It glares.\n${WARDEN}`);
  expect(actor.system.attributes.hp.max).toBe(11);
  expect(actor.items.map(({ name }) => name)).toEqual(["Glare"]);
  expect(under("check").join("\n")).toMatch(
    /Name Not found.*Mire Warden A second creature.*Ability scores.*Challenge/s,
  );
});

test("text that is no stat block, or is too much, is refused with the reason", async () => {
  for (const text of ["", "A shopping list", '{"hp": 7}', "AC 15 is what a chain shirt gives.\nHe had no hit points."])
    expect(await refusal(() => paste(text))).toContain("This is not a stat block");
  expect(await refusal(() => paste(WARDEN + " ".repeat(205_000)))).toContain("over 200 KB");
  expect(await refusal(() => paste(WARDEN + "é".repeat(103_000)))).toContain("over 200 KB");
  expect(await refusal(() => paste(plainWith("Glare. It glares.\n".repeat(101))))).toContain("more than 100");
});

/** Anything but a refusal fails, as does a value that the item sheet would not take. */
function survives(text) {
  const made = unlessRefused(() => paste(text));
  if (!made) return;
  JSON.stringify(made.actor, (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
    return value;
  });
  for (const outcome of ["check", "text", "converted"]) made.under(outcome);
  for (const { system } of made.actor.items) {
    for (const boon of system.boons ?? []) checkBoonValue(boon);
    for (const effect of system.power.effects) checkEffectValue(effect);
  }
}

test("a damaged stat block is read or refused", () => {
  const scrap = fc.oneof(
    fc.constantFrom(...WARDEN.split(" "), "\n", "\n\n", "(", "999999999999", "0", "0d0", "<b>", "__proto__", ". "),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const edit = fc.tuple(fc.nat(WARDEN.length), fc.nat(30), scrap);
  const damaged = (text, edits) =>
    edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text);
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(LAYOUTS)), fc.array(edit, { maxLength: 12 }), (text, edits) =>
      survives(damaged(text, edits)),
    ),
    { seed: 6, numRuns: 400 },
  );
});

test.each([
  "a",
  "1",
  " ",
  "(",
  "A ",
  "Aa\n",
  "1d6 + ",
  "[",
  "<a ",
  "a-\n",
  "two or ",
  "At will: ",
  "AC 1\n",
  "Aa (a\n",
  "   \n",
  "<!--",
])("%j over and over, up to the limit, comes to an end", (piece) => {
  const run = piece.repeat(190_000 / piece.length);
  for (const lead of ["Skills ", "Actions\nMultiattack. It makes ", "Actions\nBite. Melee Attack Roll: +1. Hit: "])
    expect(() => survives(plainWith(lead + run))).not.toThrow();
});
