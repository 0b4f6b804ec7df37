import type { AmmunitionKind } from "../src/rules/vocabulary";
import { type Entry, itemPack } from "./documents";
import { gear, gp, type Price, type PropertyText, sp } from "./gear";

/** The book prices and weighs ammunition by the score. An item holds the figures for one. */
const BUNDLE = 20;

function bundle(
  name: string,
  icon: string,
  kind: AmmunitionKind,
  price: Price,
  weight: number,
  description: string,
  properties: PropertyText[] = [],
): Entry<"ammunition"> {
  const one = gear({ ...price, value: price.value / BUNDLE }, weight / BUNDLE, properties);
  return {
    name,
    icon,
    system: { description, ...one, quantity: BUNDLE, kind, doublesRange: name === "Sling Pellet", spent: 0 },
  };
}

// biome-ignore format: one kind a line
export const ammunition = itemPack("ammunition", "Ammunition", "ammunition", {
  "For Bows and Crossbows": [
    bundle("Arrow", "arrow-cluster", "arrow", gp(1), 1, "A plain shaft for any bow but the greatbow."),
    bundle("Bodkin Arrow", "arrowhead", "arrow", gp(4), 1, "A narrow spike, made for plate.", ["sundering(2)"]),
    bundle("Broadhead Arrow", "broadhead-arrow", "arrow", gp(4), 1, "A wide blade, made for flesh.", ["wounding"]),
    bundle("Greatbow Arrow", "heavy-arrow", "greatArrow", gp(10), 2, "The only shaft that a greatbow can shoot."),
    bundle("Quarrel", "quiver", "quarrel", gp(1), 1, "A short bolt for any crossbow."),
  ],
  "For Slings and Blowguns": [
    bundle("Stone Pellet", "stone-pile", "pellet", gp(0), 1, "An hour's search turns up ten."),
    bundle("Sling Pellet", "stone-sphere", "pellet", sp(1), 0.5, "Cast lead, which carries twice the normal range."),
    bundle("Blowgun Needle", "dart", "needle", sp(1), 0.5, "A sliver of steel with a tuft."),
  ],
  "For Firearms": [
    bundle("Bullet", "musket", "bullet", gp(5), 1, "Ball and powder for one shot."),
    bundle("Buckshot Shell", "shotgun-rounds", "shell", gp(20), 1, "The load that a Buckshot weapon needs."),
  ],
});
