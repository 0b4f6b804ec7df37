import type { Creature } from "../../creature";
import type { Play, Stage } from "../../engine/play";
import { type Text, t } from "../../text";
import { isAble, livingMembers } from "../company";
import type { Land } from "../journey/land";

/** One creature with an hour to spare. In a short rest it has no `land`, and it may have no party. */
export interface Worker {
  stage: Stage;
  actor: Creature;
  party?: Creature;
  land?: Land;
}

export type Camper = Required<Worker>;

/** A camp activity. Its words are under "chore.<id>". */
export interface Chore<Who extends Worker = Camper> {
  /** At most two take it, and the better result counts. */
  focused?: true;
  /** What it takes under Camp Actions, where that is not one hour. */
  hours?: number;
  /** Whether it would do anything. */
  applies?(who: Who): boolean;
  /** What it can be done on or for, where there is a choice. Each can be taken once. */
  variants?(who: Who): { id: string; label: Text }[];
  /** Whether one who is left to itself takes it. */
  isWise?(who: Who): boolean;
  /** Left out, it is played later in the evening, for all who took it. */
  run?(play: Play, who: Who, variant: string): void;
}

/** Those who can lend a hand, which an animal cannot. */
export const ableMembers = (stage: Stage, party: Creature): Creature[] =>
  livingMembers(stage, party).filter((member) => isAble(member) && member.system.details.type.value !== "beast");

/** Each way of doing each of these, by an id that is the chore's and then the variant's. */
export function choreOptions<Who extends Worker>(chores: Record<string, Chore<Who>>, who: Who) {
  return Object.entries(chores).flatMap(([name, chore]) => {
    if (chore.applies?.(who) === false) return [];
    const [label, hint] = [t(`chore.${name}.name`), t(`chore.${name}.hint`)];
    const ways = chore.variants?.(who).map(({ id, label: what }) => ({
      id: `${name} ${id}`,
      label: t(`chore.${name}.on`, { what }),
    }));
    return (ways ?? [{ id: name, label }]).map((way) => ({ ...way, hint, name, chore }));
  });
}

export function doChore<Who extends Worker>(
  play: Play,
  chores: Record<string, Chore<Who>>,
  who: Who,
  id: string,
): void {
  const [name = "", variant = ""] = id.split(" ");
  chores[name]?.run?.(play, who, variant);
}
