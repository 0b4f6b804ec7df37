import { activeRules } from "../../active-rules";
import { type CreatureActor, itemView } from "../../referee/actors";
import { classesOf } from "../../rules/advancement/classes";
import { experienceFor, HIGHEST_LEVEL, hasEarnedLevel, milestones } from "../../rules/advancement/experience";
import { maximumHitPoints } from "../../rules/build";
import { itemKey, keyOf, type Listed } from "../../rules/catalog";
import type { Creature } from "../../rules/creature";
import { itemsOfType } from "../../rules/items";
import { isOneOf } from "../../rules/vocabulary";
import { shown, word } from "../../words";
import { viewsOf } from "../rule-views";
import type { SheetTab } from "../sheets/tab";
import { SOURCE_TYPES } from "./catalog";
import { finishPending, isCutShort } from "./store";

const awardDialog = () => import("./award-dialog");
async function openBuilder(actor: CreatureActor, dropped?: Listed): Promise<void> {
  await finishPending(actor);
  await (await import("./builder")).openBuilder(actor, dropped);
}

function progressOf({ system }: Creature) {
  const { level, xp } = system.details;
  const [from, next] = [experienceFor(level), experienceFor(level + 1)];
  const share = next > from ? (xp.value - from) / (next - from) : 1;
  return { value: xp.value, next: next > from && next, percent: Math.round(100 * Math.min(1, Math.max(0, share))) };
}

/** Its race, then each class with its subclass, then its background. */
function originsOf(creature: Creature) {
  const subclasses = itemsOfType(creature, "subclass");
  const classes = classesOf(creature);
  const place = (key: string) => classes.findIndex((item) => itemKey(item) === key);
  const path = [
    ...classes.map(({ _id, name, system }, index) => ({ _id, name: `${name} ${system.levels}`, isClass: true, index })),
    ...subclasses.map(({ _id, name, system }) => ({ _id, name, index: place(keyOf(system.class)) })),
  ];
  return [
    ...itemsOfType(creature, "race"),
    ...path.sort((a, b) => a.index - b.index),
    ...itemsOfType(creature, "background"),
  ];
}

/** The part of the sheet's header that is about classes and levels. */
export const careerPart: SheetTab = {
  id: "career",
  context(actor, creature) {
    const {
      active,
      tuning: { career },
    } = activeRules();
    const [view] = viewsOf("career");
    const hasClass = classesOf(creature).length > 0;
    const isCharacter = creature.kind === "character";
    const byMilestones = active.has(milestones.id);
    const { details, advancement, attributes } = creature.system;
    const origins = originsOf(creature);
    const maximum = shown(maximumHitPoints(creature, 0));
    return {
      hasClass,
      isShown: hasClass || (isCharacter && (actor.isOwner || origins.length > 0)),
      origins,
      level: details.level,
      levelWhy: classesOf(creature)
        .map(({ name, system }) => `${name} +${system.levels}`)
        .join("\n"),
      maximum: {
        value: attributes.hp.max,
        why:
          attributes.hp.lost > 0
            ? `${maximum.why}\n${word("builder.harm", { lost: attributes.hp.lost })}`
            : maximum.why,
      },
      experience: isCharacter && hasClass && !byMilestones && !career && progressOf(creature),
      milestones:
        byMilestones && advancement.milestones > 0 && word("experience.waiting", { count: advancement.milestones }),
      canRise: details.level < HIGHEST_LEVEL,
      isEarned: isCharacter && (career?.hasEarnedLevel(creature) ?? hasEarnedLevel(creature, active)),
      rewards: isCharacter && view?.rewardsLabel(creature),
      isCutShort: isCutShort(actor),
      award:
        isCharacter &&
        game.user.isGM &&
        (view?.awardLabel() ?? word(byMilestones ? "experience.grant" : "experience.award")),
    };
  },
  clicks: {
    advance: ({ actor }) => openBuilder(actor),
    rewards: ({ actor }) => viewsOf("career")[0]?.askReward(actor),
    finishLevel: ({ actor }) => finishPending(actor),
    takeLevelBack: async ({ actor }) => (await import("./take-back-dialog")).askTakeBack(actor),
    award: async ({ actor }) => (await awardDialog()).askAward(actor),
  },
  drop(actor, item) {
    if (!actor.isOwner || !isOneOf(SOURCE_TYPES, item.type)) return undefined;
    const { _id, name, type, system } = structuredClone(itemView(item));
    return openBuilder(actor, { _id, name, type, system, img: item.img } as Listed);
  },
};
