import { activeRules } from "../../../active-rules";
import { currentRoster, viewOf } from "../../../referee/actors";
import { start } from "../../../referee/requests";
import { roomOf } from "../../../rules/inventory/arrangement";
import { switchedAttunement } from "../../../rules/inventory/attunement";
import { isBelonging } from "../../../rules/inventory/bulk";
import { stackItems } from "../../../rules/inventory/giving";
import { likeItems } from "../../../rules/inventory/stacks";
import { GEAR_TYPES } from "../../../rules/items";
import { awaitsStudy } from "../../../rules/world/crafts/understanding";
import { word } from "../../../words";
import { takeAction } from "../../dialogs/move-dialog";
import { optionsFrom } from "../../dialogs/situation";
import { requireBelonging, takeIn, tidyUp } from "../../inventory/arranging";
import { dropGear } from "../../inventory/dropping";
import { gearPanels } from "../../inventory/gear-rows";
import { loadContext, meters } from "../../inventory/load-context";
import { purseContext } from "../../inventory/purse";
import { type Click, requireItem, type SheetTab } from "../tab";

const giving = () => import("../../inventory/giving");
const listedWhole = new Set<string>();

const gearOf = ({ actor, item }: Click) => requireBelonging(actor, item?.id);

const FEATS = ["liftOverhead", "deadlift", "pushOrPull", "exceedLimits", "endureLoad"];

export const gearTab: SheetTab = {
  id: "gear",
  context(actor, creature, pictures) {
    const { tuning, moves } = activeRules();
    // Slots go by the stored order, as they do for the referee, whatever order the sheet lists them in.
    const room = roomOf(viewOf(actor), tuning);
    return {
      purse: purseContext(actor, room),
      load: loadContext(creature, room),
      meters: meters(creature, room),
      feats: FEATS.filter((id) => moves[id]).map((id) => ({
        id,
        label: word(`move.${id}.name`),
        hint: word(`move.${id}.hint`),
      })),
      panels: gearPanels(
        { ...creature, inCombat: currentRoster().has(actor.uuid) },
        room,
        pictures,
        listedWhole.has(actor.uuid),
      ),
      types: GEAR_TYPES.map((type) => ({ type, label: word(`carry.type.${type}`), add: word(`sheet.new.${type}`) })),
      tidies: room.slotted || room.holds.size > 0,
      stacks: likeItems(creature.items.filter(isBelonging)).length > 0,
      words: Object.fromEntries(
        [
          "carry.move",
          "carry.give",
          "carry.use",
          "carry.attune",
          "carry.digOut",
          "field.quantity",
          "action.delete",
          "sheet.pounds",
        ].map((key) => [key.split(".")[1], word(key)]),
      ),
    };
  },
  clicks: {
    useWeaponPower: (click) => requireItem(click).use({ ...optionsFrom(click.event), power: true }),
    showAllGear({ actor }) {
      listedWhole.add(actor.uuid);
      actor.render();
    },
    findGear: async ({ actor }) => (await import("../../browse/search-window")).openFor(actor),
    moveItem: async (click) => (await import("../../inventory/move-dialog")).askMove(click.actor, gearOf(click)),
    giveItem: async (click) => (await giving()).askToGive(click.actor, gearOf(click)),
    giveCoins: async ({ actor }) => (await giving()).askToGiveCoins(actor),
    splitCoins: async ({ actor }) => (await giving()).askToSplitCoins(actor),
    tidyGear: ({ actor }) => tidyUp(actor),
    stackGear: ({ actor }) => start(stackItems, { actor: actor.uuid }),
    digOutItem: (click) => takeAction(click.actor, "digOutItem", { item: gearOf(click)._id, skipDialog: true }),
    featOfStrength: ({ actor, data }) => takeAction(actor, data.key),
    attuneItem: (click) =>
      awaitsStudy(activeRules(), viewOf(click.actor), gearOf(click))
        ? click.actor.undertake("studyItem", { choices: { magicItem: gearOf(click)._id }, skipDialog: true })
        : requireItem(click).update({ system: { attunement: switchedAttunement(viewOf(click.actor), gearOf(click)) } }),
    async unpackItem(click) {
      await takeIn(click.actor, gearOf(click));
      await requireItem(click).delete();
    },
  },
  drop: dropGear,
};
