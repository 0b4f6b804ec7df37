import { canUseProperty } from "../../core/basic-traits";
import { hasSpent, spend } from "../../core/economy";
import { atPeace, type Move, why } from "../../core/moves";
import { figureIn } from "../../core/trait-tools";
import { type Creature, has, isDead } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import type { ItemOf } from "../../items";
import { t } from "../../text";
import type { Held, Setup, Trait } from "../../traits";
import type { AmmunitionKind } from "../../vocabulary";

/** What stays in a wound, by the rider that says so. */
const LODGES: Partial<Record<AmmunitionKind, string>> = {
  arrow: "lodgedArrow",
  greatArrow: "lodgedArrow",
  quarrel: "lodgedArrow",
  bullet: "lodgedFragment",
  shell: "buckshot",
};

const LOST_WHEN_SHOT: readonly AmmunitionKind[] = ["pellet", "bullet", "shell"];

export function quiverFor({ items }: Creature, { system }: ItemOf<"weapon">): ItemOf<"ammunition">[] {
  return items.filter(
    (item): item is ItemOf<"ammunition"> => item.type === "ammunition" && item.system.kind === system.ammunition,
  );
}

/** The one named, or else the first that is ready to hand, or else the first with any left. */
function chosenAmmunition({ attacker, item, order }: Setup): ItemOf<"ammunition"> | undefined {
  const stock = quiverFor(attacker, item).filter(({ system }) => system.quantity > 0);
  if (order.ammunition) return stock.find(({ _id }) => _id === order.ammunition);
  return stock.find(({ system }) => system.equipped) ?? stock[0];
}

export function ammunitionTraits(setup: Setup, into: Held[]): void {
  const kind = setup.item.system.ammunition;
  if (kind === "none" || setup.weapon.melee) return;
  into.push({ key: "ammunition", value: kind });
  for (const { key, value } of chosenAmmunition(setup)?.system.properties ?? []) {
    if (!canUseProperty(setup, key)) continue;
    // What both the weapon and its ammunition have counts once, at the better figure.
    const shared = into.find((held) => held.key === key);
    if (!shared) into.push({ key, value });
    else if (figureIn(value) > figureIn(shared.value)) shared.value = value;
  }
}

export const ammunition: Trait = {
  forbids(setup) {
    const { attacker, item } = setup;
    if (has(attacker, "quiverJammed")) return why("unable", { status: t("status.quiverJammed") });
    // Nobody counts the arrows of an NPC that was given none.
    const isCounted = attacker.kind === "character" || quiverFor(attacker, item).length > 0;
    return isCounted && !chosenAmmunition(setup)
      ? why("noAmmunition", { kind: t(`ammunition.${item.system.ammunition}`) })
      : undefined;
  },
  prepare(setup) {
    const { range } = setup.weapon;
    if (chosenAmmunition(setup)?.system.doublesRange)
      setup.weapon.range = { ...range, normal: Math.min(range.long, range.normal * 2) };
  },
  pay(play, setup) {
    const { attacker } = setup;
    if (has(attacker, "quiverSpilled")) {
      play.log?.say(attacker, t("status.quiverSpilled"));
      spend(play, attacker, hasSpent(attacker, "interaction") ? "action" : "interaction");
    }
    const shot = chosenAmmunition(setup);
    if (!shot) return;
    play.addToItem(attacker, shot._id, "quantity", -1, "shot");
    if (!LOST_WHEN_SHOT.includes(shot.system.kind)) play.addToItem(attacker, shot._id, "spent", 1, "shot");
    play.log?.say(attacker, t("ammunition.left", { item: shot.name, count: shot.system.quantity - 1 }), undefined, {
      veiled: shot.name,
    });
  },
  landed(_play, { riders }, kind) {
    const rider = LODGES[kind as AmmunitionKind];
    if (rider) riders.push(rider);
  },
};

export const scattered = ({ items }: Creature) =>
  items.flatMap((item) =>
    (item.type === "ammunition" || item.type === "weapon") && item.system.spent > 0 ? item : [],
  );

/** Every thrown weapon is found again, and a `share` of what was shot. */
export function recoverMissiles(play: Play, creature: Creature, share = 1 / 2): void {
  for (const { _id, name, type, system } of scattered(creature)) {
    const count = type === "weapon" ? system.spent : Math.floor(system.spent * share);
    play.addToItem(creature, _id, "spent", -system.spent, "recovered");
    play.addToItem(creature, _id, "quantity", count, "recovered");
    play.log?.say(creature, t("ammunition.recovered", { item: name, count, of: system.spent }), "good");
  }
}

export const searchField: Procedure<{ actor: string }> = {
  kind: "searchField",
  run(play, { actor }) {
    const creature = play.creature(actor);
    if (scattered(creature).length === 0 || creature.inCombat || isDead(creature)) return;
    const options = [{ id: "search", label: t("move.searchField.name"), hint: t("move.searchField.hint") }];
    if (
      play.choose({ key: "search", actor, label: creature.name, options, optional: true, fallback: "search" }) ===
      "search"
    )
      recoverMissiles(play, creature);
  },
};

export function offerSearch(play: Play, creature: Creature): void {
  if (play.rules.tuning.offersSearch && creature.kind === "character" && scattered(creature).length > 0)
    play.next(searchField, { actor: creature.id });
}

const STONES_AN_HOUR = 10;

export const AMMUNITION_MOVES: Record<string, Move> = {
  searchField: {
    costs: [],
    forbids: ({ actor }) =>
      actor.inCombat ? why("inCombat") : scattered(actor).length === 0 ? why("nothingSpent") : undefined,
    run: (play, { actor }) => recoverMissiles(play, actor),
  },
  recoverThrown: {
    costs: ["bonus"],
    items: ({ actor }) => scattered(actor).filter(({ type }) => type === "weapon"),
    run(play, { actor, item }) {
      if (!item) return;
      play.addToItem(actor, item._id, "spent", -1, "recovered");
      play.addToItem(actor, item._id, "quantity", 1, "recovered");
      play.log?.say(actor, t("gear.pickedUp", { item: item.name }), "good");
    },
  },
  sortQuiver: {
    costs: ["action"],
    forbids: ({ actor }) => (has(actor, "quiverJammed") ? undefined : why("quiverFine")),
    run(play, { actor }) {
      play.removeCondition(actor, "quiverJammed", "released");
      play.log?.say(actor, t("condition.ended", { status: t("status.quiverJammed") }), "good");
    },
  },
  findStones: {
    costs: [],
    onItem: true,
    items: ({ actor }) =>
      actor.items.filter(
        ({ type, system }) =>
          type === "ammunition" && system.kind === "pellet" && system.rarity === "mundane" && system.price.value === 0,
      ),
    forbids: atPeace,
    run(play, { actor, item }) {
      if (item) play.addToItem(actor, item._id, "quantity", STONES_AN_HOUR, "recovered");
      play.log?.say(actor, t("ammunition.found", { count: STONES_AN_HOUR }), "good");
    },
  },
};
