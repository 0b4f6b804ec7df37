import { type Creature, isDead } from "../creature";
import { addUp, toHundredths } from "../numbers";
import { type Explained, explained, type Part, type Phrase, t } from "../text";
import { CHALLENGES, challengeStep, challengeText, ownChallenge } from "./challenge";

const BY_LEVEL = [1, 1.5, 2.5, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 22, 24, 26];
// biome-ignore format: CR 0 to 1/2, then ten to a line
const BY_CHALLENGE = [
  1 / 3, 1 / 2, 1, 1.5,
  2, 4, 6, 8, 11, 13, 15, 18, 21, 24,
  28, 32, 36, 40, 44, 48, 52, 56, 60, 64,
  76, 88, 104, 120, 136, 152, 168, 184, 200, 216,
];
const CROWDS = { none: 0, horde: 5, swarm: 3 };
const MOST_ABOVE_PARTY = 3;

/** The highest percentage of each. Past 40 the book gives only middles, so the nearest counts. */
const DIFFICULTIES = [
  ["veryEasy", 40],
  ["medium", 70],
  ["hard", 90],
  ["deadly", 112],
  ["challenging", 137],
] as const;
type Difficulty = (typeof DIFFICULTIES)[number][0] | "punishing";

/** Their words are under "rating.option". */
export interface ChallengeModifiers {
  /** It resists almost all of the party's damage. */
  resistant?: boolean;
  /** Difficult terrain or a magic aura favors it: 0 to 2. */
  ground?: number;
  /** It picks on the weakest. */
  cunning?: boolean;
  /** For a character as a foe: 0 to 2. */
  optimized?: number;
}

interface RatingOptions extends ChallengeModifiers {
  /** By id, for foes that differ from the rest. */
  byFoe?: Record<string, ChallengeModifiers>;
}

interface EncounterRating {
  party: Explained;
  encounter: Explained;
  /** Whole. Null while either side is empty, and so is the difficulty. */
  percent: number | null;
  difficulty: { id: Difficulty; name: Phrase; hint: Phrase } | null;
  warnings: Phrase[];
}

/** The CR that a creature counts as in an encounter. */
export function effectiveChallenge(creature: Creature, modifiers: ChallengeModifiers = {}): number {
  const { resistant, ground = 0, cunning, optimized = 0 } = modifiers;
  const own =
    ownChallenge(creature) + CROWDS[creature.system.crowd.kind] + (creature.kind === "character" ? optimized : 0);
  return CHALLENGES[challengeStep(own + (resistant ? own / 3 : 0) + ground + (cunning ? 1 : 0))] ?? 0;
}

function challengePart(name: string, cr: number): Part {
  return {
    label: t("rating.atChallenge", { name, cr: challengeText(cr) }),
    value: BY_CHALLENGE[challengeStep(cr)] ?? 0,
  };
}

function allyPart(ally: Creature): Part {
  if (ally.kind === "npc") return challengePart(ally.name, effectiveChallenge(ally));
  const { level } = ally.system.details;
  return {
    label: t("rating.atLevel", { name: ally.name, level }),
    value: BY_LEVEL[Math.min(level, BY_LEVEL.length) - 1] ?? 0,
  };
}

/** A third is shown as 0.33. */
function rounded({ total, parts }: Explained): Explained {
  return { total: toHundredths(total), parts: parts.map((part) => ({ ...part, value: toHundredths(part.value) })) };
}

function difficultyAt(percent: number): EncounterRating["difficulty"] {
  const id = DIFFICULTIES.find(([, most]) => percent <= most)?.[0] ?? "punishing";
  return { id, name: t(`rating.difficulty.${id}.name`), hint: t(`rating.difficulty.${id}.hint`) };
}

function overmatches(party: Creature[], foes: { name: string; cr: number }[]): Phrase[] {
  const levels = party.filter(({ kind }) => kind === "character").map(({ system }) => system.details.level);
  const average = addUp(levels) / levels.length;
  const above = new Map(foes.filter(({ cr }) => cr > average + MOST_ABOVE_PARTY).map(({ name, cr }) => [name, cr]));
  return [...above].map(([name, cr]) => t("rating.tooHigh", { name, cr, level: Math.round(average * 10) / 10 }));
}

/** The book's Encounter Balancing. A foe counts once for each time that it is listed, and the dead do not count. */
export function rateEncounter(party: Creature[], foes: Creature[], options: RatingOptions = {}): EncounterRating {
  const allies = party.filter((ally) => !isDead(ally));
  const rated = foes
    .filter((foe) => !isDead(foe))
    .map((foe) => ({ name: foe.name, cr: effectiveChallenge(foe, { ...options, ...options.byFoe?.[foe.id] }) }));
  const ours = explained(allies.map(allyPart));
  const theirs = explained(rated.map(({ name, cr }) => challengePart(name, cr)));
  const percent = ours.total > 0 && theirs.total > 0 ? Math.round((100 * theirs.total) / ours.total) : null;
  return {
    party: rounded(ours),
    encounter: rounded(theirs),
    percent,
    difficulty: percent === null ? null : difficultyAt(percent),
    warnings: overmatches(allies, rated),
  };
}
