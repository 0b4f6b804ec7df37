import { readGround } from "../../foundry/ground";
import { type Mode, modeNamed } from "../../foundry/visibility";
import type { CreatureActor } from "../../referee/actors";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { DOMINANCE_CALLS } from "../../rules/core/dominance";
import { costWarning } from "../../rules/core/economy";
import { costsOf, type Move, type MoveOrder, makeMove, moveContext, moveRefusal } from "../../rules/core/moves";
import { parseInput } from "../../rules/engine/action";
import type { Stage } from "../../rules/engine/play";
import { Refusal } from "../../rules/text";
import { say, word } from "../../words";
import { bystanders } from "../bystanders";
import { type Entries, type Field, field, options, optionsByName } from "../form";
import { stealthMode } from "../stealth/privacy";
import { type Target, targeted, uuidsOf } from "../targets";
import { foesOf } from "./attack-fields";
import { Prompt, type Section } from "./prompt";
import { modeFrom, type RollOptions, readSituation, situationFrom, situationSections } from "./situation";

export type MoveOptions = RollOptions &
  Partial<Pick<MoveOrder, "variant" | "amount" | "dominance" | "superiority">> & {
    target?: Target;
    threats?: Target[];
    item?: string | Item.Implementation;
  };

/** Every action, with why it cannot be taken now where it cannot. */
export function judgeMoves(stage: Stage, order: MoveOrder, matches: (move: Move, id: string) => boolean) {
  const judged = Object.entries(stage.rules.moves)
    .filter(([id, move]) => !move.followUpOnly && matches(move, id))
    .map(([id, move]) => {
      const context = moveContext(stage, move, {
        ...order,
        move: id,
        variant: undefined,
        amount: undefined,
        superiority: false,
      });
      return { id, move, context, name: word(`move.${id}.name`), refusal: moveRefusal(move, context) };
    });
  return judged.sort((a, b) => a.name.localeCompare(b.name));
}

type Judged = ReturnType<typeof judgeMoves>[number];

function targetOptions(stage: Stage, { actor, target = "" }: MoveOrder) {
  const others = bystanders(stage, [target]).filter(({ id }) => id !== actor);
  return [{ value: "", label: word("field.noTarget") }, ...optionsByName(others)];
}

/** The choices that one action brings with it. */
export function moveDetails({ id, move, context }: Judged, order: MoveOrder, itemLabel = "item"): Field[] {
  const variants = options(move.variants?.(context) ?? [], move.variantGroup ?? "variant");
  const items = move.onItem ? [] : (move.items?.(context) ?? []).map(({ _id, name }) => ({ value: _id, label: name }));
  const range = move.amount?.(context);
  return [
    ...(variants.length > 0 ? [field("select", "variant", "variant", order.variant, { options: variants })] : []),
    ...(items.length > 0 ? [field("select", "item", itemLabel, order.item, { options: items })] : []),
    ...(range
      ? [{ ...field("number", `amount-${id}`, "amount", range.initial), label: word(`move.${id}.amount`, range) }]
      : []),
  ];
}

