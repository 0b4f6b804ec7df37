import { appearanceOf, type CreatureActor, findActor, isOnPartySide } from "../../referee/actors";
import { start } from "../../referee/requests";
import { isCondition } from "../../rules/core/conditions";
import { stepGauge } from "../../rules/core/gauges";
import { switchCondition } from "../../rules/core/switch-condition";
import { trackTurn } from "../../rules/core/track-turn";
import { parseInput } from "../../rules/engine/action";
import type { AnyItem } from "../../rules/items";
import { removeEntry } from "../../rules/modules/edit-by-hand";
import type { Ability, Skill } from "../../rules/vocabulary";
import { word } from "../../words";
import { askCare } from "../dialogs/care-dialog";
import { askDamage } from "../dialogs/damage-dialog";
import { askCondition, askEntry } from "../dialogs/edit-dialogs";
import { takeAction } from "../dialogs/move-dialog";
import { optionsFrom } from "../dialogs/situation";
import { discard } from "../inventory/arranging";
import { takeOffer } from "../offers";
import { targetedFriends } from "../targets";
import { type Click, requireItem } from "./tab";
import { SHEET_PARTS } from "./tabs/index";

/** From one's own sheet, the targeted friend if it is still in view. */
function patientFor(actor: CreatureActor): CreatureActor {
  const target = actor.isOwner ? findActor(targetedFriends(isOnPartySide(actor))[0] ?? "") : undefined;
  return target && (target.isOwner || !appearanceOf(target).hidden) ? target : actor;
}

/** What each button does. */
export const CLICKS: Record<string, (click: Click) => unknown> = {
  ...Object.assign({}, ...SHEET_PARTS.map(({ clicks }) => clicks)),
  rollCheck: ({ actor, data, event }) => actor.rollAbilityCheck(data.key as Ability, optionsFrom(event)),
  rollSave: ({ actor, data, event }) => actor.rollSavingThrow(data.key as Ability, optionsFrom(event)),
  rollSkill: ({ actor, data, event }) => actor.rollSkill(data.key as Skill, optionsFrom(event)),
  useItem: (click) => requireItem(click).use(optionsFrom(click.event)),
  openItem: (click) => requireItem(click).sheet?.render(true),
  deleteItem: (click) => discard(click.actor, requireItem(click)),
  damage: ({ actor }) => askDamage([actor.uuid]),
  fall: async ({ actor }) => (await import("../dialogs/fall-dialog")).askFall(actor),
  activities: ({ actor }) => actor.undertake(),
  addEntry: ({ actor }) => askEntry(actor),
  addCondition: ({ actor }) => askCondition(actor),
  endCondition: ({ actor, data }) =>
    isCondition(data.key ?? "")
      ? actor.toggleStatusEffect(data.key ?? "", { active: false })
      : start(switchCondition, { actor: actor.uuid, key: data.key ?? "", id: data.entry, on: false }, { mode: "gm" }),
  unarmed: ({ actor, event }) => actor.strikeUnarmed(optionsFrom(event)),
  reload: (click) =>
    takeAction(click.actor, "reload", {
      ...optionsFrom(click.event),
      item: requireItem(click).id ?? undefined,
      skipDialog: true,
    }),
  rest: ({ actor }) => actor.rest(),
  treat: ({ actor, item, data, event }) =>
    askCare(data.key ? actor : patientFor(actor), data.key, {
      ...(data.key && optionsFrom(event)),
      item: item?.id ?? undefined,
      from: actor,
    }),
  act: ({ actor }) => actor.takeAction(),
  trackTurn: ({ actor, data }) =>
    start(trackTurn, parseInput(trackTurn.schema, { actor: actor.uuid, cost: data.key, spent: data.spent !== "true" })),
  stepGauge({ actor, data }) {
    const [counter, by] = (data.key ?? "").split(" ");
    return start(stepGauge, parseInput(stepGauge.schema, { actor: actor.uuid, counter, by: Number(by) }), {
      mode: "gm",
    });
  },
  makeCrowd: async ({ actor }) => (await import("../hordes/open")).open(actor),
  removeEntry: ({ actor, data }) =>
    start(removeEntry, parseInput(removeEntry.schema, { actor: actor.uuid, list: data.list, id: data.key })),
  offer: ({ actor, data, event }) => takeOffer(data.key ?? "", actor, event),
  async createItem({ actor, data }) {
    const type = data.key as AnyItem["type"];
    const system = type === "weapon" ? { equipped: true } : {};
    const [item] = await actor.createEmbeddedDocuments("Item", [{ type, name: word(`sheet.new.${type}`), system }]);
    await item?.sheet?.render(true);
  },
};
