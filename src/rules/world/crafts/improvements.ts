import { takeDamage } from "../../core/damage";
import { wornPieces } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import { findAll } from "../../engine/find";
import { type GearItem, itemsOfType } from "../../items";
import type { Points } from "../../points";
import { type Phrase, t } from "../../text";
import type { Trait } from "../../traits";
import { rollAmount } from "../trial";
import { changeCraft, craftOn, isImproved } from "./data";
import { toolOf } from "./tools";

/** In points. The price of Far-reaching is lost from the book, and is ours. */
export const WEAPON_IMPROVEMENTS = {
  durable: 0.5,
  silverAlloy: 0.5,
  coldIron: 0.5,
  farReaching: 1,
  keen: 1.25,
  weighted: 1.25,
  viciousMake: 2,
};
export const ARMOR_IMPROVEMENTS = {
  exotic: 0.5,
  fanciful: 0.5,
  wicked: 0.5,
  lightened: 1,
  hardened: 1.5,
  flexibleMake: 1.5,
};

export const improvementName = (id: string): Phrase => t(`field.${id}`);

/** Of a piece whose stored weight is still a plain one's. */
export const improvedWeight = (item: GearItem): number =>
  item.system.weight * (isImproved(item, "lightened") ? 0.75 : 1) + (isImproved(item, "wicked") ? 10 : 0);

const FARTHER = 1.15;

export const IMPROVEMENT_TRAITS: Record<string, Trait> = {
  improved: {
    prepare({ item, weapon }) {
      if (isImproved(item, "keen")) weapon.toHit = [...weapon.toHit, { label: improvementName("keen"), value: 1 }];
      if (isImproved(item, "weighted"))
        weapon.damage[0]?.bonuses.push({ label: improvementName("weighted"), value: 1 });
      if (isImproved(item, "silverAlloy")) weapon.silvered = true;
      if (isImproved(item, "viciousMake") && (weapon.criticalFrom?.value ?? 20) > 19)
        weapon.criticalFrom = { name: improvementName("viciousMake"), value: 19 };
      if (isImproved(item, "farReaching")) {
        const { normal, long } = weapon.range;
        weapon.range = { normal: Math.round(normal * FARTHER), long: Math.round(long * FARTHER) };
      }
    },
  },
  /** The value is the alloy. */
  alloyed: {
    landed(play, landing, alloy) {
      const [own, ...others] = landing.terms;
      const type = play.stage.find(landing.swing.target)?.system.details.type.value;
      if (own && (type === "fiend" || type === (alloy === "coldIron" ? "fey" : "undead")))
        landing.terms = [{ ...own, bonuses: [...own.bonuses, { label: improvementName(alloy), value: 1 }] }, ...others];
    },
  },
};

const wears = (creature: Creature, improvement: string) =>
  wornPieces(creature).some((piece) => isImproved(piece, improvement));

const HARDENED_AGAINST = ["bludgeoning", "piercing", "slashing", "acid", "cold", "fire", "lightning", "thunder"];

export const IMPROVEMENT_HOOKS: Partial<Points> = {
  attackTraits({ item }, into) {
    if (craftOn(item).improvements.length > 0) into.push({ key: "improved", value: "" });
    const alloy = ["silverAlloy", "coldIron"].find((id) => isImproved(item, id));
    if (alloy) into.push({ key: "alloyed", value: alloy });
  },

  bearsStrain(play, owner, weapon) {
    if (!isImproved(weapon, "durable") || craftOn(weapon).strained) return false;
    changeCraft(play, owner, weapon, { strained: true });
    play.log?.say(owner, t("crafts.bearsStrain", { item: weapon.name }), "good");
    return true;
  },

  /** Each layer counts. */
  armorStage(creature, type, amount) {
    const layers = wornPieces(creature).filter((piece) => isImproved(piece, "hardened")).length;
    const value = HARDENED_AGAINST.includes(type) ? Math.min(amount, layers) : 0;
    return value > 0 ? [{ label: improvementName("hardened"), value: -value }] : [];
  },

  rollModifiers({ creature, ability, skill, facts }, into) {
    if (skill && ability === "cha")
      for (const id of ["exotic", "fanciful"])
        if (wears(creature, id)) into.parts.push({ label: improvementName(id), value: 1 });
    const tools = itemsOfType(creature, "equipment").filter(
      (item) => item.system.quantity > 0 && craftOn(item).grade > 0,
    );
    if (tools.some((item) => facts?.includes(toolOf(item) ?? "")))
      into.parts.push({ label: t("crafts.fineTools"), value: 1 });
  },

  turnStart(play, creature) {
    const holds = creature.system.conditions.filter(
      ({ key, item }) => key === "grappled" || (key === "holding" && item === ""),
    );
    const spiked = findAll(
      play.stage,
      holds.map(({ other }) => other),
    ).find((foe) => wears(foe, "wicked"));
    if (!spiked) return;
    const value = rollAmount(play, creature, "1d6", improvementName("wicked"), "wicked");
    play.log?.say(creature, t("crafts.spiked", { name: spiked.name }), "warning");
    play.next(takeDamage, { actor: creature.id, damage: [{ type: "piercing", value }], source: spiked.name }, "wicked");
  },
};
