import { rollTest, sayVerdict } from "../../core/check";
import { atPeace, type Move, type MoveContext, refusalOfMove, why } from "../../core/moves";
import type { Creature } from "../../creature";
import { succeeds } from "../../dice/margin";
import type { Play } from "../../engine/play";
import type { ItemOf } from "../../items";
import { type Phrase, t } from "../../text";
import type { KitKind } from "../../vocabulary";
import { herbLore } from "./treatment";

interface Supply {
  owner: Creature;
  kit: ItemOf<"kit">;
}

/** The first kit of these kinds with enough left: the healer's own, or else an ally's. A surgeon's kit takes Medicine. */
export function findKit({ actor, target }: MoveContext, kinds: readonly KitKind[], uses = 1): Supply | undefined {
  for (const kind of kinds.filter((other) => other !== "surgeon" || actor.system.skills.med.value > 0)) {
    for (const owner of actor.kind === target.kind ? [actor, target] : [actor]) {
      const kit = owner.items.find(
        (item): item is ItemOf<"kit"> => item.type === "kit" && item.system.kind === kind && item.system.uses >= uses,
      );
      if (kit) return { owner, kit };
    }
  }
  return undefined;
}

const noKit = (kinds: readonly KitKind[], uses: number) => why("noKit", { kit: t(`kit.${kinds[0]}`), uses });

export function lacksKit(context: MoveContext, kinds: readonly KitKind[], uses = 1): Phrase | undefined {
  return findKit(context, kinds, uses) ? undefined : noKit(kinds, uses);
}

export function useKit(play: Play, context: MoveContext, kinds: readonly KitKind[], uses = 1): void {
  const supply = findKit(context, kinds, uses);
  if (!supply) throw refusalOfMove(context, noKit(kinds, uses));
  const { owner, kit } = supply;
  play.addToItem(owner, kit._id, "uses", -uses, "treatment");
  play.log?.say(owner, t("kit.used", { item: kit.name, count: kit.system.uses - uses }), "aside", { veiled: kit.name });
}

const lowKits =
  (kind: KitKind) =>
  ({ actor }: MoveContext) =>
    actor.items.filter(({ type, system }) => type === "kit" && system.kind === kind && system.uses < system.maxUses);

export const REFILLS: Record<string, Move> = {
  /** `amount` is the DC, which the GM sets by how scarce herbs are. */
  gatherHerbs: {
    costs: [],
    onItem: true,
    items: lowKits("herbalist"),
    amount: () => ({ min: 1, max: 40, initial: 15 }),
    forbids: atPeace,
    run(play, { actor, item, amount: dc, order }) {
      if (item?.type !== "kit") return;
      const test = t("skill.nat");
      const roll = rollTest(
        play,
        { kind: "check", creature: actor, ability: "wis", skill: "nat" },
        { situation: order.situation, parts: herbLore(actor, "nat") },
      );
      const isFound = succeeds(roll, dc);
      sayVerdict(play, actor, roll, { test, dc, success: isFound });
      if (!isFound) return;
      play.addToItem(actor, item._id, "uses", 1, "recovered");
      play.log?.say(actor, t("kit.used", { item: item.name, count: item.system.uses + 1 }), "aside", {
        veiled: item.name,
      });
    },
  },
  restockKit: {
    costs: [],
    onItem: true,
    items: lowKits("surgeon"),
    forbids: atPeace,
    run(play, { actor, item }) {
      if (item?.type !== "kit") return;
      play.addToItem(actor, item._id, "uses", item.system.maxUses - item.system.uses, "recovered");
      play.log?.say(actor, t("kit.restocked", { item: item.name }), "good");
    },
  },
};
