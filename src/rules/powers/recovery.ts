import { levelFor } from "../advancement/classes";
import { boonListing } from "../boons/circumstances";
import { rung } from "../boons/vocabulary";
import { itemKey } from "../catalog";
import { isOvernight, type Rest } from "../core/rest";
import type { Creature } from "../creature";
import { parseFormula, rollFormula } from "../dice/formula";
import type { Play, Procedure } from "../engine/play";
import type { UsableItem } from "../items";
import { t, unlessRefused } from "../text";
import { type Limit, RECOVERIES, SLOT_KEYS, type SlotKey } from "./data";
import { powersOf } from "./limit";

type Recovery = Limit["per"];

const spentOnes = (creature: Creature, kinds: readonly Recovery[]) =>
  powersOf(creature).filter(({ system }) => system.used > 0 && kinds.includes(system.limit.per));

function regain(play: Play, creature: Creature, item: UsableItem, key: string, reason: string): void {
  const { used, limit } = item.system;
  const level = levelFor(creature, item);
  const formula = limit.regains
    ? unlessRefused(() => parseFormula(rung(limit.regains, level), creature, { level }))
    : undefined;
  const ask = { key: `regain ${creature.id} ${item._id} ${key}`, actor: creature.id, label: item.name };
  play.addToItem(
    creature,
    item._id,
    "used",
    -Math.min(used, Math.max(0, formula ? rollFormula(play, formula, ask).total : used)),
    reason,
  );
}

/** Among a rest's notes, it keeps spell slots from coming back. */
export const NO_SLOTS = "noSlots";

export function recoverInRest(play: Play, creature: Creature, { kind, day, notes }: Rest): void {
  if (kind === "breather") return;
  const isQuick = (item: UsableItem) =>
    !["long", "day"].includes(item.system.limit.per) || boonListing(creature, "shortRecovery", itemKey(item));
  const items = spentOnes(creature, RECOVERIES.slice(1)).filter((item) => isOvernight(kind) || isQuick(item));
  for (const item of items) regain(play, creature, item, String(day), "rest");
  const owed = (key: SlotKey) =>
    play.rules.on.slotsWithheld.reduce((left, hook) => left - hook(creature, key), creature.system.spells[key].spent);
  const slots = (isOvernight(kind) ? SLOT_KEYS : (["pact"] as const)).filter(
    (key) => owed(key) > 0 && !notes.has(NO_SLOTS),
  );
  for (const key of slots) play.add(creature, key, -owed(key), "rest");
  if (slots.length > 0) play.log?.say(creature, t(isOvernight(kind) ? "power.slotsBack" : "power.pactBack"), "good");
  if (items.length > 0)
    play.log?.say(creature, t("power.usesBack", { names: items.map(({ name }) => name).join(", ") }), "good", {
      veiled: t(`rest.${kind}`),
    });
}

const RECHARGES = ["recharge4", "recharge5", "recharge6"] as const;

export const recharge: Procedure<{ actor: string }> = {
  kind: "recharge",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    for (const item of spentOnes(creature, ["turn"])) regain(play, creature, item, "", "turn");
    for (const item of spentOnes(creature, RECHARGES)) {
      const total = play.rollTotal({ key: `recharge${item._id}`, actor, label: item.name, count: 1, faces: 6 });
      const isBack = total >= Number(item.system.limit.per.at(-1));
      if (isBack) regain(play, creature, item, "", "turn");
      // Whether a monster has its breath back is for its owner to know.
      play.log?.say(creature, t(isBack ? "power.recharged" : "power.notRecharged", { name: item.name }), "aside", {
        total,
        hidden: creature.kind === "npc",
      });
    }
  },
};

export function scheduleRecharge(play: Play, creature: Creature): void {
  if (spentOnes(creature, ["turn", ...RECHARGES]).length > 0) play.next(recharge, { actor: creature.id });
}
