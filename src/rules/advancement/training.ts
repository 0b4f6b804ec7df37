import type { Creature } from "../creature";
import { itemsOfType } from "../items";
import { LANGUAGES, languageName } from "../languages";
import { type Text, t } from "../text";
import { ABILITIES, FRAMES, isOneOf, PROPERTIES, SKILLS, TOOLS, WEAPON_CATEGORIES } from "../vocabulary";
import type { Interview, Question } from "./interview";
import type { Ledger } from "./ledger";
import { knowsWeapon } from "./proficiency";

export const ARMOR_TRAINING = [...FRAMES.filter((frame) => frame !== "none"), "shield"];

/** One kind of thing that a creature can be trained in: a word on a list, or a rank in a field. */
interface Training {
  all: readonly string[];
  /** It also takes words that `all` lacks. */
  isOpen?: boolean;
  label(key: string): Text;
  path(key: string): string;
  rank?: number;
  /** What must be held first. */
  after?: "skill" | "tool";
}

const skill = { all: SKILLS, label: (key: string) => t(`skill.${key}`), path: (key: string) => `skills.${key}.value` };
const tool = { all: TOOLS, label: (key: string) => t(`tool.${key}`) };

/** "simple crossbow light" reads as "simple light crossbow". */
function weaponWords(key: string): string {
  const isNoun = (word: string) => Number(!isOneOf(WEAPON_CATEGORIES, word) && !isOneOf(PROPERTIES, word));
  return key
    .split(" ")
    .toSorted((a, b) => isNoun(a) - isNoun(b))
    .join(" ")
    .replaceAll("-", " ");
}

const KINDS = {
  save: { all: ABILITIES, label: (key) => t(`ability.${key}`), path: (key) => `abilities.${key}.proficient`, rank: 1 },
  armor: { all: ARMOR_TRAINING, label: (key) => t(`builder.armor.${key}`), path: () => "traits.armorProf" },
  weapon: {
    all: WEAPON_CATEGORIES.slice(0, 2),
    isOpen: true,
    label: weaponWords,
    path: () => "traits.weaponProf",
  },
  skill: { ...skill, rank: 1 },
  tool: { ...tool, path: () => "traits.tools" },
  language: { all: LANGUAGES, isOpen: true, label: languageName, path: () => "traits.languages" },
  expertise: { ...skill, rank: 2, after: "skill" },
  toolExpertise: { ...tool, path: () => "traits.toolExpertise", after: "tool" },
} satisfies Record<string, Training>;
export type TrainingKind = keyof typeof KINDS;
export const TRAINING: Record<TrainingKind, Training> = KINDS;
export const TRAINING_KINDS = Object.keys(KINDS) as TrainingKind[];

/** A rogue's Expertise lists thieves' tools among the skills. */
const kindFor = (kind: TrainingKind, key: string) =>
  kind === "expertise" && isOneOf(TOOLS, key) ? "toolExpertise" : kind;

export function isTrainable(kind: TrainingKind, key: string): boolean {
  const { all, isOpen } = TRAINING[kindFor(kind, key)];
  return isOpen || all.includes(key);
}

export function isTrained(ledger: Pick<Ledger, "read">, kind: TrainingKind, key: string): boolean {
  const { path, rank } = TRAINING[kindFor(kind, key)];
  const held = ledger.read(path(key));
  return rank ? Number(held) >= rank : (held as string[]).includes(key);
}

export function train(ledger: Ledger, kind: TrainingKind, key: string): void {
  const { path, rank } = TRAINING[kindFor(kind, key)];
  if (!isTrainable(kind, key) || isTrained(ledger, kind, key)) return;
  if (rank) ledger.set(path(key), rank);
  else ledger.include(path(key), key);
}

export function untrain(ledger: Ledger, kind: TrainingKind, key: string): void {
  const { path, rank } = TRAINING[kindFor(kind, key)];
  if (!isTrainable(kind, key)) return;
  if (!rank) ledger.exclude(path(key), key);
  else if (ledger.read(path(key)) === rank) ledger.set(path(key), rank - 1);
}

export function learnable(ledger: Ledger, kind: TrainingKind, from: readonly string[] = []): string[] {
  return (from.length > 0 ? from : TRAINING[kind].all).filter((key) => {
    const { after } = TRAINING[kindFor(kind, key)];
    return isTrainable(kind, key) && !isTrained(ledger, kind, key) && (!after || isTrained(ledger, after, key));
  });
}

/** The skills that matter most in this game come first. */
const USEFUL = ["prc", "med", "ath", "ste", "end", "ins", "per", "arc", "sur", "inv"];

export function chooseTraining(
  talk: Interview,
  kind: TrainingKind,
  keys: readonly string[],
  question: Pick<Question, "id" | "title" | "count" | "prefer">,
): string[] {
  const options = keys.map((value) => ({ value, label: TRAINING[kindFor(kind, value)].label(value) }));
  const chosen = talk.ask({ page: "skills", options, ...question, prefer: [...(question.prefer ?? []), ...USEFUL] });
  for (const key of chosen) train(talk, kind, key);
  return chosen;
}

/** Only the weapons whose training has changed, so that a switch set by hand stays. */
export function retrained(before: Creature, after: Creature): { _id: string; proficient: boolean }[] {
  return itemsOfType(after, "weapon").flatMap(({ _id, system }) => {
    const proficient = knowsWeapon(after, system);
    return proficient === knowsWeapon(before, system) ? [] : { _id, proficient };
  });
}

export function followTraining(ledger: Ledger, except: readonly unknown[] = []): void {
  for (const { _id, proficient } of retrained(ledger.before, ledger.creature))
    if (!except.includes(_id)) ledger.set("proficient", proficient, _id);
}
