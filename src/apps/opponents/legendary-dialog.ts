import { placeArea } from "../../foundry/area";
import { readGround } from "../../foundry/ground";
import { modeNamed } from "../../foundry/visibility";
import type { CreatureActor } from "../../referee/actors";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { legendaryAction } from "../../rules/opponents/legendary-actions";
import { powerOrder, sketchPower } from "../../rules/powers/plan";
import { Refusal } from "../../rules/text";
import { word } from "../../words";
import { Prompt } from "../dialogs/prompt";
import { modeFrom, optionsFrom } from "../dialogs/situation";
import { describePower } from "../powers/describe";
import { powerSections, readPowerOrder } from "../powers/power-fields";
import { targeted } from "../targets";

/** Asks whom it is aimed at, unless it is aimed at nobody. */
export async function takeLegendaryAction(actor: CreatureActor, id: string, event: Event): Promise<unknown> {
  const stage = snapshotStage();
  const user = stage.find(actor.uuid);
  if (!user) throw new Refusal("missingCreature");
  const { item, strikes } = sketchPower(stage, powerOrder(user, id));
  const { target, area, range } = item.system.power;
  const placed = target === "area" ? await placeArea(actor, item.name, area, range) : undefined;
  if (placed === null) return null;
  const targets = (placed?.targets ?? targeted()).filter((other) => other !== user.id);
  const order = powerOrder(user, id, { targets, ...readGround(user.id, targets) });
  const options = optionsFrom(event);
  const mode = modeFrom(options);
  const isAimed = strikes.length > 0 || target === "area" || target === "creatures";
  const answer =
    options.skipDialog || !isAimed
      ? { order, mode }
      : await Prompt.ask({
          title: `${user.name}: ${item.name}`,
          submit: word("power.useButton"),
          sections: (entries) => powerSections(stage, entries ? readPowerOrder(order, entries) : order, targets, mode),
          preview: () => [item.system.description, describePower(user, item)].filter(Boolean),
          async read(entries) {
            const chosen = readPowerOrder(order, entries);
            await rehearse(legendaryAction, chosen);
            return { order: chosen, mode: modeNamed(entries.text("mode")) };
          },
        });
  return answer && start(legendaryAction, answer.order, { mode: answer.mode });
}
