import { type Fortune, fortuneTable } from "./table";

const EXTRA_DICE = "Add one more set of damage dice to the critical's.";
const EXHAUSTS = "The target gains a level of exhaustion.";
const MAIMS = "The GM gives the target a lasting injury, and says how long a rest mends it; the scar stays.";

const CLEAN_HIT: Fortune = ["Clean Hit", "A critical hit, and nothing more."];
const WAY_OUT: Fortune = ["Way Out", "You may Disengage once the attack is done."];
const SEIZE_THE_MOMENT: Fortune = ["Seize the Moment", "When this turn ends, you become first in initiative."];
const FLOORED: Fortune = ["Floored", "The target falls prone."];
const CAUGHT_OFF_GUARD: Fortune = ["Caught Off Guard", "The target counts as surprised through its next turn."];
const MIGHTY_BLOW: Fortune = ["Mighty Blow", EXTRA_DICE];
const DRAINING_BLOW: Fortune = ["Draining Blow", `${EXTRA_DICE} ${EXHAUSTS}`];
const MAIMING_BLOW: Fortune = ["Maiming Blow", `${EXTRA_DICE} ${MAIMS}`];
const RUINOUS_BLOW: Fortune = ["Ruinous Blow", `${EXTRA_DICE} ${EXHAUSTS} ${MAIMS}`];

export const weaponCritical = fortuneTable([
  [1, 1, ...CLEAN_HIT],
  [
    2,
    5,
    "All In",
    "If you wish, through your next turn you attack this target with advantage, and every enemy attacks you with advantage.",
  ],
  [
    6,
    9,
    "Toe to Toe",
    "If you wish, your attacks on this target next turn have advantage. So do its attacks on you, through that turn.",
  ],
  [10, 14, "Upper Hand", "Through your next turn, you attack this target with advantage."],
  [15, 19, ...WAY_OUT],
  [20, 24, ...SEIZE_THE_MOMENT],
  [
    25,
    29,
    "Read the Foe",
    "Until your next turn, your AC is 2 higher against this target, and you save against its effects with advantage.",
  ],
  [30, 39, "Close In", "You may follow up with a grapple attempt, or with a shove attempt if neither hand is free."],
  [
    40,
    49,
    "Manhandle",
    "You may follow up with a grapple, or with a shove if neither hand is free. It succeeds without a roll.",
  ],
  [50, 59, "Bind the Blade", "You may follow up with the Disarm action."],
  [
    60,
    69,
    "Wrest Away",
    "You may follow up with a Disarm that needs no roll. A free hand can seize the weapon; without one, send it as far as 20 feet.",
  ],
  [70, 74, "On Guard", "You may Dodge once the attack is done."],
  [75, 79, ...FLOORED],
  [80, 84, ...CAUGHT_OFF_GUARD],
  [85, 89, ...MIGHTY_BLOW],
  [90, 94, ...DRAINING_BLOW],
  [95, 99, ...MAIMING_BLOW],
  [100, 100, ...RUINOUS_BLOW],
]);

export const spellCritical = fortuneTable([
  [1, 1, ...CLEAN_HIT],
  [
    2,
    5,
    "All In",
    "If you wish, your next attack on this target has advantage. In return, every enemy attacks you with advantage through your next turn.",
  ],
  [
    6,
    9,
    "Toe to Toe",
    "If you wish, your next attack on this target has advantage. In return, it attacks you with advantage through your next turn.",
  ],
  [10, 14, ...WAY_OUT],
  [15, 19, ...SEIZE_THE_MOMENT],
  [20, 29, "Hobbled", "The target moves at half speed on its next two turns."],
  [30, 39, ...FLOORED],
  [40, 49, "Dazzled", "The glare leaves the target blinded through its next turn."],
  [50, 59, "Blown Away", "The target's weapon lands 1d6 × 5 feet off; roll for the direction."],
  [
    60,
    69,
    "Dread",
    "For as long as you keep casting, the target is frightened of you, and you can tell what it fears.",
  ],
  [70, 74, "Reeling", "The blast leaves the target incapacitated through its next turn."],
  [75, 79, "Fey Slumber", "The target sleeps for a minute if 10d8 comes to more than the hit points it has left."],
  [80, 84, ...CAUGHT_OFF_GUARD],
  [85, 89, ...MIGHTY_BLOW],
  [90, 94, ...DRAINING_BLOW],
  [95, 99, ...MAIMING_BLOW],
  [100, 100, ...RUINOUS_BLOW],
]);
