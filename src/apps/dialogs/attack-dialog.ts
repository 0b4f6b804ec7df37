import { readGround } from "../../foundry/ground";
import { modeNamed } from "../../foundry/visibility";
import type { CreatureActor } from "../../referee/actors";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { type AttackOrder, declareAttack } from "../../rules/core/attack";
import { isEngaged } from "../../rules/core/engaged";
import { parseInput } from "../../rules/engine/action";
import { Refusal } from "../../rules/text";
import { say, word } from "../../words";
import { type Target, targeted, uuidsOf } from "../targets";
import { attackSections, hasAnyWay, readOrder } from "./attack-fields";
import { previewAttack } from "./attack-preview";
import { Prompt } from "./prompt";
import { modeFrom, type RollOptions, situationFrom } from "./situation";

export type AttackOptions = RollOptions &
  Partial<Omit<AttackOrder, "actor" | "item" | "targets" | "situation">> & { targets?: Target[] };

/** What the caller says about the ground beats what the canvas shows. */
function groundFor(actor: string, targets: string[], { distance, cover, flanking, allyBeside }: AttackOptions) {
  const { ground = [], threats } = readGround(actor, targets);
  const stated = {
    ...(distance !== undefined && { distance }),
    ...(cover && { cover }),
    ...(flanking !== undefined && { flanking }),
    ...(allyBeside !== undefined && { allyBeside }),
  };
  return {
    threats,
    allyBeside: ground.length === 0 && isEngaged(snapshotStage(), actor, targets[0] ?? ""),
    ground: ground.map((seen) => ({ ...seen, ...stated })),
  };
}

/** `item` is the id of a weapon or a shield, or "unarmed". */
export async function attackWith(actor: CreatureActor, item: string, options: AttackOptions) {
  const targets = options.targets ? uuidsOf(options.targets) : targeted();
  const situation = situationFrom(options);
  const given: AttackOrder = parseInput(declareAttack.schema, {
    ...groundFor(actor.uuid, targets, options),
    ...options,
    actor: actor.uuid,
    item,
    targets,
    situation,
  });
  const stage = snapshotStage();
  if (targets.length === 0) throw new Refusal("noTarget");
  // Where nothing in the dialog could make the attack legal, the reason comes in its place.
  if (options.skipDialog || !hasAnyWay(stage, given)) await rehearse(declareAttack, given);

  const answer = options.skipDialog
    ? { order: given, mode: modeFrom(options) }
    : await Prompt.ask({
        title: `${stage.find(actor.uuid)?.name}: ${say(declareAttack.title(given, stage))}`,
        submit: word("action.attack"),
        sections: (entries) => attackSections(stage, entries ? readOrder(given, entries) : given, modeFrom(options)),
        preview: (entries) => previewAttack(stage, readOrder(given, entries)),
        async read(entries) {
          const order = readOrder(given, entries);
          await rehearse(declareAttack, order);
          return { order, mode: modeNamed(entries.text("mode")) };
        },
      });
  if (!answer || !Hooks.call("gritAndGlory.preAttack", actor.items.get(item) ?? null, answer.order)) return null;
  return start(declareAttack, answer.order, { mode: answer.mode });
}
