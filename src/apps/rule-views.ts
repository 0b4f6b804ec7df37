import type { CreatureActor } from "../referee/actors";
import type { Creature, CreatureData } from "../rules/creature";
import type { Stage } from "../rules/engine/play";
import type { Ruleset } from "../rules/ruleset";
import { figureRules } from "../settings";
import type { Entries, Field } from "./form";
import type { Tool } from "./gm-tools";
import { ARMOR_POINTS_VIEWS } from "./variants/armor-points/index";
import { OBJECT_VIEWS } from "./variants/critical-damage/index";
import { HARD_GRIT_VIEWS } from "./variants/hard-grit/index";
import { OLD_SCHOOL_VIEWS } from "./variants/old-school/index";
import { WORKSHOP_VIEWS } from "./variants/workshop/index";

/** A kind of object that the object sheet shows in its own way. */
export interface ObjectKind {
  /** The fields that turn a structure into it. */
  choiceFields(actor: CreatureActor): Field[];
  /** What stands in for the sheet's own context, if the object is of this kind. */
  context(actor: CreatureActor, object: Creature): object | undefined;
  /** What else changes with one of its fields. */
  knockOn(actor: CreatureActor, path: string, value: unknown): object | undefined;
}

/** What a rule adds to the shared sheets and dialogs. Whatever a fight does not need, it loads with import(). */
export interface RuleView {
  /** In the dialog of a weapon's or a power's attack. */
  attackFields?(stage: Stage, targets: readonly string[], order: { calledShot?: string }): Field[];
  damageFields?(): Field[];
  fallFields?(): Field[];
  /** Under Body, in a creature's details. */
  bodyFields?(source: CreatureData): Field[];
  /** More for the templates of the armor panel. */
  armorContext?(creature: Creature, rules: Ruleset): object;
  /** In place of experience: the header's button for spending what is earned, and the GM's for awarding it. */
  career?: {
    rewardsLabel(creature: Creature): string;
    askReward(actor: CreatureActor): Promise<void>;
    awardLabel(): string;
    askAward(party: Field, earners: (entries: Entries) => string[]): Promise<void>;
  };
  tools?: Record<string, Tool>;
  objectKind?(): Promise<ObjectKind>;
}

/** By the id of the rule. No other file in src/apps knows an alternative rule. */
const RULE_VIEWS: Record<string, RuleView> = {
  ...HARD_GRIT_VIEWS,
  ...ARMOR_POINTS_VIEWS,
  ...OBJECT_VIEWS,
  ...WORKSHOP_VIEWS,
  ...OLD_SCHOOL_VIEWS,
};

/** What the rules that are on bring to one place. */
export function viewsOf<Place extends keyof RuleView>(place: Place): NonNullable<RuleView[Place]>[] {
  return [...figureRules().active].flatMap((id) => {
    const view = RULE_VIEWS[id]?.[place];
    return view ? [view] : [];
  });
}

/** Of every rule, since an object stays what it was made as while its rule is off. */
export function objectKinds(): Promise<ObjectKind[]> {
  return Promise.all(Object.values(RULE_VIEWS).flatMap(({ objectKind }) => objectKind?.() ?? []));
}
