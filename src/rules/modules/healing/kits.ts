import { rollTest, sayVerdict } from "../../core/check";
import { attempt, fixedDc } from "../../core/contest";
import { atPeace, type Move, type MoveContext, moveName, why } from "../../core/moves";
import { type Creature, has, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { proficiencyPart } from "../../figures";
import type { ItemOf } from "../../items";
import { type Part, type Phrase, Refusal, t } from "../../text";
import type { KitKind, Skill } from "../../vocabulary";

export interface Supply {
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

const refused = ({ actor, order }: MoveContext, reason: Phrase) =>
  new Refusal("illegal", { name: actor.name, what: moveName(order.move), why: reason });

export function lacksKit(context: MoveContext, kinds: readonly KitKind[], uses = 1): Phrase | undefined {
  return findKit(context, kinds, uses) ? undefined : noKit(kinds, uses);
}

export function useKit(play: Play, context: MoveContext, kinds: readonly KitKind[], uses = 1): void {
  const supply = findKit(context, kinds, uses);
  if (!supply) throw refused(context, noKit(kinds, uses));
  const { owner, kit } = supply;
  play.addToItem(owner, kit._id, "uses", -uses, "treatment");
  play.log?.say(owner, t("kit.used", { item: kit.name, count: kit.system.uses - uses }), "aside", { veiled: kit.name });
}

/** A treatment's roll can stay open while the patient dies, recovers or is treated by another, so it is judged again. */
export function rechecked(moves: Record<string, Move>): Record<string, Move> {
  const recheck = (move: Move): Move => ({
    ...move,
    run(play, context) {
      const reason = move.forbids?.(context);
      if (reason) throw refused(context, reason);
      move.run(play, context);
    },
  });
  return Object.fromEntries(Object.entries(moves).map(([id, move]) => [id, recheck(move)]));
}

export const isAlive = ({ target }: MoveContext) => (isDead(target) ? why("patientDead") : undefined);

/** The mark that a treatment leaves until its patient's next night of rest. */
export const triedAlready = ({ target }: MoveContext, key: string) =>
  has(target, key) ? why("triedAlready") : undefined;
export const noteTry = (play: Play, patient: Creature, key: string) =>
  play.addCondition(patient, key, "treatment", { untilRest: true });

/** With herbs, proficiency with the kit serves where the skill is lacking. */
function herbLore(actor: Creature, skill: Skill): Part[] {
  const { skills, traits } = actor.system;
  return skills[skill].value === 0 && traits.tools.includes("herbalist") ? [proficiencyPart(actor)] : [];
}

/** A Medicine check against a DC that the healer knows. */
export function medicine(play: Play, context: MoveContext, dc: number, { edges = [] as Edge[], herbal = false } = {}) {
  const { actor } = context;
  const bonus = herbal ? herbLore(actor, "med") : [];
  const label = t("roll.against", { test: t("skill.med"), dc });
  return attempt(
    play,
    { ...context, target: actor, bonus },
    { using: ["med"], edges, label, on: context.target },
    fixedDc(dc),
  );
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
      const isFound = !roll.fails && roll.total >= dc;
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
