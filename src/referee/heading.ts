import { ICONS, iconPath } from "../icons";
import type { Heading } from "../models/messages";
import { type Action, actorOf } from "../rules/engine/action";
import type { Stage } from "../rules/engine/play";
import { findActor } from "./actors";

const ACTION_ICONS: Record<string, string> = {
  test: ICONS.roll,
  groupCheck: ICONS.roll,
  rollInitiative: ICONS.turn,
  declareAttack: ICONS.unarmed,
  makeMove: ICONS.action,
  inspire: ICONS.inspiration,
  grantInspiration: ICONS.inspiration,
  directDamage: ICONS.damage,
  ownDamage: ICONS.damage,
  proposedDamage: ICONS.damage,
  deathSave: ICONS.dying,
  tendDying: ICONS.stable,
  stopBleeding: ICONS.stable,
  resolveInjuries: ICONS.injury,
  countdown: ICONS.doomed,
  partyRest: ICONS.rest,
  ownRest: ICONS.rest,
  catchUp: ICONS.turn,
  moveOnBoard: ICONS.zones,
  hideFrom: ICONS.hiding,
  loot: ICONS.loot,
  lootOwn: ICONS.loot,
  askToLoot: ICONS.loot,
  handOver: ICONS.equipment,
  stackItems: ICONS.equipment,
  splitCoins: ICONS.coins,
  learnSubskill: ICONS.training,
  personalityCheck: ICONS.personality,
  makeContact: ICONS.contact,
  socialize: ICONS.contact,
  rollReaction: ICONS.contact,
  makeRequest: ICONS.contact,
  testMorale: ICONS.frightened,
  inflictMadness: ICONS.stressed,
};

export function headingFor(action: Action, input: object, stage: Stage): Heading {
  const item = "item" in input ? findActor(actorOf(input) ?? "")?.items.get(String(input.item)) : undefined;
  return {
    title: action.title(input, stage),
    icon:
      item?.img ??
      (action.worksOn && findActor(action.worksOn(input))?.img) ??
      iconPath(ICONS[action.icon as keyof typeof ICONS] ?? ACTION_ICONS[action.kind] ?? ICONS.edit),
  };
}
