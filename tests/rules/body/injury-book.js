/**
 * The thirteen injury tables, written from the rulebook and not from the code. A row is a name, the signs that differ
 * from a healthy body's (see injury-signs.js), and its cures: `magic` is a spell level, `weeks` mend it unaided or after
 * `first`, `rest` counts full days, and `care` is Medicine successes with the days between tries.
 */

const SKILLS_OF = { dex: ["balance", "handwork"], wis: ["perception", "ifItApplies"], cha: ["persuade", "intimidate"] };
const worse = (...signs) => Object.fromEntries(signs.map((sign) => [sign, "disadvantage"]));
const checks = (...abilities) => worse(...abilities.flatMap((key) => [`${key}Check`, ...(SKILLS_OF[key] ?? [])]));
const saves = (...abilities) =>
  worse(...abilities.flatMap((key) => [`${key}Save`, ...(key === "con" ? ["concentration"] : [])]));
const both = (...abilities) => ({ ...checks(...abilities), ...saves(...abilities) });

const BODY = ["str", "dex", "con"];
const MIND = ["int", "wis", "cha"];
const JARRED = { bludgeoning: "stunned", force: "stunned", psychic: "stunned" };
const SIGHT = worse("perception", "ranged");
const BLIND = { conditions: "blinded", perception: "fails", ...worse("melee", "ranged") };
const HAND = { twoHanded: "refused" };
const LEG = { speed: 15, dash: "prone", ...worse("balance") };
const LIMP = { speed: 25, dash: "DC 10, prone" };
const UGLY = { persuade: "disadvantage", intimidate: "advantage" };
// The first level of exhaustion hinders Strength and Dexterity checks.
const WEARY = { night: "exhausted", ...checks("str", "dex") };
const pain = (dc) => ({ action: `DC ${dc}, lost` });
const sickly = (dc) => ({ night: `DC ${dc}, poisoned` });
const liver = (dc, die) => ({ ...sickly(dc), poison: `+${die}`, drink: die });

const ANY = { magic: 1 };
const SIXTH = { magic: 6 };
const REGENERATE = { magic: 7 };

const BLINDNESS = ["Blindness", BLIND, REGENERATE];
const PARTIAL_BLINDNESS = ["Partial Blindness", SIGHT, REGENERATE];
const EYE = ["Lose an Eye", SIGHT, REGENERATE];
const BRAIN = ["Brain Injury", { ...both(...MIND), ...JARRED }, REGENERATE];
const HEADACHES = ["Severe Headaches", { ...both("wis"), ...JARRED }, REGENERATE];
const MAJOR_NEURALGIA = ["Major Neuralgia", pain(15), { ...SIXTH, rest: 20 }];
const MINOR_NEURALGIA = ["Minor Neuralgia", pain(10), { ...SIXTH, rest: 10 }];
const DISFIGUREMENT = ["Horrible Disfigurement", UGLY, SIXTH];
const BLISTERS = ["Blisters", checks("dex"), { ...ANY, care: [7, 1] }];
const INTERNAL = ["Internal Injury", pain(15), { ...SIXTH, rest: 10 }];
const MAJOR_CONCUSSION = [
  "Major Concussion",
  { ...checks(...MIND), ...worse("concentration") },
  { ...SIXTH, weeks: 4 },
];
const MINOR_CONCUSSION = ["Minor Concussion", checks("int"), { ...ANY, weeks: 2 }];
const BRUISING = ["Severe Bruising", { bludgeoning: "+1", force: "+1" }, { ...ANY, weeks: 2 }];
const THIRD_DEGREE = [
  "Third Degree Burns",
  { ...checks(...BODY, ...MIND), ...saves("con"), fire: "stunned" },
  { ...REGENERATE, care: [10, 7] },
];
const SECOND_DEGREE = ["Second Degree Burns", checks(...BODY), { ...REGENERATE, weeks: 4 }];
const FIRST_DEGREE = ["First Degree Burns", { fire: "+1" }, { ...ANY, weeks: 2 }];
const CARDIAC = ["Cardiac Injury", { ...WEARY, fear: "tires" }, REGENERATE];
const HORRIBLE_SCAR = ["Horrible Scar", UGLY, SIXTH];
const MINOR_SCAR = ["Minor Scar", {}, SIXTH];
const MINOR_NAUSEA = ["Minor Nausea", { night: "DC 10, hungry" }, { ...ANY, weeks: 1 }];
const rotting = (name) => [name, { wasting: 1 }, { ...ANY, care: [10, 1] }];

