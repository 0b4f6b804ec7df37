import { t } from "../text";
import { type FortuneRow, type FortuneTableKey, rangeAt } from "./types";

/** A row reads alike in every table that has it, but for these. */
const OWN_TEXT = ["spellCritical-all-in", "spellCritical-toe-to-toe"];

/** Each row gives the top of its d100 range. */
function table(name: FortuneTableKey, highs: Record<string, number>): FortuneRow[] {
  return Object.keys(highs).map((key, index) => {
    const own = `${name}-${key}`;
    const text = t(`fortuneText.${OWN_TEXT.includes(own) ? own : key}`);
    return { key, range: rangeAt(Object.values(highs), index), name: t(`fortuneName.${key}`), text };
  });
}

export const FORTUNE_TABLES: Record<FortuneTableKey, readonly FortuneRow[]> = {
  weaponCritical: table("weaponCritical", {
    "clean-hit": 1,
    "all-in": 5,
    "toe-to-toe": 9,
    "upper-hand": 14,
    "way-out": 19,
    "seize-the-moment": 24,
    "read-the-foe": 29,
    "close-in": 39,
    manhandle: 49,
    "bind-the-blade": 59,
    "wrest-away": 69,
    "on-guard": 74,
    floored: 79,
    "caught-off-guard": 84,
    "mighty-blow": 89,
    "draining-blow": 94,
    "maiming-blow": 99,
    "ruinous-blow": 100,
  }),
  weaponFumble: table("weaponFumble", {
    "plain-miss": 1,
    opening: 5,
    exposed: 9,
    "wide-open": 14,
    "tangled-up": 19,
    overbalanced: 29,
    outmatched: 39,
    shaken: 49,
    "loose-grip": 59,
    butterfingers: 69,
    "wild-attack": 79,
    panic: 84,
    "lost-the-thread": 89,
    "bad-fall": 94,
    "headlong-fall": 99,
    "knocked-senseless": 100,
  }),
  spellCritical: table("spellCritical", {
    "clean-hit": 1,
    "all-in": 5,
    "toe-to-toe": 9,
    "way-out": 14,
    "seize-the-moment": 19,
    hobbled: 29,
    floored: 39,
    dazzled: 49,
    "blown-away": 59,
    dread: 69,
    reeling: 74,
    "fey-slumber": 79,
    "caught-off-guard": 84,
    "mighty-blow": 89,
    "draining-blow": 94,
    "maiming-blow": 99,
    "ruinous-blow": 100,
  }),
  spellFumble: table("spellFumble", {
    "plain-miss": 1,
    opening: 5,
    exposed: 9,
    "wide-open": 14,
    "smoke-cloud": 19,
    recoil: 29,
    "self-doubt": 39,
    "startled-allies": 49,
    "fouled-focus": 59,
    cramp: 69,
    "bitten-tongue": 79,
    "lost-the-thread": 84,
    panic: 89,
    backfire: 94,
    "violent-backfire": 99,
    "own-worst-enemy": 100,
  }),
};
