import { itemKey } from "../../catalog";
import { takeDamage } from "../../core/damage";
import { type Move, why } from "../../core/moves";
import type { Creature } from "../../creature";
import { sendOff } from "../../inventory/transfer";
import { type GearItem, itemsOfType } from "../../items";
import type { Points } from "../../points";
import { castingClass } from "../../powers/slots";
import { t } from "../../text";
import type { DamageType, Skill } from "../../vocabulary";
import { rollAmount } from "../trial";
import { craftOn } from "./data";
import { toolOf } from "./tools";

const POUCH = "component-pouch";

/** The check that imbues a focus, and what it bursts with. Any other class goes by the wizard's. */
const RITES: Record<string, [Skill, DamageType]> = {
  sorcerer: ["per", "fire"],
  warlock: ["per", "fire"],
  bard: ["prf", "thunder"],
  cleric: ["rel", "psychic"],
  paladin: ["rel", "psychic"],
  druid: ["nat", "lightning"],
  ranger: ["nat", "lightning"],
};

export function riteOf(creature: Creature) {
  const caster = castingClass(creature);
  const key = caster ? itemKey(caster) : "";
  const [skill, type] = RITES[key] ?? ["arc", "force"];
  return { skill, type, plays: key === "bard" };
}

const carried = (creature: Creature) => itemsOfType(creature, "equipment").filter(({ system }) => system.quantity > 0);

export const fociOf = (creature: Creature) =>
  carried(creature).filter(
    (item) =>
      (item.system.kind === "focus" && itemKey(item) !== POUCH) ||
      (toolOf(item) === "instrument" && riteOf(creature).plays),
  );

export const isImbued = (item: GearItem, now: number): boolean => (craftOn(item).focus?.until ?? -Infinity) > now;

export const needsFocus: Points["forbidsPower"] = ({ now }, { user, item, anchor, delivery }) => {
  if (item.type !== "spell" || anchor || !castingClass(user) || user.kind !== "character") return undefined;
  if (item.system.preparation === "innate" || !item.system.components.includes("material")) return undefined;
  const serves = (focus: GearItem) => isImbued(focus, now) && (craftOn(focus).focus?.level ?? 0) >= delivery.level;
  return fociOf(user).some(serves) || carried(user).some((held) => itemKey(held) === POUCH)
    ? undefined
    : why("noFocus");
};

export const shatterFocus: Move = {
  costs: [],
  onItem: true,
  items: ({ actor, stage }) => fociOf(actor).filter((focus) => isImbued(focus, stage.now)),
  run(play, { actor, item }) {
    if (item?.type !== "equipment") return;
    const { type } = riteOf(actor);
    const value = rollAmount(play, actor, `${craftOn(item).focus?.level}d4`, t(`damageType.${type}`), "burst");
    sendOff(play, actor, item, 1, "broke");
    play.log?.say(actor, t("crafts.implodes", { item: item.name }), "grave");
    play.next(takeDamage, { actor: actor.id, damage: [{ type, value }], source: item.name });
  },
};