/** A fourth entry holds the further dice that the row rolls. */
const TABLES = {
  acid: [
    BLINDNESS,
    PARTIAL_BLINDNESS,
    ["Destroyed Hand", HAND, REGENERATE],
    ["Destroyed Foot or Leg", LEG, REGENERATE],
    MAJOR_NEURALGIA,
    MINOR_NEURALGIA,
    DISFIGUREMENT,
    BLISTERS,
    ["Minor Disfigurement", {}, SIXTH],
  ],
  bludgeoning: [
    BRAIN,
    ["Broken Leg", LEG, { ...SIXTH, weeks: 8, first: "splint" }],
    ["Broken Arm", HAND, { ...SIXTH, weeks: 8, first: "splint" }],
    INTERNAL,
    ["Broken Ribs", pain(10), { ...SIXTH, rest: 10 }],
    MAJOR_CONCUSSION,
    MINOR_CONCUSSION,
    BRUISING,
    ["Broken Nose", {}, ANY],
  ],
  cold: [
    ["Ocular Damage", SIGHT, REGENERATE],
    ["Systemic Damage from Frostbite", both(...BODY), REGENERATE],
    ["Gangrene of the Hand", HAND, REGENERATE],
    ["Gangrene of the Foot", LEG, REGENERATE],
    MAJOR_NEURALGIA,
    ["Frostbitten Foot", LIMP, { ...ANY, weeks: 2, first: "dressing" }],
    ["Frostbitten Hand", { twoHanded: "DC 15", handling: "DC 15" }, { ...ANY, weeks: 2, first: "dressing" }],
    MINOR_NEURALGIA,
    ["Anosmia", { ifItApplies: "fails" }, ANY],
  ],
  fire: [
    EYE,
    ["Fourth Degree Burns", { ...checks(...BODY, ...MIND), ...saves(...BODY), fire: "stunned" }, REGENERATE],
    THIRD_DEGREE,
    SECOND_DEGREE,
    MAJOR_NEURALGIA,
    MINOR_NEURALGIA,
    DISFIGUREMENT,
    BLISTERS,
    FIRST_DEGREE,
  ],
  force: [
    BRAIN,
    ["Neuroregressive Ataxia", both("str", "dex"), REGENERATE],
    ["Neurodegenerative Disorder", { ...worse("dexCheck", "handwork"), fragile: "DC 10" }, REGENERATE],
    ["Sleep Disruption", { ...both("wis"), ...JARRED, night: "refused" }, REGENERATE],
    INTERNAL,
    MAJOR_CONCUSSION,
    MINOR_CONCUSSION,
    BRUISING,
    ["Phantom Pain", {}, ANY],
  ],
  lightning: [
    BRAIN,
    ["Explosive Grounding of the Hand", HAND, REGENERATE],
    ["Explosive Grounding of the Foot", LEG, REGENERATE],
    ["Kidney Failure", sickly(15), { ...REGENERATE, care: [10, 7] }],
    // Arc Flash, and then a 4 on the fire table, whose place there sets the surgery DC.
    [...SECOND_DEGREE, { dice: [[20, 4]], surgeryDc: 24 }],
    CARDIAC,
    ["Skeletal Muscle Breakdown", both("str"), { ...REGENERATE, weeks: 6 }],
    ["Muscle Spasms", checks("dex"), { ...ANY, weeks: 2 }],
    ["Flash Burns", {}, { ...ANY, weeks: 2 }],
  ],
  necrotic: [
    ["Spiritual Injury", both(...MIND), { ...SIXTH, divine: true }],
    ["Withered Hand", HAND, REGENERATE],
    ["Withered Foot", LEG, REGENERATE],
    ["Major Organ Necrosis", pain(15), SIXTH],
    ["Minor Organ Necrosis", pain(10), SIXTH],
    ["Necrotic Stench", worse("persuade"), SIXTH],
    rotting("Necrotising Wound"),
    ["Inflammation", checks("str"), { ...ANY, weeks: 2 }],
    ["Necrotic Discoloration", {}, SIXTH],
  ],
  piercing: [
    EYE,
    ["Throat Injury", { ...WEARY, ...checks("con") }, REGENERATE],
    ["Groin Injury", { speed: 15, dash: "refused" }, REGENERATE],
    CARDIAC,
    ["Organ Damage", pain(15), { ...REGENERATE, care: [10, 1] }],
    ["Pierced Stomach", sickly(10), { ...SIXTH, rest: 10 }],
    HORRIBLE_SCAR,
    rotting("Festering Wound"),
    MINOR_SCAR,
  ],
  poison: [
    ["Systemic Damage", both(...BODY), REGENERATE],
    ["Major Liver Damage", liver(15, "d6"), REGENERATE],
    ["Minor Liver Damage", liver(10, "d4"), REGENERATE],
    ["Major Kidney Failure", sickly(15), { ...REGENERATE, care: [10, 7] }],
    ["Minor Kidney Failure", sickly(10), { ...REGENERATE, care: [6, 7] }],
    CARDIAC,
    ["Vertigo", checks("dex"), { ...REGENERATE, weeks: 8 }],
    ["Nausea", checks("con"), { ...ANY, weeks: 4 }],
    MINOR_NAUSEA,
  ],
  // Madness takes its forms, its times and the levels of the restoration spells from fifth edition.
  psychic: [
    BRAIN,
    ["Indefinite Madness", {}, { magic: 5 }, { dice: [[100, 20]] }],
    HEADACHES,
    ["Phobia", worse("ifItApplies"), REGENERATE],
    [
      "Long-Term Madness",
      checks("wis", "cha"),
      { magic: 2, minutes: 60 * 60 },
      {
        dice: [
          [100, 25],
          [10, 3],
        ],
      },
    ],
    [
      "Short-Term Madness",
      checks(...BODY, ...MIND),
      { magic: 2, minutes: 8 },
      {
        dice: [
          [100, 65],
          [10, 4],
        ],
      },
    ],
    ["Weak Persona", checks("cha"), { ...REGENERATE, weeks: 4 }],
    ["Minor Headaches", checks("wis"), { ...ANY, weeks: 2 }],
    ["Inappropriate Volume", {}, ANY],
  ],
  radiant: [
    BLINDNESS,
    PARTIAL_BLINDNESS,
    THIRD_DEGREE,
    SECOND_DEGREE,
    ["Large Skin Tumors", checks("cha", "wis"), REGENERATE],
    ["Small Skin Tumors", checks("cha"), REGENERATE],
    BLISTERS,
    FIRST_DEGREE,
    MINOR_NAUSEA,
  ],
  slashing: [
    EYE,
    ["Lose an Arm or a Hand", HAND, REGENERATE],
    ["Lose a Foot or Leg", LEG, REGENERATE],
    ["Hamstrung", LIMP, REGENERATE],
    ["Major Internal Injury", pain(15), { ...SIXTH, rest: 10 }],
    ["Minor Internal Injury", pain(10), { ...SIXTH, rest: 10 }],
    HORRIBLE_SCAR,
    rotting("Festering Wound"),
    MINOR_SCAR,
  ],
  thunder: [
    BRAIN,
    ["Deafness", { conditions: "deafened" }, REGENERATE],
    ["Partial Deafness", worse("perception", "ifItApplies"), REGENERATE],
    HEADACHES,
    INTERNAL,
    MAJOR_CONCUSSION,
    MINOR_CONCUSSION,
    ["Minor Headaches", checks("wis"), { ...SIXTH, weeks: 2 }],
    BRUISING,
  ],
};

const LOWEST_ROLLS = [1, 2, 3, 4, 5, 8, 11, 14, 17];
const SURGERY_DCS = [30, 28, 26, 24, 22, 20, 18, 16, 14];

export const BOOK = Object.entries(TABLES).flatMap(([type, rows]) =>
  rows.map(([name, signs, cures, more], index) => ({
    type,
    roll: LOWEST_ROLLS[index],
    name,
    signs,
    cures,
    surgeryDc: SURGERY_DCS[index],
    dice: [],
    ...more,
  })),
);
