import type { Play, Procedure } from "../../engine/play";
import { t } from "../../text";
import { isAble, livingMembers } from "../company";
import { MOST_FOCUSED } from "../journey/data";
import { ableMembers, type Camper, type Chore, choreOptions, doChore } from "./chore";
import { CHORES, hasCampActions, hasSpentSlots, takersOf } from "./chores";
import { prepareSupper } from "./cooking";
import { nightWatch } from "./rules";
import { type Camp, factsOf, noteFact, untilMorning } from "./site";
import { keepWatch, stayWakeful } from "./watch";

const BOOK_HOURS = 2;
const CAMP_ACTION_HOURS = 4;
const SLEEP = "sleep";

/** One member's evening so far. */
interface Evening extends Camp {
  actor: string;
  done: string[];
  hours: number;
}

function camperOf(play: Play, { actor, party, land }: Camp & { actor: string }): Camper {
  return { stage: play.stage, actor: play.creature(actor), party: play.creature(party), land };
}

export const campChore: Procedure<Camp & { actor: string; id: string }> = {
  kind: "campChore",
  run: (play, input) => doChore(play, CHORES, camperOf(play, input), input.id),
};

export const chooseChore: Procedure<Evening> = {
  kind: "chooseChore",
  run(play, evening) {
    const { actor, party, land, done, hours } = evening;
    const who = camperOf(play, evening);
    if (!isAble(who.actor)) return;
    const hoursOf = (chore: Chore) => (hasCampActions(who) ? (chore.hours ?? 1) : 1);
    const open = choreOptions(CHORES, who).filter(
      ({ id, name, chore }) =>
        !done.includes(id) &&
        hoursOf(chore) <= hours &&
        !(chore.focused && takersOf(who.party, name).length >= MOST_FOCUSED),
    );
    if (open.length === 0) return;
    const picked = play.choose({
      key: "chore",
      actor,
      label: t("camp.chooseChore", { hours }),
      options: [
        ...open.map(({ id, label, hint, chore }) => ({
          id,
          label: hoursOf(chore) > 1 ? t("camp.takesHours", { what: label, hours: hoursOf(chore) }) : label,
          hint,
        })),
        { id: SLEEP, label: t("chore.sleep.name"), hint: t("chore.sleep.hint") },
      ],
      fallback: open.find(({ chore }) => chore.isWise?.(who))?.id ?? SLEEP,
    });
    const chosen = open.find(({ id }) => id === picked);
    if (!chosen) return play.log?.say(who.actor, t("camp.sleeps"), "aside");
    const { id, name, chore } = chosen;
    if (name === "watch") return play.next(keepWatch, { actor, party, isRested: done.length === 0 });
    noteFact(play, who.party, "chore", { item: name, other: actor });
    if (chore.run) play.next(campChore, { actor, party, land, id });
    else play.log?.say(who.actor, t("camp.willCook"), "aside");
    play.next(chooseNextChore, { actor, party, land, done: [...done, id], hours: hours - hoursOf(chore) });
  },
};

/** It waits for the last chore, whose outcome may open another. */
export const chooseNextChore: Procedure<Evening> = { ...chooseChore, kind: "chooseNextChore", gathers: true };

export const turnIn: Procedure<Camp> = {
  kind: "turnIn",
  gathers: true,
  run(play, camp) {
    const party = play.creature(camp.party);
    const [cooks, watchers] = [takersOf(party, "cook"), factsOf(party, "watch")];
    for (const member of livingMembers(play.stage, party)) {
      if (!hasCampActions(play) || !hasSpentSlots(member) || takersOf(party, "study").includes(member.id)) continue;
      play.addCondition(member, "unstudied", "camp", untilMorning(play));
      play.log?.say(member, t("mark.unstudied"), "warning");
    }
    if (watchers.length === 0) play.log?.say(null, t("camp.unwatched"), "warning");
    if (cooks.length > 0) play.next(prepareSupper, { party: party.id, land: camp.land, cooks });
    for (const [index, { other }] of play.rules.active.has(nightWatch.id) ? watchers.entries() : [])
      play.next(stayWakeful, { actor: other, party: party.id }, index);
  },
};

/** Everybody chooses and rolls at the same time. */
export const spendEvening: Procedure<Camp> = {
  kind: "spendEvening",
  gathers: true,
  run(play, { party, land }) {
    const hours = hasCampActions(play) ? CAMP_ACTION_HOURS : BOOK_HOURS;
    for (const [index, { id }] of ableMembers(play.stage, play.creature(party)).entries())
      play.next(chooseChore, { party, land, actor: id, done: [], hours }, index);
    play.next(turnIn, { party, land });
  },
};
