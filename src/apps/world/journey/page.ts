import { start } from "../../../referee/requests";
import { STINTS } from "../../../rules/world/journey/days";
import { pickTravelActivity, setMarch } from "../../../rules/world/journey/orders";
import type { Turn } from "../../../rules/world/journey/turns";
import { askCamp } from "../camp/camp-dialog";
import type { PageClick, PartyPage } from "../page";
import { answerForAll, playUneventfulDays, undoDay } from "./cards";
import { journeyContext } from "./context";
import { editSegment, rearrange, turnBack } from "./route-editing";

/** The turn that was on the screen, which may no longer be the journey's. */
function seenIn({ party, event }: PageClick): Turn {
  const { journey = "", day, turn } = (event.target as HTMLElement).closest<HTMLElement>("[data-turn]")?.dataset ?? {};
  return { party: party.id, journey, day: Number(day), turn: Number(turn) };
}

export const page: PartyPage = {
  context: journeyContext,
  clicks: {
    stint: (click) => start(STINTS[click.data.stint as keyof typeof STINTS], seenIn(click), { presses: "none" }),
    answerForAll: (click) => answerForAll(seenIn(click)),
    uneventful: (click) => playUneventfulDays(seenIn(click)),
    undoDay: (click) => undoDay(seenIn(click), Number(click.data.undoes)),
    editSegment: (click) => editSegment(click, click.data.segment),
    raiseSegment: (click) => rearrange(click, click.data.segment ?? "", "up"),
    removeSegment: (click) => rearrange(click, click.data.segment ?? "", "remove"),
    another: (click) => editSegment(click, undefined, true),
    turnBack,
    camp: (click) => askCamp(click),
  },
  saveField({ party: { id: party }, acting }, control) {
    const { order, member } = control.dataset;
    if (member) return start(pickTravelActivity, { actor: member, party, pick: control.value });
    if (!order) return undefined;
    const given =
      { hours: Number(control.value), mends: (control as HTMLInputElement).checked }[order] ?? control.value;
    return start(setMarch, { actor: game.user.isGM ? party : acting, party, [order]: given });
  },
};
