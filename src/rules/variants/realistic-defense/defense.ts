import type { Hit } from "../../core/damage";
import { NO_REDUCTION, type Piece, wornArmor, wornPieces } from "../../core/worn-armor";
import { abilityModifier, type Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { abilityPart, bonusPart, proficiencyPart } from "../../figures";
import { realisticArmor } from "../../modules/realistic-armor";
import type { Defense } from "../../ruleset";
import { isObject } from "../../siege/data";
import { explained, isPhrase, type Part, t } from "../../text";
import { DAMAGE_TYPES, type DamageType, isOneOf, keyed, PHYSICAL_TYPES } from "../../vocabulary";
import { type Layer, protectionOf } from "./protection";

const layered = realisticArmor.defense as Defense;
const UNSTOPPED: readonly DamageType[] = ["force", "psychic", "radiant"];

/** What stands between one hit and the body. */
export interface Shelter {
  /** Used up as it goes, so that it counts once against a hit of several types. */
  layers: Layer[];
  /** The hit met the armor, so that the pieces' DR and Soak against its type count too. */
  isCovered: boolean;
  pieces: readonly Piece[];
  types: readonly DamageType[];
}

/** Lasts no longer than the step whose own copy the hit is. */
export const shelters = new WeakMap<Hit, Shelter>();

/** Decides what a hit must get through, and says whether it found a gap. */
export function meetArmor(play: Play, creature: Creature, hit: Hit): void {
  const { attack, facts = [], riders = [] } = hit;
  if (hit.internal || isObject(creature) || (!attack && (facts.includes("area") || facts.includes("falling")))) return;
  const { dexterity, dr } = play.figures(creature).defense;
  const { layers, gap } = protectionOf(creature, dexterity);
  const isCovered = !attack?.roll || attack.roll.total < gap.total;
  const pierces = riders.includes("velocity");
  shelters.set(hit, {
    layers: layers.filter(({ isWhole, isHard }) => isWhole || (isCovered && !(isHard && pierces))),
    isCovered,
    pieces: wornPieces(creature),
    types: attack ? DAMAGE_TYPES.filter((type) => !UNSTOPPED.includes(type)) : PHYSICAL_TYPES,
  });
  const isArmored =
    layers.some(({ isWhole }) => !isWhole) ||
    (layers.length === 0 && PHYSICAL_TYPES.some((type) => dr[type].total > 0));
  if (attack && isArmored && hit.damage.some(({ type }) => !UNSTOPPED.includes(type)))
    play.log?.say(
      creature,
      t(isCovered ? "realisticDefense.covered" : "realisticDefense.gap"),
      isCovered ? "good" : "bad",
      {
        sum: { label: t("figure.coverage"), ...gap },
      },
    );
}

export const realisticDefense: Defense = {
  figures(creature) {
    const plain = layered.figures(creature);
    if (isObject(creature)) return plain;
    const { layers, gap } = protectionOf(creature, plain.dexterity);
    const shared = layers.map(({ label, value }) => ({ label, value }));
    const sundered = plain.ac.parts.find(({ label }) => isPhrase(label, "part.sundered"));
    const limit = plain.dexterity - abilityModifier(creature, "dex");
    return {
      ...plain,
      ac: explained([
        { label: t("part.base"), value: 8 },
        proficiencyPart(creature),
        abilityPart(creature, "dex"),
        { label: t("part.frameLimit", { frame: t(`frame.${plain.frame}`) }), value: limit },
        { label: wornArmor(creature).shield?.name ?? "", value: plain.shield },
        bonusPart(creature.system.attributes.ac.bonus),
      ]),
      // 10 more than the DR, so Sharp and Sundering ask for a DR of 10 less than they say.
      armor: Math.max(10, plain.armor - (sundered?.value ?? 0)),
      hard: 0,
      gap,
      dr: keyed(PHYSICAL_TYPES, (type) => explained([...shared, ...plain.dr[type].parts])),
    };
  },

  absorb(figures, type, amount, hit) {
    const shelter = shelters.get(hit);
    if (!shelter?.types.includes(type)) return [];
    const parts: Part[] = [];
    let left = amount;
    const own =
      shelter.isCovered && isOneOf(PHYSICAL_TYPES, type)
        ? shelter.pieces.map(({ name, system }) => ({ label: name, value: system.dr[type] }))
        : [];
    for (const layer of [...own, ...shelter.layers]) {
      const stopped = Math.min(left, layer.value);
      if (stopped > 0) parts.push({ label: t("part.dr", { piece: layer.label }), value: -stopped });
      layer.value -= stopped;
      left -= stopped;
    }
    return shelter.isCovered ? [...parts, ...layered.absorb({ ...figures, dr: NO_REDUCTION }, type, left, hit)] : parts;
  },
};
