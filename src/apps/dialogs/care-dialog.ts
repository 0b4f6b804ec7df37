import { type Mode, modeNamed } from "../../foundry/visibility";
import { rehearse, start } from "../../referee/requests";
import { type CreatureActor, snapshotStage } from "../../referee/snapshot";
import { type MoveOrder, makeMove, moveOrder } from "../../rules/core/moves";
import type { Creature } from "../../rules/creature";
import type { Stage } from "../../rules/engine/play";
import { Refusal } from "../../rules/text";
import { say, word } from "../../words";
import { type Entries, field } from "../form";
import { bystanders, judgeMoves, moveDetails, previewMove, readMoveOrder } from "./move-dialog";
import { Prompt, type Section } from "./prompt";
import { modeFrom, type RollOptions, situationFrom, situationSections } from "./situation";
import { healersFor } from "./treatment-dialog";

const named = (creatures: readonly Creature[]) => creatures.map(({ id, name }) => ({ value: id, label: name }));

/** The treatments that are allowed, and the one asked for, which says why where it is not. */
function careSections(
  stage: Stage,
  healers: Creature[],
  order: MoveOrder,
  asked: string | undefined,
  mode: Mode,
): Section[] {
  const judged = judgeMoves(stage, { ...order, item: undefined }, ({ care }) => Boolean(care));
  const offered = judged.filter(({ id, refusal }) => !refusal || id === asked || id === order.move);
  const chosen = offered.find(({ id }) => id === order.move) ?? offered[0];
  if (!chosen) throw new Refusal("unknownMove", { id: order.move });
  const party = game.actors
    .filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner)
    .map(({ uuid }) => uuid);
  const barred = judged.flatMap(({ name, refusal }) => (refusal ? `${name}: ${say(refusal)}` : []));
  return [
    {
      fields: [
        field("select", "healer", "healer", order.actor, { options: named(healers) }),
        field("select", "target", "patient", order.target, {
          options: named(bystanders(stage, [order.target ?? "", ...party])),
        }),
        field("select", "move", "treatment", chosen.id, {
          options: offered.map(({ id, name }) => ({ value: id, label: name })),
          autofocus: true,
        }),
        ...moveDetails(chosen, order, "injury"),
      ],
    },
    ...situationSections(order.situation, "test", { mode }),
    {
      legend: word("care.notPossible"),
      folded: true,
      fields: barred.length > 0 ? [field("lines", "barred", "move", barred, { wide: true })] : [],
    },
  ];
}

/** The first healer who is allowed to, trying the best at Medicine first. Outside a fight, whose turn it is says nothing. */
function likeliestCare(stage: Stage, healers: Creature[], patient: string, asked?: string, item?: string) {
  const training = ({ system, inCombat }: Creature) => (inCombat ? 0 : system.skills.med.value);
  const choices = healers
    .toSorted((a, b) => training(b) - training(a))
    .flatMap((healer) =>
      judgeMoves(
        stage,
        moveOrder(healer, "care", { target: patient, item }),
        ({ care }, id) => Boolean(care) && id === (asked ?? id),
      ),
    );
  const allowed = choices.filter(({ refusal }) => !refusal);
  // Magic is always allowed, so it says least about what the patient needs.
  return allowed.find(({ id }) => id !== "healingMagic") ?? allowed[0] ?? choices[0];
}

export function canGiveCare(patient: CreatureActor, move: string): boolean {
  const likeliest = likeliestCare(snapshotStage(), healersFor(patient), patient.uuid, move);
  return likeliest !== undefined && !likeliest.refusal;
}

/** A treatment by one of the user's creatures, for a patient who may be anybody's. */
export async function askCare(patient: CreatureActor, asked?: string, given: RollOptions & { item?: string } = {}) {
  const stage = snapshotStage();
  const healers = healersFor(patient);
  if (healers.length === 0) throw new Refusal("noHealer");
  const likeliest = likeliestCare(stage, healers, patient.uuid, asked, given.item);
  if (!likeliest) throw new Refusal("unknownMove", { id: asked ?? word("action.treat") });
  const order = { ...likeliest.context.order, situation: situationFrom(given) };
  const read = (entries: Entries) =>
    readMoveOrder({ ...order, actor: entries.text("healer"), item: undefined }, entries);
  const answer = given.skipDialog
    ? { order, mode: modeFrom(given) }
    : await Prompt.ask({
        title: word("action.treat"),
        submit: word("action.treat"),
        sections: (entries) => careSections(stage, healers, entries ? read(entries) : order, asked, modeFrom(given)),
        preview: (entries) => previewMove(stage, read(entries)),
        async read(entries) {
          await rehearse(makeMove, read(entries));
          return { order: read(entries), mode: modeNamed(entries.text("mode")) };
        },
      });
  return answer && start(makeMove, answer.order, { mode: answer.mode });
}
