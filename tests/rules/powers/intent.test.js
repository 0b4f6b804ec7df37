import { expect, test } from "vitest";
import { isHarmful, isHelpful } from "../../../src/apps/powers/intent.ts";
import { spell } from "../world/lore/support.js";

test.each([
  "Counterspell",
  "Dispel Magic",
  "Mending",
  "Animal Messenger",
  "Boggle",
  "Entropy",
  "Know Alignment",
  "Warp Wood",
  "Power Word Stun",
  "Maze",
  "Sacred Flame",
  "Magic Missile",
])("%s is not turned on its caster for want of a friendly target", (name) =>
  expect(isHelpful(spell(name).system)).toBe(false),
);

test.each(["Cure Wounds", "Healing Word", "Bless", "Lesser Restoration"])("%s is for the caster or a friend", (name) =>
  expect([isHelpful(spell(name).system), isHarmful(spell(name).system)]).toEqual([true, false]),
);
