import { PACKS, packItem } from "../../packs/index.ts";
import { forceDice, openTable, recordWrites } from "../../tests/browser/support/table.js";

const RUNS = 9;
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** From the call that opens a sheet until it has been laid out, with half of the weapons wielded. */
async function openSheet(page, count) {
  const gear = PACKS.filter(({ name }) => name === "weapons" || name === "armor").flatMap(({ documents }) => documents);
  const items = Array.from({ length: count }, (_, index) => {
    const { name, type, img, system } = gear[(index * 7) % gear.length];
    return { name, type, img, system: { ...system, equipped: type === "weapon" && index % 2 === 0 } };
  });
  const id = await page.evaluate(async (items) => {
    const actor = await Actor.create({ name: "Pack mule", type: "character", items });
    await game.system.api.idle();
    return actor.id;
  }, items);

  const writes = recordWrites(page);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const time = await page.evaluate(async (id) => {
      const { sheet } = game.actors.get(id);
      const start = performance.now();
      await sheet.render(true);
      sheet.element.getBoundingClientRect();
      const elapsed = performance.now() - start;
      await sheet.close({ animate: false });
      return elapsed;
    }, id);
    times.push(time);
  }
  return { median: median(times), first: times[0], writes: writes.length };
}

async function attackOnAuto(page) {
  await page.evaluate(async () => {
    await game.settings.set("grit-and-glory", "automation", "auto");
    await game.combat.startCombat();
    await game.system.api.idle();
  });
  await forceDice(page, [
    [15, 20],
    [10, 10],
  ]);
  const writes = recordWrites(page);
  const time = await page.evaluate(async () => {
    const actor = (name) => game.scenes.active.tokens.getName(name).actor;
    const start = performance.now();
    await actor("Brenna")
      .items.getName("Longsword")
      .use({ targets: [actor("Brigand 1")], skipDialog: true });
    return performance.now() - start;
  });
  const calls = writes.map(({ type, operation }) => `${type} ${operation}`);
  return `One attack on auto that bloodies and risks a wound: ${time.toFixed(0)} ms; writes: ${calls.join(", ")}`;
}

/** Each has an injury that heals on the way, one that wastes it day by day, and a timed condition. */
async function eightWeeks(page) {
  const items = ["Minor Concussion", "Festering Wound", "Broken Ribs"].map((name) => packItem(name));
  await page.evaluate(async (items) => {
    const system = { attributes: { hp: { max: 80 } }, conditions: [{ key: "poisoned", endsAt: 3600 }] };
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const hurt = (_, index) => ({ name: `Casualty ${index}`, type: "character", ownership, system, items });
    await Actor.createDocuments(Array.from({ length: 50 }, hurt));
    await game.system.api.idle();
  }, items);
  const writes = recordWrites(page);
  const { time, healed } = await page.evaluate(async () => {
    const start = performance.now();
    await game.time.advance(8 * 7 * 86_400);
    await game.system.api.idle();
    const time = performance.now() - start;
    return {
      time,
      healed: game.actors.filter(({ name, items }) => name.startsWith("Casualty") && items.size === 2).length,
    };
  });
  return `Eight weeks for 50 hurt actors: ${time.toFixed(0)} ms, ${writes.length} writes, ${healed} injuries healed`;
}

/** As a GM's macro asks for it, in this browser's workers. */
async function forecastInWorkers(page) {
  const { first, whole, cores } = await page.evaluate(async () => {
    const actors = game.combat.combatants.map(({ actor }) => actor);
    const [party, foes] = ["character", "npc"].map((side) => actors.filter(({ type }) => type === side));
    const start = performance.now();
    const reports = [];
    await game.system.api.forecast({ party, foes, onProgress: () => reports.push(performance.now() - start) });
    return { first: reports[0], whole: performance.now() - start, cores: navigator.hardwareConcurrency };
  });
  return `Forecast in Chromium, with ${cores} cores: ${(whole / 1000).toFixed(1)} s, first figures after ${first.toFixed(0)} ms`;
}

export async function benchTable() {
  const table = await openTable();
  try {
    const page = await (await table.world("demo")).join("gm");
    const forecast = await forecastInWorkers(page);
    const attack = await attackOnAuto(page);
    const [small, large] = [await openSheet(page, 100), await openSheet(page, 1000)];
    await page.close();
    const weeks = await eightWeeks(await (await table.world("demo")).join("gm"));
    return [
      forecast,
      attack,
      weeks,
      `Sheet with 100 items: ${small.median.toFixed(0)} ms (the first opening ${small.first.toFixed(0)} ms), ${small.writes} writes`,
      `Sheet with 1,000 items: ${large.median.toFixed(0)} ms, ${(large.median / small.median).toFixed(1)} times as long, ${large.writes} writes`,
    ];
  } finally {
    await table.close();
  }
}
