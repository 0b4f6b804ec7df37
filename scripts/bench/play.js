/** Ordinary play, in a large fight and late in a long evening. */
import { heapOf, profiled, timed, times } from "./measure.js";

const [COMBATANTS, CARDS, ATTACKS] = [100, 500, 500];
const idOf = (prefix, index) => prefix + String(index).padStart(16 - prefix.length, "0");

/** In the page: seeds the dice, plays on `auto`, and leaves helpers in `bench`. */
async function prepare() {
  let state = 1;
  CONFIG.Dice.randomUniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const { idle } = game.system.api;
  const actor = (name) => game.scenes.active.tokens.getName(name).actor;
  globalThis.bench = {
    actor,
    attack: (name, target) =>
      actor(name)
        .items.find(({ type, system }) => type === "weapon" && system.equipped)
        .use({ targets: [actor(target)], skipDialog: true }),
    /** Resolves to the time until the referee is idle, once the redraws that follow are over too. */
    async settled(work) {
      const start = performance.now();
      await work();
      await idle();
      const time = performance.now() - start;
      await new Promise((resolve) => setTimeout(resolve, 100));
      await new Promise((resolve) => requestIdleCallback(resolve));
      return time;
    },
  };
  await game.settings.set("grit-and-glory", "automation", "auto");
  await idle();
}

async function seated(world) {
  const page = await world.join("gm");
  await page.evaluate(prepare);
  return page;
}

/** The demo after a skirmish that leaves some hurt, one dying and two dead, with more brigands, and everybody's initiative in. */
async function largeFight(table) {
  const world = await table.world("demo");
  const page = await seated(world);
  await page.evaluate(async () => {
    for (let index = 1; index <= 3; index++) {
      await bench.attack(`Brigand ${index}`, index % 2 ? "Brenna" : "Osric");
      await bench.attack("Brenna", `Brigand ${index}`);
    }
    for (const name of ["Osric", "Brigand 3", "Crossbowman 1"])
      await bench.settled(() => bench.actor(name).update({ "system.attributes.hp.value": 0 }));
  });
  const data = await world.data();
  await world.close();

  const [{ tokens }, { combatants }] = [data.scenes[0], data.combats[0]];
  const brigand = tokens.at(-1);
  const row = combatants.find(({ tokenId }) => tokenId === brigand._id);
  for (let index = combatants.length; index < COMBATANTS; index++) {
    tokens.push({ ...brigand, _id: idOf("token", index), name: `Raider ${index}`, delta: {} });
    combatants.push({ ...row, _id: idOf("row", index), tokenId: idOf("token", index) });
  }
  for (const [index, combatant] of combatants.entries()) combatant.initiative = COMBATANTS - index;
  return data;
}

/** Copies of the cards so far. The log is hidden meanwhile, or the table would lay it out again for each. */
async function lengthenLog(page) {
  await page.evaluate(async (count) => {
    const cards = game.messages.map((message) => message.toObject());
    const copies = Array.from({ length: count - cards.length }, (_, index) => cards[index % cards.length]);
    ui.chat.element.style.display = "none";
    await ChatMessage.createDocuments(copies);
    await bench.settled(() => ui.chat.updateMessage(game.messages.contents.at(-1)));
    ui.chat.element.style.display = "";
  }, CARDS);
}

async function turnChange(page, name) {
  const next = () => page.evaluate(() => bench.settled(() => game.combat.nextTurn()));
  await next();
  return times(await profiled(page, name, 10, next));
}

async function redraw(page, name, findApp) {
  const app = await page.evaluateHandle(findApp);
  const draw = () => app.evaluate((app) => bench.settled(() => app.render(true)));
  await draw();
  return times(await profiled(page, name, 5, draw));
}

