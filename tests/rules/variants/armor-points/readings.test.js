import { expect, test } from "vitest";
import { PRESETS } from "../../../../src/rules/registry.ts";
import {
  ada,
  bandit,
  camp,
  creature,
  d10,
  d20,
  english,
  fight,
  hero,
  monster,
  refusal,
  srd,
  under,
  use,
} from "./support.js";

const BOOK = { rules: PRESETS["hit-locations"] };

function noteOn({ data }, name, type) {
  const { _id } = data.items.findLast((item) => item.name.startsWith(name) && (!type || item.type === type));
  const note = data.reading?.items[_id]?.note;
  return note && english(note);
}

test.each([
  ["Defender Longsword", /Parry/],
  ["Mace of Disruption", /12 hit points/],
  ["Mace of Smiting", /12 hit points/],
  ["Rapier of Life Stealing", /5 temporary/],
  ["Ring of Regeneration", /1 point an hour/],
  ["Apparatus of the Crab", /AC 13 and 7 Armor Points.*100 hit points/],
  ["Instant Fortress", /50 hit points/],
  ["Mirror of Life Trapping", /AC 5 and 1 Armor Point.*5 hit points/],
  ["Rope of Climbing", /AC 5 and 15 Armor Points.*10 hit points/],
  ["Rope of Entanglement", /AC 5 and 15 Armor Points.*10 hit points/],
  ["Wall of Ice", /AC 3 and 3 Armor Points.*15 hit points/],
  ["staff-of-frost-wall-of-ice", /AC 3 and 3 Armor Points.*15 hit points/],
  ["Wall of Stone", /AC 3 and 7 Armor Points.*15 hit points/],
  ["Unseen Servant", /AC 15/],
  ["Mirror Image", /AC of your size/],
  ["Animate Objects", /AC 19, 17, 15, 13 or 11.*10, 12, 20, 25 or 40/],
  ["Geas", /ignores armor/],
])("%s shows the book's figure, and only under its rules", async (name, figure) => {
  const item = srd(name);
  const [table, seat] = camp(creature("Ada", { gear: [item] }), BOOK);
  expect(noteOn(seat, item.name)).toMatch(figure);
  await table.setRules({});
  expect(noteOn(seat, item.name)).toBeUndefined();
});

test.each([
  ["Giant Spider", "Web", /AC 5 and 5 Armor Points.*2 hit points/],
  ["Ettercap", "Web", /AC 5 and 5 Armor Points.*2 hit points/],
  ["Ice Devil", "Wall of Ice", /^Reduced: each section has 15 hit points$/],
  ["Chain Devil", "Animate Chains", /AC 15 and 5 Armor Points.*8 hit points/],
  ["Roper", "Grasping Tendrils", /AC 15 and 10 Armor Points.*5 hit points/],
  ["Shield Guardian", "Shield", /\+2 to the wearer's Dodge or Parry/],
  ["Cloaker", "Damage Transfer", /ignores armor/],
])("the %s's %s shows the book's figure", (name, feature, figure) => {
  expect(noteOn(camp(monster(name), BOOK)[1], feature, "feature")).toMatch(figure);
});

test("the spell Web is not a spider's", () => {
  expect(noteOn(camp(hero("Wizard", 3, { has: ["Web"] }), BOOK)[1], "Web")).toBeUndefined();
});

test.each([
  ["Armor Points alone", under()],
  ["the preset", BOOK],
])("under %s the card says the note, once", async (_, rules) => {
  const [table, mage] = camp(hero("Wizard", 3, { has: ["Unseen Servant"] }), rules);
  expect((await use(table, mage, "Unseen Servant")).text.match(/The servant has AC 15/g)).toHaveLength(1);
});

test("a stat block's Parry cannot be used from its sheet, and says why", async () => {
  const [table, knight] = fight(monster("Knight"), under("dodge-and-parry"));
  expect(await refusal(() => use(table, knight, "Parry"))).toMatch(/adds to the Parry that a hit offers/);
  expect(noteOn(knight, "Parry")).toMatch(/^\+2/);
});

test("a hydra dodges five times in a round", async () => {
  const [table, foe, hydra] = fight(bandit(), monster("Hydra"), { ...under("dodge-and-parry"), automatic: false });
  for (let head = 0; head < 5; head++) {
    const { text } = await table.attack(foe, "Mace", hydra, { choices: ["Dodge"], dice: [d20(15, 19)] });
    expect(text).toContain("turned aside");
  }
  const { steps } = await table.attack(foe, "Mace", hydra, { dice: [d20(15)] });
  expect(steps.flatMap(({ ask }) => ask?.options ?? [])).toEqual([]);
});

test.each(["Phantasmal Killer", "Weird"])("%s ignores armor turn after turn", async (name) => {
  const [table, mage, victim] = fight(
    hero("Wizard", 17, { has: [name] }),
    ada({ hp: 99, gear: ["Full Plate"] }),
    under(),
  );
  await use(table, mage, name, victim, { dice: [d20(1)] });
  await table.startTurn(victim);
  const dice = [d20(1), d10(1, 1, 1, 1), d20(10)];
  expect((await table.endTurn(victim, { dice })).text).toContain("Armor does not stop it");
});

test("a monster's note is kept from players", async () => {
  const [table, devil] = camp(monster("Chain Devil"), BOOK);
  const { steps } = await use(table, devil, "Animate Chains");
  const notes = steps.flatMap((step) => step.notes).filter(({ text }) => text);
  const read = (pick) => notes.map((note) => english(pick(note))).join(" ");
  expect(read(({ text }) => text)).toContain("8 hit points");
  expect(read(({ text, veiled }) => veiled ?? text)).not.toContain("hit points");
});