/** `fixed` is for an action already chosen by its own button. */
function moveSections(stage: Stage, order: MoveOrder, mode: Mode, fixed: boolean): Section[] {
  const judged = judgeMoves(stage, { ...order, item: fixed ? order.item : undefined }, (move, id) =>
    fixed ? id === order.move : !move.onItem && !move.care,
  );
  const legal = judged.filter(({ refusal }) => fixed || !refusal);
  const chosen = legal.find(({ id }) => id === order.move) ?? legal[0];
  if (!chosen)
    throw new Refusal("illegal", {
      name: stage.find(order.actor)?.name ?? "",
      what: word("action.act"),
      why: judged[0]?.refusal ?? "",
    });
  const { move, context } = chosen;
  const foes = move.threats ? foesOf(stage, context.actor, order.threats) : [];
  const canBoost = !moveRefusal(move, moveContext(stage, move, { ...context.order, superiority: true }));
  const needsGround = !fixed || move.target;

  const fields: (Field | false | undefined)[] = [
    needsGround && field("select", "target", "target", order.target, { options: targetOptions(stage, order) }),
    field("select", "move", "move", chosen.id, {
      options: optionsByName(legal),
      autofocus: true,
    }),
    ...moveDetails(chosen, order),
    needsGround &&
      field("select", "dominance", "dominance", order.dominance, {
        options: options(DOMINANCE_CALLS, "dominanceCall"),
      }),
    canBoost && field("check", "superiority", "superiority", order.superiority),
    foes.length > 0 && field("chips", "threats", "threats", order.threats, { options: foes }),
  ];
  const barred = judged.flatMap(({ name, move: { option }, refusal }) =>
    option && refusal ? `${name}: ${say(refusal)}` : [],
  );
  return [
    { fields: fields.filter((entry): entry is Field => Boolean(entry)) },
    ...situationSections(order.situation, "test", { mode }),
    {
      legend: word("sheet.notPossible"),
      folded: true,
      fields: barred.length > 0 && !fixed ? [field("lines", "barred", "move", barred, { wide: true })] : [],
    },
  ];
}

export function readMoveOrder(given: MoveOrder, entries: Entries): MoveOrder {
  const move = entries.text("move");
  return parseInput(makeMove.schema, {
    actor: given.actor,
    move,
    target: entries.text("target") || undefined,
    variant: entries.text("variant") || undefined,
    item: entries.text("item") || given.item,
    amount: entries.number(`amount-${move}`, "amount", { min: 0, max: 10_000 }),
    dominance: entries.text("dominance") || undefined,
    superiority: entries.has("superiority"),
    threats: entries.all("threats"),
    situation: readSituation(entries),
  });
}

export function previewMove(stage: Stage, order: MoveOrder): string[] {
  const move = stage.rules.moves[order.move];
  if (!move) return [];
  const context = moveContext(stage, move, order);
  const costs = costsOf(move, context);
  const refusal = moveRefusal(move, context);
  return [
    word(move?.hint ?? `move.${order.move}.hint`),
    ...(costs.length > 0 ? [word("sheet.costs", { costs: costs.map((cost) => word(`cost.${cost}`)).join(", ") })] : []),
    ...[refusal, ...[...new Set(costs)].map((cost) => costWarning(context.actor, cost))].flatMap((text) =>
      text ? say(text) : [],
    ),
  ];
}

/** Takes one action, or with no `move` lets the user pick among those that are legal. */
export async function takeAction(actor: CreatureActor, move: string | undefined, given: MoveOptions = {}) {
  const [target] = given.target ? uuidsOf([given.target]) : targeted().filter((id) => id !== actor.uuid);
  const threats = given.threats ? uuidsOf(given.threats) : readGround(actor.uuid, []).threats;
  const item = typeof given.item === "object" ? given.item.id : given.item;
  const order: MoveOrder = parseInput(makeMove.schema, {
    ...given,
    actor: actor.uuid,
    move: move ?? "grapple",
    target,
    threats,
    item,
    situation: situationFrom(given),
  });
  const stage = snapshotStage();
  if (move && (given.skipDialog || !stage.rules.moves[move]?.target)) await rehearse(makeMove, order);

  const mode = modeFrom({ mode: given.mode ?? stealthMode(stage.find(actor.uuid), move) });
  const answer =
    move && given.skipDialog
      ? { order, mode }
      : await Prompt.ask({
          title: `${stage.find(actor.uuid)?.name}: ${word(move ? `move.${move}.name` : "action.act")}`,
          submit: word("action.go"),
          sections: (entries) =>
            moveSections(stage, entries ? readMoveOrder(order, entries) : order, mode, move !== undefined),
          preview: (entries) => previewMove(stage, readMoveOrder(order, entries)),
          async read(entries) {
            await rehearse(makeMove, readMoveOrder(order, entries));
            return { order: readMoveOrder(order, entries), mode: modeNamed(entries.text("mode")) };
          },
        });
  return answer && start(makeMove, answer.order, { mode: answer.mode });
}
