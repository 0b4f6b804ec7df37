import { keyOf } from "../../../src/rules/catalog";
import { totalOf } from "../../../src/rules/numbers";
import type { Entry } from "../../documents";
import { gearTable } from "./mundane";

// biome-ignore format: one pack a line
const PACKS: [name: string, icon: string, contents: Record<string, number>][] = [
  ["Burglar's Pack", "robber-mask", { Backpack: 1, "Ball Bearings": 1, String: 1, Bell: 1, Candle: 5, Crowbar: 1, Hammer: 1, Piton: 10, "Hooded Lantern": 1, Oil: 2, Rations: 5, Tinderbox: 1, Waterskin: 1, "Hempen Rope": 1 }],
  ["Diplomat's Pack", "tied-scroll", { Chest: 1, "Map or Scroll Case": 2, "Fine Clothes": 1, Ink: 1, "Ink Pen": 1, Lamp: 1, Oil: 2, Paper: 5, Perfume: 1, "Sealing Wax": 1, Soap: 1 }],
  ["Dungeoneer's Pack", "dungeon-gate", { Backpack: 1, Crowbar: 1, Hammer: 1, Piton: 10, Torch: 10, Tinderbox: 1, Rations: 10, Waterskin: 1, "Hempen Rope": 1 }],
  ["Entertainer's Pack", "drama-masks", { Backpack: 1, Bedroll: 1, Costume: 2, Candle: 5, Rations: 5, Waterskin: 1, "Disguise Kit": 1 }],
  ["Explorer's Pack", "compass", { Backpack: 1, Bedroll: 1, "Mess Kit": 1, Tinderbox: 1, Torch: 10, Rations: 10, Waterskin: 1, "Hempen Rope": 1 }],
  ["Priest's Pack", "prayer", { Backpack: 1, Blanket: 1, Candle: 10, Tinderbox: 1, "Alms Box": 1, Incense: 2, Censer: 1, Vestments: 1, Rations: 2, Waterskin: 1 }],
  ["Scholar's Pack", "bookshelf", { Backpack: 1, Book: 1, Ink: 1, "Ink Pen": 1, Parchment: 10, "Little Bag of Sand": 1, "Small Knife": 1 }],
];

/** A pack weighs what its contents do. */
export function packsOf(gear: Entry<"equipment">[]): Entry<"equipment">[] {
  function weightOf(name: string): number {
    const item = gear.find((entry) => entry.name === name);
    if (!item) throw new Error(`A pack holds "${name}", which is not among the gear`);
    return item.system.weight;
  }
  return gearTable(
    { kind: "pack" },
    PACKS.map(([name, icon, counts]) => {
      const held = Object.entries(counts);
      const figures = {
        contents: held.map(([item, quantity]) => ({ key: keyOf(item), quantity })),
        weight: totalOf(held, ([item, quantity]) => weightOf(item) * quantity),
        description: `${held.map(([item, quantity]) => (quantity > 1 ? `${item} (${quantity})` : item)).join(", ")}.`,
      };
      return [name, icon, "large", figures];
    }),
  );
}
