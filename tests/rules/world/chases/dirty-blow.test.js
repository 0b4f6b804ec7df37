import { expect, test } from "vitest";
import { bear } from "../../body/rest-support.js";
import { bandit, creature, d20, fight, refusal } from "../../support/index.js";
import { expectExactUndo } from "./support.js";

/** Ann attacks at +2. The bandit adds nothing to checks or saves, and has just missed her. */
async function opening(rules = { "dirty-fighting": true }) {
  const [table, ann, foe] = fight(creature("Ann"), bandit(), { rules });
  await table.startTurn(foe);
  await table.attack(foe, "Mace", ann, { dice: d20(5) });
  await table.endTurn(foe);
  await table.startTurn(ann);
  const blow = (variant, ...dice) => table.act(ann, "dirtyBlow", { target: foe, variant, dice: d20(...dice) });
  return { table, ann, foe, blow };
}

test.each(["blinded", "suffocating", "stunned", "prone", "grappled"])(
  "a save below the attack roll leaves the foe %s",
  async (effect) => {
    const { table, ann, foe, blow } = await opening();
    await expectExactUndo(table, () => blow(effect, 13, 14, 14));
    await blow(effect, 13, 14, 15);
    expect([foe.has(effect), ann.has("bonusSpent"), ann.has("attackSpent")]).toEqual([false, true, true]);
    expect((await blow(effect, 13, 14, 14)).text).toContain("fails against DC 15");
    expect(foe.has(effect)).toBe(true);
    await table.startTurn(foe);
    await table.endTurn(foe);
    expect(foe.has(effect)).toBe(["prone", "grappled"].includes(effect));
  },
);

test("a blow that is seen coming gives the foe advantage", async () => {
  const { table, ann, foe, blow } = await opening();
  await blow("blinded", 13, 15);
  expect((await table.attack(foe, "Mace", ann, { dice: d20(4, 5) })).sum("Attack").edges.join()).toMatch(/Overreached/);
});

test("the opening lasts one turn, lying prone is always one, and the rule must be on", async () => {
  const { table, ann, blow } = await opening();
  await table.endTurn(ann);
  expect(await refusal(() => blow("blinded"))).toMatch(/has not just missed/);
  await table.switchOn(ann, "prone");
  expect((await blow("blinded")).waiting).toEqual(["Dirty blow"]);
  expect(await refusal(async () => (await opening({})).blow("blinded"))).toMatch(/dirtyBlow/);
});

test("a stunned foe lets go at once", async () => {
  const { table, ann, foe } = await opening();
  bear(foe, "holding", { other: ann.id });
  bear(ann, "grappled", { other: foe.id });
  await table.act(ann, "dirtyBlow", { target: foe, variant: "stunned", dice: d20(13, 14, 14), settle: false });
  expect(ann.has("grappled")).toBe(false);
});