export async function* turns(table) {
  const page = await seated(await table.world(await largeFight(table)));
  await page.evaluate(() => bench.settled(() => game.combat.startCombat()));
  yield `A turn change with ${COMBATANTS} combatants: ${await turnChange(page, "turn")}`;
  await lengthenLog(page);
  yield `  with ${CARDS} cards in the log: ${await turnChange(page, "turn-long-log")}`;
  const attack = (run) =>
    page.evaluate(async (run) => {
      const name = `Raider ${50 + run}`;
      return bench.settled(() => bench.attack(name, `Raider ${70 + run}`));
    }, run);
  await attack(-1);
  yield `  an attack there: ${times(await profiled(page, "attack-long-log", 5, attack))}`;
  yield `  the tracker's redraw: ${await redraw(page, "tracker", () => ui.combat)}`;
  yield `  a character sheet's redraw: ${await redraw(page, "sheet", () => bench.actor("Brenna").sheet)}`;
  yield `  the party sheet's redraw: ${await redraw(page, "party", () => game.actors.find(({ type }) => type === "party").sheet)}`;
}

const DUELLISTS = ["Brenna", "Brigand Captain"];

/** In the page: the two take turns of five blows. Their hurts are wiped each round, and all else that they store is left. */
async function duel({ names, attacks }) {
  const healed = {
    attributes: { hp: { value: 200, max: 200 }, exhaustion: 0, attacks: 5 },
    wounds: { open: [] },
    injuryTokens: [],
  };
  const heal = async () => {
    for (const name of names) await bench.actor(name).update({ system: structuredClone(healed) });
    await game.system.api.idle();
  };
  let made = 0;
  for (let turn = 0; made < attacks; turn++) {
    if (turn > attacks) throw new Error("The duellists can no longer attack.");
    if (turn % 2 === 0) await heal();
    const { name } = game.combat.combatant;
    const foe = names.find((other) => other !== name);
    for (let blow = 0; blow < 5 && made < attacks; blow++) if (await bench.attack(name, foe)) made++;
    await game.combat.nextTurn();
    await game.system.api.idle();
  }
  await bench.settled(heal);
  return { sizes: names.map((name) => JSON.stringify(bench.actor(name).toObject()).length) };
}

export async function* evening(table) {
  const page = await seated(await table.world("demo"));
  await page.evaluate(async (names) => {
    // Laying the log out would take most of the time. Its elements are still made and kept.
    document.body.style.display = "none";
    const others = game.combat.combatants.filter(({ name }) => !names.includes(name)).map(({ id }) => id);
    await game.combat.deleteEmbeddedDocuments("Combatant", others);
    for (const [index, row] of game.combat.combatants.contents.entries()) await row.update({ initiative: 10 - index });
    await bench.settled(() => game.combat.startCombat());
  }, DUELLISTS);
  const fight = (attacks) => timed(page, () => page.evaluate(duel, { names: DUELLISTS, attacks }));
  const stored = (sizes) => DUELLISTS.map((name, index) => `${name} ${sizes[index]}`).join(", ");
  const cleared = async () => {
    await page.evaluate(() => bench.settled(() => ChatMessage.deleteDocuments([], { deleteAll: true })));
    return (await heapOf(page)).toFixed(1);
  };

  await fight(ATTACKS / 10);
  const before = await cleared();
  const batch = ATTACKS / 5;
  for (let made = batch; made <= ATTACKS; made += batch) {
    const { time, cpu, sizes } = await fight(batch);
    yield `${made} attacks: each ${times({ time: time / batch, cpu: cpu / batch })}; stored bytes: ${stored(sizes)}`;
  }
  const [cards, full] = [await page.evaluate(() => game.messages.size), (await heapOf(page)).toFixed(1)];
  yield `  the heap: ${before} MB before, ${full} MB with ${cards} cards, ${await cleared()} MB with the log cleared`;
  // Compiled code is on the heap too, and stops growing, as a leak would not.
  const { sizes } = await fight(ATTACKS);
  yield `  after ${ATTACKS} more: ${await cleared()} MB with the log cleared; stored bytes: ${stored(sizes)}`;
}
