import { itemKey } from "../../catalog";
import type { Creature } from "../../creature";
import { attunedItems, MAX_ATTUNED, switchedAttunement } from "../../inventory/attunement";
import { type GearItem, isGear, itemsOfType } from "../../items";
import { canBeRitual } from "../../powers/plan";
import { t } from "../../text";
import { livingMembers } from "../company";
import { awaitsStudy } from "../crafts/understanding";
import { rollCheck } from "../trial";
import type { Chore, Worker } from "./chore";
import { identify, trueRarity, unidentifiedItems } from "./unidentified";

const IDENTIFY_DCS = { mundane: 10, common: 10, uncommon: 15, rare: 20, veryRare: 20, legendary: 25, artifact: 30 };

const named = (items: readonly GearItem[]) => items.map(({ _id, name }) => ({ id: _id, label: name }));

const awaitingAttunement = ({ stage, actor }: Worker) =>
  actor.items
    .filter(isGear)
    .filter((item) => item.system.attunement === "required" && !awaitsStudy(stage.rules, actor, item));

export const attune: Chore<Worker> = {
  applies: ({ actor }) => attunedItems(actor).length < MAX_ATTUNED,
  variants: (who) => named(awaitingAttunement(who)),
  run(play, who, id) {
    const { actor } = who;
    const item = awaitingAttunement(who).find(({ _id }) => _id === id);
    if (!item) return;
    play.patchItem(actor, id, { attunement: switchedAttunement(actor, item) }, "camp");
    play.log?.say(actor, t("camp.attuned", { item: item.name }), "good");
  },
};

export const hasRitual = (actor: Creature) =>
  itemsOfType(actor, "spell").some((spell) => itemKey(spell) === "identify" && canBeRitual(actor, spell));

/** What any of the party carries can be handed round the fire. */
function puzzles({ stage, actor, party }: Worker) {
  const owners = party ? [party, ...livingMembers(stage, party)] : [actor];
  return owners.flatMap((owner) => unidentifiedItems(owner).map((item) => ({ owner, item })));
}

export const identifyItem: Chore<Worker> = {
  applies: ({ actor }) => actor.system.skills.arc.value >= 1 || hasRitual(actor),
  variants: (who) => named(puzzles(who).map(({ item }) => item)),
  isWise: () => true,
  run(play, who, id) {
    const { actor } = who;
    const { owner, item } = puzzles(who).find((puzzle) => puzzle.item._id === id) ?? {};
    if (!owner || !item) return;
    const purpose = t("chore.identify.on", { what: item.name });
    // The DC would give the rarity away, so the card does not show it.
    const passes = () => rollCheck(play, actor, purpose, [{ skill: "arc" }]).total >= IDENTIFY_DCS[trueRarity(item)];
    if (hasRitual(actor)) play.log?.say(actor, t("camp.castsIdentify"));
    if (hasRitual(actor) || passes()) identify(play, owner, item);
    else play.log?.say(actor, t("camp.unidentified", { item: item.name }), "bad");
  },
};
