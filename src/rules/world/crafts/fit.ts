import { type Piece, wornPieces } from "../../core/worn-armor";
import type { Creature } from "../../creature";
import { changed } from "../../inventory/arrangement";
import { itemsOfType } from "../../items";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { BUILDS } from "../../vocabulary";
import { changeCraft, craftOn } from "./data";
import { ILL_FITTING, illFitting, isIllFitting, takesFitting, wearsIllFitting } from "./figures";

export const measureOf = ({ id, system }: Creature) => ({ to: id, size: system.traits.size });

export const armourRefit: RuleModule = {
  id: "armour-refit",
  default: false,
  brings: [illFitting],
  moves: {
    madeForAnother: {
      costs: [],
      onItem: true,
      items: ({ actor }) =>
        itemsOfType(actor, "armor").filter((piece) => takesFitting(piece) && !isIllFitting(actor, piece)),
      run(play, { actor, item }) {
        if (item?.type !== "armor") return;
        changeCraft(play, actor, item, { fitted: { ...measureOf(actor), to: "" } });
        play.log?.say(actor, t("crafts.doesNotFit", { item: item.name }), "warning");
      },
    },
  },
  on: {
    // What comes from the party's stores, and was never anybody's, is taken to have been bought to measure.
    handedOver(item, from) {
      const isNew = item.type === "armor" && takesFitting(item) && !craftOn(item).fitted;
      return isNew && !from.system.members
        ? changed(item, { craft: { ...craftOn(item), fitted: measureOf(from) } })
        : item;
    },
    rollModifiers({ creature, skill }, into) {
      if ((skill === "ste" || skill === "ath" || skill === "acr") && wearsIllFitting(creature))
        into.edges.push({ label: ILL_FITTING, sign: -1 });
    },
  },
};

/** By how many steps a cuirass's build differs from this creature's. */
export function buildsApart({ system: { details } }: Creature, { system: { frame, fit } }: Piece): number {
  if (frame !== "cuirass" || [fit, details.build].includes("any")) return 0;
  return Math.abs(BUILDS.indexOf(fit) - BUILDS.indexOf(details.build));
}

const cuirassesApart = (creature: Creature, steps: number) =>
  wornPieces(creature).filter((piece) => buildsApart(creature, piece) >= steps);

/** What the early draft adds to Armor Frame, which has the checks and the saves already. */
export const armourFit: RuleModule = {
  id: "armour-fit",
  default: false,
  requires: ["armor-properties"],
  on: {
    rollModifiers({ creature, kind }, into) {
      if (kind === "attack" && cuirassesApart(creature, 1).length > 0)
        into.edges.push({ label: t("armor.misfit"), sign: -1 });
    },
    settle(play, creature) {
      for (const { _id, name, system } of cuirassesApart(creature, 2)) {
        play.patchItem(creature, _id, { equipped: false }, "fit");
        play.log?.say(creature, t("crafts.cannotWear", { item: name, fit: t(`build.${system.fit}`) }), "warning");
      }
    },
  },
};
