import { speedOf } from "../../../src/rules/core/speed.ts";
import { Refusal } from "../../../src/rules/text.ts";
import { bandit, camp, item } from "../support/index.js";
import { DAY, maximum, rest } from "./injury-support.js";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const WEAPONS = {
  ...Object.fromEntries(["Mace", "Greatsword", "Sickle"].map((name) => [name, item(name)])),
  Sling: item("Sling", { ammunition: "none", properties: [] }),
};
const FOE = bandit({ gear: [], hp: 500 });

const report = (...findings) => findings.filter(Boolean).join(", ");
const dcOn = (card) => card.text.match(/DC \d+/)?.[0];
const dieOn = (card) =>
  card.records
    .flatMap(({ answers }) => answers)
    .map(({ key }) => key.match(/#liver.*?(d\d+)$/)?.[1])
    .find(Boolean);

function lean(card) {
  if (card.text.includes("fails outright")) return "fails";
  const { edges } = card.notes.find(({ sum }) => sum?.edges).sum;
  return ["disadvantage", "", "advantage"][Math.sign(edges.reduce((total, { sign }) => total + sign, 0)) + 1];
}

const roll = (test) => async (table, actor) => lean(await table.do("test", { actor, test }));

function swing(table, hero, weapon, options) {
  hero.data.items.push(WEAPONS[weapon]);
  return table.attack(hero, weapon, table.add(FOE), { bonus: "-50", ...options });
}

const struckBy = (type) => async (table, hero) => {
  const before = hero.hp;
  const card = await table.damage(hero, 1, type, { save: { ability: "con", dc: 100 } });
  const extra = before - hero.hp - 1;
  return report(extra > 0 && `+${dieOn(card) ?? extra}`, hero.has("stunned") && "stunned");
};

/** Each plays one thing out, and says what came of it. An empty answer is nothing unusual. */
const SIGNS = {
  ...Object.fromEntries(ABILITIES.map((ability) => [`${ability}Check`, roll({ kind: "check", ability })])),
  ...Object.fromEntries(ABILITIES.map((ability) => [`${ability}Save`, roll({ kind: "save", ability })])),
  ...Object.fromEntries(["bludgeoning", "fire", "force", "poison", "psychic"].map((type) => [type, struckBy(type)])),
  concentration: roll({ kind: "save", ability: "con", against: "concentration" }),
  balance: roll({ kind: "skill", skill: "acr" }),
  handwork: roll({ kind: "skill", skill: "slt" }),
  perception: roll({ kind: "skill", skill: "prc" }),
  persuade: roll({ kind: "skill", skill: "per" }),
  intimidate: roll({ kind: "skill", skill: "itm" }),
  /** Survival, with the injury's switch turned on. */
  ifItApplies: async (table, actor) =>
    lean(await table.do("test", { actor, test: { kind: "skill", skill: "sur" }, situation: { flip: actor.injuries } })),
  melee: async (table, hero) => lean(await swing(table, hero, "Mace")),
  ranged: async (table, hero) => lean(await swing(table, hero, "Sling", { distance: 20 })),
  twoHanded: async (table, hero) => report(dcOn(await swing(table, hero, "Greatsword"))),
  fragile: async (table, hero) => report(dcOn(await swing(table, hero, "Sickle"))),
  handling: async (table, hero) => dcOn(await table.act(hero, "handleObject")),
  drink: async (table, hero) => dieOn(await table.act(hero, "drink")),
  speed: (table, hero) => speedOf(hero.data, table.rules).total,
  conditions: (_, hero) => report(...["blinded", "deafened"].filter((key) => hero.has(key))),
  dash: async (table, hero) => report(dcOn(await table.act(hero, "dash")), hero.has("prone") && "prone"),
  async action(table, hero) {
    table.startCombat();
    return report(dcOn(await table.act(hero, "dodge")), !hero.has("dodging") && "lost");
  },
  async fear(table, actor) {
    const before = actor.exhaustion;
    await table.do("test", { actor, test: { kind: "save", ability: "wis", against: "fear" }, dc: 10 });
    return report(actor.exhaustion > before && "tires");
  },
  async night(table, hero) {
    const card = await rest(table, hero, "long", { advance: false });
    const isHungry = card.notes.some(({ text }) => text?.key === "rest.mealLost");
    return report(dcOn(card), hero.has("poisoned") && "poisoned", isHungry && "hungry", hero.exhaustion && "exhausted");
  },
  async wasting(table, hero) {
    const before = maximum(hero);
    await table.passTime(DAY);
    return before - maximum(hero);
  },
};

export const HEALTHY = {
  ...Object.fromEntries(Object.keys(SIGNS).map((sign) => [sign, ""])),
  speed: 30,
  wasting: 0,
  handling: "refused",
  drink: "refused",
};

/** Tries each sign on its own copy of the creature, one that fails every check and save. */
export async function examine({ now }, seat, signs = Object.keys(SIGNS)) {
  const found = {};
  for (const sign of signs) {
    const [table, copy] = camp(seat.data, { seed: 1 });
    table.now = now;
    Object.assign(copy.system.bonuses, { save: -100, check: -100 });
    try {
      found[sign] = await SIGNS[sign](table, copy);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      found[sign] = "refused";
    }
  }
  return found;
}
