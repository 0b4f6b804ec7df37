import { PACKS, packItem } from "../../packs/index.ts";
import { enter } from "../../tests/browser/support/fight.js";
import { forceDice, recordWrites } from "../../tests/browser/support/table.js";
import { timed, times } from "./measure.js";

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
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const open = async (id) => {
      const { sheet } = game.actors.get(id);
      const start = performance.now();
      await sheet.render(true);
      sheet.element.getBoundingClientRect();
      return { time: performance.now() - start };
    };
    runs.push(await timed(page, () => page.evaluate(open, id)));
    await page.evaluate(async (id) => void (await game.actors.get(id).sheet.close({ animate: false })), id);
  }
  const [time, cpu] = ["time", "cpu"].map((key) => median(runs.map((run) => run[key])));
  return { time, cpu, first: runs[0], writes: writes.length };
}

export async function sheets(page) {
  const [small, large] = [await openSheet(page, 100), await openSheet(page, 1000)];
  return [
    `Sheet with 100 items: ${times(small)}, ${small.writes} writes; the first opening ${times(small.first)}`,
    `Sheet with 1,000 items: ${times(large)}, ${(large.time / small.time).toFixed(1)} times as long, ${large.writes} writes`,
  ].join("\n");
}

export async function attackOnAuto(page) {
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
  const attack = async () => {
    const actor = (name) => game.scenes.active.tokens.getName(name).actor;
    const start = performance.now();
    await actor("Brenna")
      .items.getName("Longsword")
      .use({ targets: [actor("Brigand 1")], skipDialog: true });
    return { time: performance.now() - start };
  };
  const used = await timed(page, () => page.evaluate(attack));
  const calls = writes.map(({ type, operation }) => `${type} ${operation}`);
  return `One attack on auto that bloodies and risks a wound: ${times(used)}; writes: ${calls.join(", ")}`;
}

/** Each has an injury that heals on the way, one that wastes it day by day, and a timed condition. */
export async function eightWeeks(page) {
  const items = ["Minor Concussion", "Festering Wound", "Broken Ribs"].map((name) => packItem(name));
  await page.evaluate(async (items) => {
    const system = { attributes: { hp: { max: 80 } }, conditions: [{ key: "poisoned", endsAt: 3600 }] };
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const hurt = (_, index) => ({ name: `Casualty ${index}`, type: "character", ownership, system, items });
    await Actor.createDocuments(Array.from({ length: 50 }, hurt));
    await game.system.api.idle();
  }, items);
  const writes = recordWrites(page);
  const pass = async () => {
    const start = performance.now();
    await game.time.advance(8 * 7 * 86_400);
    await game.system.api.idle();
    const time = performance.now() - start;
    return {
      time,
      healed: game.actors.filter(({ name, items }) => name.startsWith("Casualty") && items.size === 2).length,
    };
  };
  const used = await timed(page, () => page.evaluate(pass));
  return `Eight weeks for 50 hurt actors: ${times(used)}, ${writes.length} writes, ${used.healed} injuries healed`;
}

/** Six hurt characters, of whom two train, two keep company and two rest, and three businesses with hired masters. */
async function settleDown({ injury, subskill }) {
  const plans = [{ activity: "train" }, { activity: "socialize" }, {}];
  const resident = (_, index) => ({
    name: `Resident ${index}`,
    type: "character",
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    system: { attributes: { hp: { value: 5, max: 40 } }, currency: { gp: 1000 }, skills: { ath: { value: 1 } } },
    items: [injury, subskill, { name: "Household", type: "household", system: { plan: plans[index % 3] } }],
  });
  const business = (kind) => ({
    name: kind,
    type: "business",
    system: { kind, state: "open", grade: 2, hands: 10, masterBonus: 9, account: 500_000 },
  });
  const members = await Actor.createDocuments(Array.from({ length: 6 }, resident));
  const town = { name: "Town", type: "settlement", system: { here: true } };
  const items = [town, ...["inn", "farm", "shop"].map(business)];
  const party = await Actor.create({
    name: "Settlers",
    type: "party",
    items,
    system: { members: members.map(({ uuid }) => uuid) },
  });
  await game.system.api.idle();
  await party.sheet.render(true);
}

/** From the GM's click until every write has landed. */
export async function yearOfDowntime(page) {
  await page.evaluate(settleDown, { injury: packItem("Broken Ribs"), subskill: packItem("Climbing") });
  await page.locator(".gg-party [data-key=downtime]").click();
  await page.locator(".gg-party [name=unit]").selectOption("days");
  await page.getByRole("button", { name: "Pass 1 day" }).waitFor();
  await enter(page.locator(".gg-party [name=count]"), "365");
  await page.getByRole("button", { name: "Pass 365 days" }).waitFor();

  const writes = recordWrites(page);
  const pass = async () => {
    const passed = new Promise((resolve) => Hooks.once("updateWorldTime", resolve));
    const start = performance.now();
    document.querySelector(".gg-party [data-press=pass]").click();
    await passed;
    await game.system.api.idle();
    const businesses = game.actors.getName("Settlers").items.filter(({ type }) => type === "business");
    return { time: performance.now() - start, weeks: businesses.flatMap(({ system }) => system.ledger).length };
  };
  const used = await timed(page, () => page.evaluate(pass));
  return `A year of downtime: ${times(used)}, ${writes.length} writes, ${used.weeks} business weeks booked`;
}

/** As a GM's macro asks for it, in this browser's workers. */
export async function forecastInWorkers(page) {
  const forecast = async () => {
    const actors = game.combat.combatants.map(({ actor }) => actor);
    const [party, foes] = ["character", "npc"].map((side) => actors.filter(({ type }) => type === side));
    const start = performance.now();
    const reports = [];
    await game.system.api.forecast({ party, foes, onProgress: () => reports.push(performance.now() - start) });
    return { first: reports[0], time: performance.now() - start, cores: navigator.hardwareConcurrency };
  };
  const used = await timed(page, () => page.evaluate(forecast), "ProcessTime");
  return `Forecast in Chromium, with ${used.cores} cores: ${times(used)}, first figures after ${used.first.toFixed(0)} ms`;
}
