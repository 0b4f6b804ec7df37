import { bodyPieces, type Piece } from "../../core/worn-armor";
import { findProperty, isMagic } from "../../items";
import { totalOf } from "../../numbers";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { DAMAGE_TYPES, type DamageType } from "../../vocabulary";
import { shelters } from "./defense";

const WELL_COVERED = 3;

/** Pieces whose frame misleads: every other jack is cloth or leather, and every other hauberk and cuirass metal. */
const IS_METAL: Record<string, boolean> = {
  "jack-of-plates": true,
  "buff-coat": false,
  "hide-tunic": false,
  "padded-jack": false,
  "pelt-armor": false,
  "fur-cloak": false,
};

const isSoftFrame = ({ system }: Piece) => system.frame === "jack" || system.frame === "none";
const isOfEarth = ({ system }: Piece) => ["wood", "bone", "stone"].includes(system.material);
const isMetal = (piece: Piece) =>
  !isOfEarth(piece) && (Object.hasOwn(IS_METAL, piece.system.key) ? IS_METAL[piece.system.key] : !isSoftFrame(piece));

const hasMetal = (pieces: Piece[]) => pieces.some(isMetal);
const isWellCovered = (pieces: Piece[]) => totalOf(pieces, ({ system }) => system.coverage) >= WELL_COVERED;

const NEEDS: Partial<Record<DamageType, (pieces: Piece[]) => boolean>> = {
  cold: (pieces) => pieces.some((piece) => !isOfEarth(piece) && (isSoftFrame(piece) || !isMetal(piece))),
  acid: hasMetal,
  fire: hasMetal,
  thunder: (pieces) => pieces.some(({ system }) => findProperty(system, "hard")),
  lightning: (pieces) => !hasMetal(pieces),
  force: (pieces) => pieces.some(isMagic),
  necrotic: isWellCovered,
  radiant: isWellCovered,
};

export const armorMaterials: RuleModule = {
  id: "armor-materials",
  default: false,
  requires: ["realistic-defense"],
  on: {
    beforeDamage(play, creature, hit) {
      const [shelter, pieces] = [shelters.get(hit), bodyPieces(creature)];
      if (!shelter?.isCovered || !hit.attack || pieces.length === 0) return;
      const usual = shelter.types;
      shelter.types = DAMAGE_TYPES.filter((type) => NEEDS[type]?.(pieces) ?? usual.includes(type));
      for (const type of usual)
        if (!shelter.types.includes(type) && hit.damage.some((damage) => damage.type === type))
          play.log?.say(creature, t("realisticDefense.wrongMaterial", { type: t(`damageType.${type}`) }), "bad");
    },
  },
};
