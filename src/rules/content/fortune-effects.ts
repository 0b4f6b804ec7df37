import type { Ending } from "../creature";
import type { Ability, DamageType } from "../vocabulary";
import type { ConditionKey, MarkKey } from "./conditions";
import type { FortuneTableKey } from "./types";

type Who = "self" | "target";

/** What a critical or fumble row does. A mark names the other of the two creatures. */
export type FortuneEffect =
  | { do: "mark"; on: Who; key: ConditionKey | MarkKey; ends: Ending; turns?: number }
  | { do: "prone" | "drop"; on: Who }
  | { do: "moreDice" | "exhaust" | "maim" | "endTurn" | "sleep" | "knockOut" | "ownSpell" | "smoke" | "fling" }
  | { do: "offer"; moves: readonly string[]; sure?: true }
  | { do: "provoke"; against: "self" | "ally" }
  | { do: "ifWished"; effects: readonly FortuneEffect[] }
  | { do: "byRange"; melee: readonly FortuneEffect[]; ranged: readonly FortuneEffect[] }
  | { do: "hurt"; dice: Partial<Record<DamageType, number>>; halved?: true }
  | {
      do: "test";
      on: Who;
      kind: "check" | "save";
      ability: Ability;
      dc: number;
      fail: readonly FortuneEffect[];
      pass?: readonly FortuneEffect[];
    };

type Rows = Record<string, readonly FortuneEffect[]>;

const self = (key: ConditionKey | MarkKey, ends: Ending = "nextTurnEnd"): FortuneEffect => ({
  do: "mark",
  on: "self",
  key,
  ends,
});
const target = (key: ConditionKey | MarkKey, ends: Ending = "nextTurnEnd"): FortuneEffect => ({
  do: "mark",
  on: "target",
  key,
  ends,
});
const FALL: FortuneEffect = { do: "prone", on: "self" };
const SPRAWL = [FALL, self("rooted", "turnEnd")];
const DICE: FortuneEffect = { do: "moreDice" };
const gripCheck: FortuneEffect = {
  do: "test",
  on: "self",
  kind: "check",
  ability: "dex",
  dc: 10,
  fail: [{ do: "drop", on: "self" }],
};

/** `dice` are d6s by damage type. */
function hardFall(dc: number, dice: Partial<Record<DamageType, number>>): FortuneEffect[] {
  const fail: FortuneEffect[] = [{ do: "hurt", dice }, { do: "knockOut" }];
  return [
    FALL,
    { do: "test", on: "self", kind: "save", ability: "con", dc, fail, pass: [{ do: "hurt", dice, halved: true }] },
  ];
}

const CRITICALS: Rows = {
  "clean-hit": [],
  "way-out": [{ do: "offer", moves: ["disengage"] }],
  "seize-the-moment": [self("toTop", "fightEnd")],
  floored: [{ do: "prone", on: "target" }],
  "caught-off-guard": [target("surprised")],
  "mighty-blow": [DICE],
  "draining-blow": [DICE, { do: "exhaust" }],
  "maiming-blow": [DICE, { do: "maim" }],
  "ruinous-blow": [DICE, { do: "exhaust" }, { do: "maim" }],
};

const FUMBLES: Rows = {
  "plain-miss": [],
  opening: [self("opening")],
  exposed: [self("exposedToEach")],
  "wide-open": [self("exposedToAll")],
  panic: [{ do: "endTurn" }, self("surprised")],
  "lost-the-thread": [{ do: "endTurn" }, self("toBottom", "fightEnd")],
};

/** By table, then by the row's key. */
export const FORTUNE_EFFECTS: Record<FortuneTableKey, Rows> = {
  weaponCritical: {
    ...CRITICALS,
    "all-in": [{ do: "ifWished", effects: [self("pressing"), self("exposedToAll")] }],
    "toe-to-toe": [{ do: "ifWished", effects: [self("pressingNextTurn"), self("exposedToOther")] }],
    "upper-hand": [self("pressing")],
    "read-the-foe": [self("readFoe", "turnStart")],
    "close-in": [{ do: "offer", moves: ["grapple", "shove"] }],
    manhandle: [{ do: "offer", moves: ["grapple", "shove"], sure: true }],
    "bind-the-blade": [{ do: "offer", moves: ["disarm"] }],
    "wrest-away": [{ do: "offer", moves: ["disarm"], sure: true }],
    "on-guard": [{ do: "offer", moves: ["dodge"] }],
  },
  spellCritical: {
    ...CRITICALS,
    "all-in": [{ do: "ifWished", effects: [self("pressingOnce", "fightEnd"), self("exposedToAll")] }],
    "toe-to-toe": [{ do: "ifWished", effects: [self("pressingOnce", "fightEnd"), self("exposedToOther")] }],
    hobbled: [{ do: "mark", on: "target", key: "hobbled", ends: "nextTurnEnd", turns: 2 }],
    dazzled: [target("blinded")],
    "blown-away": [{ do: "fling" }],
    dread: [target("frightened", "fightEnd")],
    reeling: [target("incapacitated")],
    "fey-slumber": [{ do: "sleep" }],
  },
  weaponFumble: {
    ...FUMBLES,
    "tangled-up": [
      {
        do: "byRange",
        melee: [
          ...SPRAWL,
          { do: "test", on: "target", kind: "check", ability: "dex", dc: 10, fail: [{ do: "prone", on: "target" }] },
        ],
        ranged: [self("quiverSpilled", "fightEnd")],
      },
    ],
    overbalanced: SPRAWL,
    outmatched: [self("outmatched", "fightEnd")],
    shaken: [self("faltering", "fightEnd")],
    "loose-grip": [gripCheck],
    butterfingers: [{ do: "byRange", melee: [gripCheck], ranged: [self("quiverJammed", "fightEnd")] }],
    "wild-attack": [
      { do: "byRange", melee: [{ do: "provoke", against: "self" }], ranged: [{ do: "provoke", against: "ally" }] },
    ],
    "bad-fall": hardFall(10, { bludgeoning: 1 }),
    "headlong-fall": hardFall(15, { bludgeoning: 2 }),
    "knocked-senseless": [FALL, { do: "hurt", dice: { bludgeoning: 3 } }, { do: "knockOut" }],
  },
  spellFumble: {
    ...FUMBLES,
    "smoke-cloud": [{ do: "smoke" }],
    recoil: [FALL],
    "self-doubt": [self("selfDoubt")],
    "startled-allies": [{ do: "provoke", against: "ally" }],
    "fouled-focus": [self("noMaterials")],
    cramp: [self("noSomatic")],
    "bitten-tongue": [self("noVerbal")],
    backfire: hardFall(10, { bludgeoning: 1 }),
    "violent-backfire": hardFall(15, { bludgeoning: 1, thunder: 1 }),
    "own-worst-enemy": [
      { do: "ownSpell" },
      FALL,
      { do: "hurt", dice: { bludgeoning: 1, thunder: 1 } },
      { do: "knockOut" },
    ],
  },
};
