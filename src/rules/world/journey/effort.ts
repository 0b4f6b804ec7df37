import { gainExhaustion } from "../../core/exhaustion";
import type { Creature } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { t } from "../../text";
import { type Forage, forage } from "../camp/forage";
import { livingMembers } from "../company";
import { rollCheck } from "../trial";
import { MOST_FOCUSED } from "./data";
import type { Land } from "./land";
import { notePick, notePlayed, type Offer, offerName, offerTerms, playedBy, soughtIn, taskOf } from "./picks";
import { type Effort, TASKS } from "./tasks";
import { requireCurrent, type Turn } from "./turns";

const OTHER = "other";
const LEAST_WATCH = 8;
const NEAR_MISS = -5;

/** All that one member's part needs, as it stood when the leg began. */
interface Assignment extends Turn {
  actor: string;
  offers: Offer[];
  usual: string;
  land: Land;
  start: number;
  isFast: boolean;
  hasToiled?: boolean;
}

function choose(play: Play, party: Creature, { actor, offers, usual, journey, turn, hasToiled }: Assignment): Offer {
  const others = livingMembers(play.stage, party).filter(({ id }) => id !== actor);
  const isFull = (id: string) =>
    TASKS[taskOf(id)].focused && playedBy(others, id, journey, turn + 1).length >= MOST_FOCUSED;
  const open = offers.filter(({ id }) => !isFull(id));
  const options = open.map((offer) => ({
    id: offer.id,
    label: offerName(offer.id),
    hint: offerTerms(offer, hasToiled),
  }));
  const fallback = open.some(({ id }) => id === usual) ? usual : "watch";
  const ask = { actor, label: t("journey.pick"), fallback };
  // The whole list for everybody at once would make the card a yard long.
  const short = [...options.filter(({ id }) => id === fallback), { id: OTHER, label: t("journey.pickOther") }];
  const first = play.choose({ ...ask, key: "usual", options: short });
  const picked = first === OTHER ? play.choose({ ...ask, key: "task", options }) : first;
  if (first === OTHER) notePick(play, play.creature(actor), picked);
  return open.find(({ id }) => id === picked) as Offer;
}

function attempt(play: Play, party: Creature, member: Creature, { id, edges, dc }: Offer, assignment: Assignment) {
  const task = taskOf(id);
  const name = offerName(id);
  const ways =
    task === "scout" && assignment.land.terrain === "farmland" ? ([{ skill: "inv" }] as const) : TASKS[task].ways;
  if (task === "forage") forage(play, party, member, soughtIn(id) as Forage, assignment.land, { edges });
  if (task === "none") play.log?.say(member, t("journey.keepsUp"), "aside");
  if (!ways) return { natural: 0, total: 0 };

  const { natural, total, margin } = rollCheck(play, member, name, ways, { dc, edges });
  if (task === "scout") rollCheck(play, member, name, [{ skill: "ste" }], { key: "unseen", press: false });
  if (task === "trailblaze" && margin < 0 && margin > NEAR_MISS) gainExhaustion(play, member, "trailblazing");
  if (task !== "watch" || assignment.isFast || natural >= LEAST_WATCH) return { natural, total };
  const raised = total + LEAST_WATCH - natural;
  play.log?.say(member, t("journey.takesEight"), undefined, { total: raised });
  return { natural, total: raised };
}

export const travelActivity: Procedure<Assignment> = {
  kind: "travelActivity",
  run(play, assignment) {
    const party = requireCurrent(play, assignment);
    const member = play.creature(assignment.actor);
    const offer = choose(play, party, assignment);
    play.at(assignment.start, () => {
      const effort: Effort = {
        actor: member.id,
        task: taskOf(offer.id),
        ...attempt(play, party, member, offer, assignment),
      };
      play.report(effort);
    });
    notePlayed(play, member, offer.id, assignment.journey, assignment.turn + 1);
  },
};
