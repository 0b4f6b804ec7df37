import { type Mode, modeNamed } from "../../foundry/visibility";
import type { CreatureActor } from "../../referee/actors";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage, viewedStage } from "../../referee/snapshot";
import { type MoveOrder, makeMove } from "../../rules/core/moves";
import { type Creature, isDead, mattersToTheStory } from "../../rules/creature";
import type { Stage } from "../../rules/engine/play";
import { Refusal } from "../../rules/text";
import { say, word } from "../../words";
import { bystanders } from "../bystanders";
import { type Entries, field, optionsByName } from "../form";
import { playerCharacters } from "../targets";
import { checkNeeded, judgeCare, likeliestCare } from "./care-choice";
import { moveDetails, previewMove, readMoveOrder } from "./move-dialog";
import { Prompt, type Section } from "./prompt";
import { modeField, modeFrom, type RollOptions, situationFrom, situationSections } from "./situation";
import { healersFor } from "./treatment-dialog";

/** `from` is the creature whose sheet asked. It gives the treatment if it has another for a patient. */
type CareOptions = RollOptions & { item?: string; from?: CreatureActor };

interface Visit {
  stage: Stage;
  healers: Creature[];
  patients: Creature[];
  asked: string | undefined;
  mode: Mode;
}

/** The one that the window was opened for, then the party and everybody whom this user can see, but for slain rank and file. */
function patientsWith(stage: Stage, first: string): Creature[] {
  const others = bystanders(stage, playerCharacters()).filter(
    (other) => other.id !== first && (!isDead(other) || mattersToTheStory(other)),
  );
  return [stage.find(first) ?? [], ...others].flat();
}

/** The treatments that are allowed, and the one asked for, which says why where it is not. */
function careSections({ stage, healers, patients, asked, mode }: Visit, order: MoveOrder): Section[] {
  const judged = judgeCare(stage, { ...order, item: undefined });
  const offered = judged.filter(({ id, refusal }) => !refusal || id === asked || id === order.move);
  const chosen = offered.find(({ id }) => id === order.move) ?? offered[0];
  if (!chosen) throw new Refusal("unknownMove", { id: order.move });
  const barred = judged.flatMap(({ name, refusal }) => (refusal ? `${name}: ${say(refusal)}` : []));
  return [
    {
      fields: [
        field("select", "healer", "carer", order.actor, { options: optionsByName(healers) }),
        field("select", "target", "patient", order.target, { options: optionsByName(patients) }),
        field("select", "move", "treatment", chosen.id, {
          options: optionsByName(offered),
          autofocus: true,
        }),
        ...moveDetails(chosen, { ...order, item: order.item ?? chosen.context.item?._id }, "injury"),
      ],
    },
    // Judged without the situation, so that a half-typed bonus does not take its own field away.
    ...(checkNeeded({ ...order, situation: situationFrom({}) })
      ? situationSections(order.situation, "test", { mode })
      : [{ fields: [modeField(mode)] }]),
    {
      legend: word("care.notPossible"),
      folded: true,
      fields: barred.length > 0 ? [field("lines", "barred", "move", barred, { wide: true })] : [],
    },
  ];
}

function previewCare(stage: Stage, order: MoveOrder): string[] {
  const check = checkNeeded(order);
  return [...(check ? [say(check)] : []), ...previewMove(stage, order)];
}

export function canGiveCare(patient: CreatureActor, move: string): boolean {
  const stage = viewedStage();
  return healersFor(patient).some((healer) => {
    const care = likeliestCare(stage, [healer], patient.uuid, move);
    return care !== undefined && !care.refusal;
  });
}

/** A treatment by one of the user's creatures, for a patient who may be anybody's. */
export async function askCare(patient: CreatureActor, asked?: string, given: CareOptions = {}) {
  const stage = snapshotStage();
  const healers = healersFor(patient);
  if (healers.length === 0) throw new Refusal("noHealer");
  const giver = healers.find(({ id }) => id === given.from?.uuid && id !== patient.uuid);
  const likeliest = likeliestCare(stage, giver ? [giver] : healers, patient.uuid, asked, given.item);
  if (!likeliest) throw new Refusal("unknownMove", { id: asked ?? word("action.treat") });
  const order = { ...likeliest.context.order, situation: situationFrom(given) };
  const visit = { stage, healers, patients: patientsWith(stage, patient.uuid), asked, mode: modeFrom(given) };
  const read = (entries: Entries) =>
    readMoveOrder({ ...order, actor: entries.text("healer"), item: undefined }, entries);
  const answer = given.skipDialog
    ? { order, mode: visit.mode }
    : await Prompt.ask({
        title: word("action.treat"),
        submit: word("action.treat"),
        sections: (entries) => careSections(visit, entries ? read(entries) : order),
        preview: (entries) => previewCare(stage, read(entries)),
        async read(entries) {
          await rehearse(makeMove, read(entries));
          return { order: read(entries), mode: modeNamed(entries.text("mode")) };
        },
      });
  return answer && start(makeMove, answer.order, { mode: answer.mode });
}
