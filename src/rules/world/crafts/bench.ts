import { why } from "../../core/moves";
import { worthOf } from "../../core/tools";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { blankEquipmentData, type EquipmentData } from "../../inventory/data";
import type { GearItem, ItemOf } from "../../items";
import { toolRank } from "../../persona/tool-training";
import { type Phrase, type Text, t } from "../../text";
import type { Tool } from "../../vocabulary";
import type { Doing, Input } from "../activity";
import { describeCopper, pay, SP } from "../money";
import { settlementOf } from "../settlement";
import { type Approach, rollCheck, type Terms } from "../trial";
import { craftOn } from "./data";

export const flagInput = (name: string, applies?: Input["applies"]): Input => ({ name, kind: "flag", applies });

/** A share of what an item costs without any magic. */
export const copperOf = ({ system }: GearItem, share = 1): number => worthOf(system, share * SP);

export const isMasterwork = (item: GearItem): boolean =>
  craftOn(item).grade > 0 || ("masterwork" in item.system && item.system.masterwork > 0);

export function toolFor(item: GearItem): Tool {
  if (item.type === "armor") return item.system.frame === "jack" ? "leatherworker" : "smith";
  if (item.type !== "weapon") return "tinker";
  const { material, ranged, ammunition, group } = item.system;
  return material === "wood" || (ranged && ammunition !== "none" && group !== "firearm") ? "woodcarver" : "smith";
}

export const untrained = (actor: Creature, tool: Tool): Phrase | undefined =>
  toolRank(actor, tool) > 0 ? undefined : why("needsTraining", { what: t(`tool.${tool}`) });

export const unlearned = (actor: Creature): Phrase | undefined =>
  actor.system.skills.arc.value >= 1 ? undefined : why("needsTraining", { what: t("skill.arc") });

/** Where one with no party is, only the table knows. */
export const outOfTown = ({ party }: Doing): Phrase | undefined =>
  party && !settlementOf(party) ? why("noWorkshop") : undefined;

/** The party's purse pays what the doer's cannot. */
export function spend(play: Play, { actor, party }: Doing, copper: number): void {
  pay(play, party && party.id !== actor.id ? [actor, party] : actor, copper, "spent");
}

export const costLine = (copper: number): Text => t("crafts.costs", { price: describeCopper(copper) });

export function spendAndSay(play: Play, doing: Doing, copper: number): void {
  spend(play, doing, copper);
  if (copper > 0) play.log?.say(doing.actor, t("crafts.paid", { price: describeCopper(copper) }));
}

/** Each of the ways must succeed in turn. A failed one is tried again, until more than `spare` have failed in all. */
export function passesAll(
  play: Play,
  actor: Creature,
  purpose: Text,
  ways: readonly Approach[],
  terms: Terms & { dc: number },
  spare = 0,
): boolean {
  let [passed, failed] = [0, 0];
  for (let way = ways[0]; way && failed <= spare; way = ways[passed]) {
    const roll = passed + failed;
    if (rollCheck(play, actor, purpose, [way], { ...terms, key: `craft${roll}`, press: roll === 0 }).margin >= 0)
      passed++;
    else failed++;
  }
  return passed === ways.length;
}

export const edgeIf = (holds: unknown, label: Text) => (holds ? [{ label, sign: 1 } as const] : []);

export function equipment(name: string, fields: Partial<EquipmentData>): ItemOf<"equipment"> {
  return { _id: "", name, type: "equipment", system: { ...blankEquipmentData(), ...fields } };
}
