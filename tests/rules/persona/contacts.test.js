import { expect, test } from "vitest";
import { blankContactData } from "../../../src/rules/persona/data.ts";
import { ada, camp, d20, refusal } from "../support/index.js";

/** Wisdom +1 and Charisma +2. */
function town(options = {}, rules = {}) {
  const [table, actor] = camp(ada({ wis: 12, cha: 14, ...options }), { rules });
  const meet = (order, ...faces) => table.do("makeContact", { actor, name: "Odo", ...order }, { dice: d20(...faces) });
  return { table, actor, meet, odo: () => actor.item("Odo").system };
}

test.each([
  [8, "hostile", 0, 0],
  [9, "complicated", 0, 1],
  [12, "complicated", 0, 1],
  [13, "neutral", 0, 0],
  [15, "neutral", 0, 0],
  [16, "friendly", 0, 0],
  [18, "friendly", 0, 0],
  [19, "veryFriendly", 1, 0],
  [23, "veryFriendly", 1, 0],
])("a bond of %i is %s", async (bond, relationship, owes, isOwed) => {
  const { meet, odo } = town();
  await meet({}, bond - 3);
  expect(odo()).toMatchObject({ bond, relationship, owes, isOwed });
});

test.each([
  [{ senior: true }, [10], 8],
  [{ wealthy: true }, [10], 10],
  [{ authority: "local" }, [10], 8],
  [{ authority: "global", senior: true, wealthy: true }, [10], -3],
  [{ important: true }, [4, 10], 13],
  [{ first: "str", second: "wis" }, [10], 11],
])("with %j, %j makes a bond of %i", async (order, faces, bond) => {
  const { meet, odo } = town();
  await meet(order, ...faces);
  expect(odo().bond).toBe(bond);
});

test("slots are the proficiency bonus and one for each 30 days in company", async () => {
  const { table, actor, meet } = town({ level: 5 });
  for (const name of ["One", "Two", "Three"]) await meet({ name }, 10);
  await table.do("socialize", { actor, days: 29 });
  expect(await refusal(meet({}))).toContain("All 3 of Ada's contact slots are taken");
  const month = await table.do("socialize", { actor, days: 1 });
  expect(month.text).toContain("from 3 to 4");
  await table.undo(await meet({}, 10));
  await table.undo(month);
  expect([actor.system.persona.socialDays, actor.data.items.length]).toEqual([29, 3]);
});

test("a favor is settled once, and Undo restores it before the contact can go", async () => {
  const { table, actor, meet, odo } = town();
  const met = await meet({}, 17);
  const settle = (side) => table.do("settleFavor", { actor, item: actor.item("Odo")._id, side });
  expect(await refusal(settle("isOwed"))).toContain("no such favor");
  const called = await settle("owes");
  expect(await refusal(settle("owes"))).toContain("no such favor");
  expect(await refusal(table.undo(met))).toContain("Settling a favor");
  await table.undo(called);
  expect(odo().owes).toBe(1);
  await table.undo(met);
  expect(actor.data.items).toEqual([]);
});

test("a contact that the GM prepared is rolled for once", async () => {
  const { table, actor, odo } = town({
    gear: [{ _id: "odo", name: "Odo", type: "contact", system: blankContactData() }],
  });
  const card = await table.do("rollBond", { actor, item: "odo" }, { dice: d20(7) });
  expect(odo()).toMatchObject({ bond: 10, isOwed: 1 });
  expect(await refusal(table.do("rollBond", { actor, item: "odo" }))).toContain("rolled already");
  await table.undo(card);
  expect(odo()).toEqual(blankContactData());
});

test("one ability twice is refused, and so is a contact with the rule off", async () => {
  expect(await refusal(town().meet({ first: "cha" }))).toContain("two different abilities");
  expect(await refusal(town({}, { contacts: false }).meet({}))).toBe("The rule Contacts is off.");
});
