import type { Creature } from "../../creature";
import { toolRank } from "../../persona/tool-training";
import { slotsOf } from "../../powers/slots";
import { t } from "../../text";
import type { Skill } from "../../vocabulary";
import { hasEndedDay } from "../party/day-ended";
import { rollCheck } from "../trial";
import type { Chore, Worker } from "./chore";
import { potFor } from "./cooking";
import { recuperate, tend } from "./dressing";
import { type Forage, forage, forageChoicesIn } from "./forage";
import { attune, identifyItem } from "./magic-chores";
import { campSurvival } from "./rules";
import { describeFeature, factsOf, figureOf, noteFact, PLAIN_DC } from "./site";

/** Those who have taken this chore tonight. */
export const takersOf = (party: Creature, chore: string): string[] =>
  factsOf(party, "chore").flatMap(({ item, other }) => (item === chore ? other : []));

export const hasCampActions = ({ stage }: Pick<Worker, "stage">): boolean => stage.rules.active.has(campSurvival.id);

export const hasSpentSlots = (actor: Creature): boolean =>
  slotsOf(actor).some(({ key }) => actor.system.spells[key].spent > 0);

function improvement(name: string, skill: Skill, property: "hidden" | "defendable"): Chore {
  return {
    focused: true,
    applies: ({ party }) => figureOf(party, property) === 0,
    run(play, { actor, party }) {
      if (rollCheck(play, actor, t(`chore.${name}.name`), [{ skill }], { dc: PLAIN_DC }).margin < 0) return;
      noteFact(play, party, property, { count: PLAIN_DC });
      play.log?.say(actor, describeFeature(property, PLAIN_DC), "good");
    },
  };
}

/** These need no campsite, and so fit a short rest too. */
export const HOUR_CHORES: Record<string, Chore<Worker>> = { tend, recuperate, identify: identifyItem, attune };

/** One who is left to itself takes the first that is wise. */
export const CHORES: Record<string, Chore> = {
  study: {
    applies: (who) => hasCampActions(who) && hasSpentSlots(who.actor),
    isWise: () => true,
    run: (play, { actor }) => play.log?.say(actor, t("camp.studies"), "good"),
  },
  ...HOUR_CHORES,
  cook: {
    focused: true,
    applies: ({ stage, party }) => Boolean(potFor(stage, party)) || takersOf(party, "forage").length > 0,
    isWise: ({ stage, actor, party }) =>
      toolRank(actor, "cook") > 0 && !hasEndedDay(stage, party) && takersOf(party, "cook").length === 0,
  },
  forage: {
    hours: 4,
    // Fishing takes a whole leg, which only the longer evening of Camp Actions has room for.
    variants: (who) =>
      forageChoicesIn(who.land)
        .filter((id) => id !== "fishing" || hasCampActions(who))
        .map((id) => ({ id, label: t(`forage.${id}`) })),
    run(play, { actor, party, land }, what) {
      forage(play, party, actor, what as Forage, land, { edges: [{ label: t("camp.notTravelling"), sign: 1 }] });
    },
  },
  camouflage: improvement("camouflage", "ste", "hidden"),
  fortify: { ...improvement("fortify", "ath", "defendable"), hours: 2 },
  traps: {
    focused: true,
    run(play, { actor, party }) {
      const count = Math.max(1, rollCheck(play, actor, t("chore.traps.name"), [{ skill: "sur" }]).total);
      noteFact(play, party, "trapped", { count });
      play.log?.say(actor, describeFeature("trapped", count), "good");
    },
  },
  watch: { hours: 0, isWise: () => true },
};
