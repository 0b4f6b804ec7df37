import type { KitKind } from "../src/rules/vocabulary";
import { type Entry, itemPack } from "./documents";
import { gear, gp } from "./gear";

const USES = 10;

function kit(
  name: string,
  icon: string,
  kind: KitKind,
  price: number,
  weight: number,
  description: string,
): Entry<"kit"> {
  return { name, icon, system: { description, ...gear(gp(price), weight, []), kind, uses: USES, maxUses: USES } };
}

// biome-ignore format: one kit a line
export const kits = itemPack("kits", "Kits", "kit", {
  Kits: [
    kit("Healer's Kit", "medical-pack", "healer", 5, 3, "Linen, salves and splints: for the dying, for open wounds and for a night's care."),
    kit("Herbalist's Kit", "herbs-bundle", "herbalist", 5, 3, "Dried plants and a mortar: for poison, disease and a night's care."),
    kit("Surgeon's Kit", "scalpel", "surgeon", 100, 10, "Knives, saws and gut, of use only to one trained in Medicine."),
  ],
});
