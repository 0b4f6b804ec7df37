import { catalog } from "../../../../packs/srd/index.ts";
import { GEAR_TYPES } from "../../../../src/rules/items.ts";
import { blankMountData } from "../../../../src/rules/world/party/data.ts";
import { ada, camp, creature } from "../../support/index.js";
import { party, purse, settlement } from "../support.js";

export const GP = 100;
export const DAY = 86_400;

const MULE = {
  _id: "Mule",
  name: "Mule",
  type: "mount",
  system: { ...blankMountData(), price: { value: 8, denomination: "gp" } },
};

export function thing(name, system = {}) {
  const found = name === "Mule" ? MULE : catalog.find(GEAR_TYPES, name);
  return found && { ...found, _id: name, system: { ...found.system, ...system } };
}

/** A thing that costs so many gold pieces. */
export const worth = (gold, system = {}, name = "Crowbar") =>
  thing(name, { price: { value: gold, denomination: "gp" }, ...system });

/** A bare number is a d20. */
const die = (result) => (typeof result === "number" ? { faces: 20, result } : result);

/** Ada and Bo, in a small town of modest means unless `place` says otherwise. An item's name is its UUID. */
export function market({ place, rules, copper = 1000 * GP, common = 0, gear = [], stores = [], wares = {} } = {}) {
  const library = {
    item: async (name) => wares[name] ?? thing(name),
    all: async (types) => types.flatMap((type) => catalog.all(type)),
  };
  const company = party(["Ada", "Bo"], { copper: common, gear: [settlement("Ford", place), ...stores] });
  const [table, hero, bo, group] = camp(ada({ ...purse(copper), gear }), creature("Bo"), company, { rules, library });
  const act = (kind, input, ...dice) =>
    table.do(kind, { actor: hero, party: group, ...input }, { dice: dice.map(die) });
  return { table, hero, bo, group, act, town: () => group.item("Ford").system };
}

/** Every ware is for sale at its list price. */
export const PLAIN = { "buying-items": false };
