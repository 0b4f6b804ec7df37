import { expect, test } from "vitest";
import { isHarmful, isHelpful } from "../../../src/apps/powers/intent.ts";
import { srd } from "./support.js";

test.each(["Counterspell", "Dispel Magic", "Power Word Stun", "Maze", "Sacred Flame", "Magic Missile"])(
  "%s is not turned on its caster for want of a friendly target",
  (name) => expect(isHelpful(srd(name).system)).toBe(false),
);

test.each(["Cure Wounds", "Healing Word", "Bless", "Lesser Restoration"])("%s is for the caster or a friend", (name) =>
  expect([isHelpful(srd(name).system), isHarmful(srd(name).system)]).toEqual([true, false]),
);
