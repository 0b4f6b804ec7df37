import { attempt, fixedDc } from "../../core/contest";
import { type Move, type MoveContext, why } from "../../core/moves";
import { type Creature, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { proficiencyPart } from "../../figures";
import type { ItemOf } from "../../items";
import { type Phrase, t } from "../../text";
import type { KitKind } from "../../vocabulary";

export interface Supply {
  owner: Creature;
  kit: ItemOf<"kit">;
}

/** The first kit of these kinds with enough left: the healer's own, or else the patient's. A surgeon's kit takes Medicine. */
export function findKit({ actor, target }: MoveContext, kinds: readonly KitKind[], uses = 1): Supply | undefined {
  for (const kind of kinds.filter((other) => other !== "surgeon" || actor.system.skills.med.value > 0)) {
    for (const owner of [actor, target]) {
      const kit = owner.items.find(
        (item): item is ItemOf<"kit"> => item.type === "kit" && item.system.kind === kind && item.system.uses >= uses,
      );
      if (kit) return { owner, kit };
    }
  }
  return undefined;
}

export function lacksKit(context: MoveContext, kinds: readonly KitKind[], uses = 1): Phrase | undefined {
  return findKit(context, kinds, uses) ? undefined : why("noKit", { kit: t(`kit.${kinds[0]}`), uses });
}

export function useKit(play: Play, context: MoveContext, kinds: readonly KitKind[], uses = 1): Supply | undefined {
  const supply = findKit(context, kinds, uses);
  if (!supply) return undefined;
  const { owner, kit } = supply;
  play.addToItem(owner, kit._id, "uses", -uses, "treatment");
  play.log?.say(owner, t("kit.used", { item: kit.name, count: kit.system.uses - uses }), "aside", { veiled: kit.name });
  return supply;
}

export const isAlive = ({ target }: MoveContext) => (isDead(target) ? why("patientDead") : undefined);
export const atPeace = ({ actor, target }: MoveContext) =>
  actor.inCombat || target.inCombat ? why("inCombat") : undefined;

/** A Medicine check against a DC that the healer knows. With herbs, the kit's own proficiency serves where Medicine is lacking. */
export function medicine(play: Play, context: MoveContext, dc: number, { edges = [] as Edge[], herbal = false } = {}) {
  const { actor } = context;
  const knowsHerbs = herbal && actor.system.skills.med.value === 0 && actor.system.traits.tools.includes("herbalist");
  const bonus = knowsHerbs ? [proficiencyPart(actor)] : [];
  const label = t("roll.against", { test: t("skill.med"), dc });
  return attempt(play, { ...context, target: actor, bonus }, { using: ["med"], edges, label }, fixedDc(dc));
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
    run(play, context) {
      const { actor, item, amount } = context;
      if (item && attempt(play, context, { using: ["nat"] }, fixedDc(amount)).success)
        play.addToItem(actor, item._id, "uses", 1, "recovered");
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
