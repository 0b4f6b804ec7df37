import { itemKey } from "../catalog";
import { addDamage, addToHit } from "../core/trait-tools";
import { originOf } from "../powers/lasting";
import { t } from "../text";
import type { Held, Setup, Trait } from "../traits";
import { boonsOf, partOf } from "./held";

const MOST_SHIFTED = 10;

export function offerShift({ attacker, item }: Setup, into: Held[]): void {
  const boon = boonsOf(attacker, "shiftsBonus").find((held) => held.item?._id === item._id);
  if (!boon || !attacker.place?.current) return;
  if (!attacker.system.conditions.some((entry) => entry.key === "shiftChosen" && entry.item === item._id))
    into.push({ key: "shiftsBonus", value: String(Math.min(MOST_SHIFTED, partOf(attacker, boon).value)) });
}

/** This attack is worked out already and so is changed here. Later ones read the mark's boons. */
export const shiftsBonus: Trait = {
  pay(play, setup, value) {
    const { attacker, item } = setup;
    const options = Array.from({ length: Math.max(0, Number(value)) + 1 }, (_, count) => ({
      id: String(count),
      label: count > 0 ? t("boon.shift", { count }) : t("boon.shiftNothing"),
      hint: t("boon.shiftLeaves", { left: Number(value) - count }),
    }));
    const label = t("boon.shiftHowMuch", { name: item.name });
    const count = Number(play.choose({ key: "shift", actor: attacker.id, label, options, fallback: "0" }));
    play.addCondition(attacker, "shiftChosen", "turn", { ends: "turnStart", item: item._id });
    if (count === 0) return;
    const when = `attack ${itemKey(item)}`;
    const origin = originOf(
      { name: item.name, level: 0 },
      {
        boons: [
          { key: "ac", value: `${count}`, when: "" },
          { key: "bonus", value: `-${count}`, when },
          { key: "damage", value: `-${count}`, when },
        ],
      },
    );
    play.addCondition(attacker, "shifted", "turn", { ends: "turnStart", item: item._id, origin });
    play.log?.say(attacker, t("boon.shifts", { count }), "good", { veiled: t("status.shifted") });
    addToHit(setup, item.name, -count);
    addDamage(setup, item.name, -count);
  },
};
