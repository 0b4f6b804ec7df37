import type { Trial } from "../trial";
import type { Pace } from "./data";

/** One of the book's travel activities. Its words are under "journey.task". */
interface TaskRules {
  ways?: Trial["ways"];
  /** The pace that it goes with. A slower one favors it, the next faster hinders it, and one beyond that forbids it. */
  suits?: Pace;
  /** It is rolled against a DC that its doer knows. */
  against?: "navigation" | "terrain" | "driving" | "mending";
  dangerous?: true;
  distracting?: true;
  exhausting?: true;
  focused?: true;
}

const SURVIVAL = { skill: "sur" } as const;

const RULES = {
  navigate: {
    ways: [SURVIVAL, { tool: "navigator", ability: "int" }],
    suits: "normal",
    against: "navigation",
    distracting: true,
    focused: true,
  },
  track: { ways: [SURVIVAL], suits: "normal", focused: true },
  watch: { ways: [{ skill: "prc" }], suits: "normal" },
  scout: { ways: [SURVIVAL, { skill: "nat" }], suits: "normal", dangerous: true, exhausting: true, focused: true },
  trailblaze: {
    ways: [{ skill: "ath" }],
    suits: "normal",
    against: "terrain",
    distracting: true,
    exhausting: true,
    focused: true,
  },
  forage: { suits: "slow", dangerous: true },
  sneak: { ways: [{ skill: "ste" }], suits: "slow" },
  map: { ways: [{ tool: "cartographer", ability: "int" }], suits: "slow", distracting: true, focused: true },
  drive: {
    ways: [
      { skill: "ani", ability: "dex" },
      { tool: "landVehicles", ability: "int" },
    ],
    against: "driving",
    distracting: true,
    focused: true,
  },
  mend: {
    ways: [
      { ability: "int" },
      ...(["smith", "carpenter", "woodcarver", "tinker"] as const).map((tool) => ({ tool, ability: "int" as const })),
    ],
    against: "mending",
    focused: true,
  },
  none: {},
} as const satisfies Record<string, TaskRules>;

export type Task = keyof typeof RULES;
export const TASKS: Record<Task, TaskRules> = RULES;
export const TASK_KEYS = Object.keys(RULES) as Task[];
export const TRAITS = ["dangerous", "distracting", "exhausting", "focused"] as const;

/** What one member's leg came to. */
export interface Effort {
  actor: string;
  task: Task;
  natural: number;
  total: number;
}

export const effortsAt = (efforts: readonly Effort[], task: Task): Effort[] =>
  efforts.filter((effort) => effort.task === task);

/** Of those who share a Focused activity, only the better counts. */
export const bestAt = (efforts: readonly Effort[], task: Task): Effort | undefined =>
  effortsAt(efforts, task).sort((a, b) => b.total - a.total)[0];
