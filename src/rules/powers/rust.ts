import { carriedShield } from "../core/hands";
import { type Piece, shieldStrength, wornArmor, wornPieces } from "../core/worn-armor";
import type { Creature } from "../creature";
import type { Play, Procedure } from "../engine/play";
import { isMagic } from "../items";
import { t } from "../text";
import { originOf } from "./lasting";

export const isMetal = ({ system }: Piece) =>
  system.frame === "cuirass" || (system.frame === "hauberk" && (system.ac > 1 || system.slot !== "overlay"));

function rustShield(play: Play, creature: Creature, shield: Piece): void {
  const left = shieldStrength(shield) - 1;
  play.addToItem(creature, shield._id, "wear", 1, "damage");
  play.log?.say(creature, t(left > 0 ? "power.rusts" : "power.rustsAway", { piece: shield.name }), "bad");
}

/** The loss is a mark and not a lower AC, since a piece's AC also tells other rules what kind of armor it is. */
function rustArmor(play: Play, creature: Creature, piece: Piece): void {
  const entry = creature.system.conditions.find(({ key, item }) => key === "rusted" && item === piece._id);
  const count = (entry?.count ?? 0) + 1;
  const isLeft = count < piece.system.ac;
  if (entry) play.remove(creature, "conditions", entry, "damage");
  const origin = originOf({ name: piece.name, level: 0 }, { boons: [{ key: "ac", value: `-${count}`, when: "" }] });
  if (isLeft) play.addCondition(creature, "rusted", "damage", { item: piece._id, count, origin });
  else play.patchItem(creature, piece._id, { upkeep: "broken" }, "damage");
  play.log?.say(creature, t(isLeft ? "power.rusts" : "power.rustsAway", { piece: piece.name }), "bad");
}

/** Nothing says what a shield is made of, so the toucher's owner is asked wherever there is one. */
export const rust: Procedure<{ actor: string; from: string }> = {
  kind: "rust",
  run(play, { actor, from }) {
    const creature = play.creature(actor);
    const [armor] = wornPieces(creature)
      .filter((piece) => piece !== wornArmor(creature).shield && !isMagic(piece) && isMetal(piece))
      .sort((a, b) => b.system.ac - a.system.ac);
    const shield = carriedShield(creature);
    if (shield && !isMagic(shield)) {
      const options = [
        { id: "shield", label: shield.name, hint: t("power.ifMetal") },
        { id: "armor", label: armor?.name ?? t("choice.pass") },
      ];
      const ask = { key: "rust", actor: from, label: t("power.whatRusts"), options, fallback: "armor" };
      if (play.choose(ask) === "shield") return rustShield(play, creature, shield);
    }
    if (!armor) play.log?.say(creature, t("power.noEffect"));
    else if (!play.rules.on.armorRusts.some((hook) => hook(play, creature))) rustArmor(play, creature, armor);
  },
};
