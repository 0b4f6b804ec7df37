import { ICONS, ITEM_ICONS } from "../src/icons";
import { blankMountData, type MountData } from "../src/rules/world/party/data";
import { PROVISIONS, type Stock } from "../src/rules/world/party/provisions";
import { mixedPack, type TypedEntry } from "./documents";
import { gp } from "./gear";

type Row = [name: string, icon: string, gold: number, speed: number, miles: number, capacity: number];

function mount([name, icon, gold, speed, miles, capacity]: Row, more: Partial<MountData>): TypedEntry {
  const { key: _key, ...blank } = blankMountData();
  return { type: "mount", name, icon, system: { ...blank, price: gp(gold), speed, miles, capacity, ...more } };
}

export function provisionEntry({ name, system }: Stock): TypedEntry {
  return { type: "equipment", name, system, key: system.key, icon: ITEM_ICONS[system.key] ?? ICONS.equipment };
}

// The SRD's equipment has the rations.
const { rations: _rations, ...provisions } = PROVISIONS;

// biome-ignore format: one mount a line
export const mounts = mixedPack("mounts", "Mounts, Wagons and Feed", {
  Animals: [
    mount(["Pony", "horse-head", 50, 5, 18, 225], { stamina: 1, description: "A small, steady mount for a light rider." }),
    mount(["Mastiff", "sitting-dog", 25, 4, 12, 195], { stamina: 1, survival: 1, diet: "carnivore", description: "A dog big enough for a halfling to ride." }),
    mount(["Musk Ox", "bison", 30, 4, 15, 700], { stamina: 2, description: "Slow, shaggy and strong." }),
    mount(["Donkey", "donkey", 8, 5, 18, 420], { stamina: 1, description: "The cheapest way to carry a load." }),
    mount(["Riding Horse", "horse-head", 75, 8, 30, 480], { stamina: 1, description: "Bred for the road." }),
    mount(["War Horse", "mounted-knight", 400, 8, 30, 540], { stamina: 1, survival: 1, description: "Bred to bear a rider in armor." }),
    mount(["Draft Horse", "horseshoe", 50, 6, 25, 540], { stamina: 1, description: "Bred for the harness." }),
    mount(["Mammoth", "mammoth", 200, 4, 15, 1500], { stamina: 5, seats: 4, description: "It bears a whole party, at a walk." }),
    mount(["Camel", "camel", 50, 4, 15, 480], { stamina: 2, survival: -1, description: "A mount for dry country." }),
  ],
  Vehicles: [
    mount(["Carriage", "old-wagon", 100, 4, 15, 1500], { kind: "vehicle", weight: 600, seats: 6, description: "Four wheels and a roof. It needs an animal to draw it." }),
    mount(["Cart or Wagon", "cartwheel", 15, 4, 12, 480], { kind: "vehicle", weight: 200, seats: 3, description: "An open bed on wheels. It needs an animal to draw it." }),
  ],
  Provisions: Object.values(provisions).map(provisionEntry),
});
