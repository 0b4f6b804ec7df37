import { describe, expect, test } from "vitest";
import { catalog } from "../../packs/srd/index.ts";
import { ada, answer, bandit, closeWindows, idle, notices, prompt, served, token, worldOf } from "./support/actions.js";
import { useTable } from "./support/seats.js";

const table = useTable();

const sensesOf = (page, name) =>
  page.evaluate((name) => {
    const { sight, light, _source } = canvas.scene.tokens.getName(name);
    return { sees: `${sight.visionMode} ${sight.range}`, sheds: [light.bright, light.dim], stored: _source.light.dim };
  }, name);

/** Runs in a page. The practice table has no map, so this is a blank one, at a pixel of the window to five of the scene. */
function standInMap() {
  const view = document.querySelector("#map") ?? document.body.appendChild(document.createElement("canvas"));
  Object.assign(view, { id: "map", style: "position: fixed; inset: 0; width: 300px; height: 300px; z-index: 9999" });
  const previews = new Set();
  class Graphics {
    destroy = () => previews.delete(this);
    drawCircle = (...shape) => Object.assign(this, { shape });
    drawPolygon = this.drawCircle;
    clear = () => this;
    lineStyle = this.clear;
    beginFill = this.clear;
    endFill = this.clear;
  }
  Object.assign(canvas, {
    ready: true,
    level: { id: "ground" },
    app: { view },
    stage: { addChild: (drawing) => previews.add(drawing) },
    canvasCoordinatesFromClient: ({ x, y }) => ({ x: x * 5, y: y * 5 }),
  });
  const marks = { contents: [] };
  const [type, list] = game.release.generation >= 14 ? ["Region", "regions"] : ["MeasuredTemplate", "templates"];
  Object.defineProperty(canvas.scene, list, { value: marks });
  Object.assign(canvas.scene, {
    async createEmbeddedDocuments(name, [data]) {
      const id = foundry.utils.randomID();
      marks.contents.push({ ...data, name, id, uuid: id });
      Hooks.callAll(`create${name}`, marks.contents.at(-1));
    },
    async deleteEmbeddedDocuments(name, ids) {
      marks.contents = marks.contents.filter(({ id }) => name !== type || !ids.includes(id));
    },
  });
  Object.assign(globalThis, { PIXI: { Graphics }, previews, marks });
}

const at = (actor, x, y, more) => token(actor, { x: x * 100, y: y * 100, ...more });
const previewsOn = (page) => page.evaluate(() => [...previews].map(({ shape }) => shape));
const marksOn = (page) => page.evaluate(() => marks.contents);
const targetsOf = (page) => page.evaluate(() => [...game.user.targets].map(({ name }) => name).sort());

/** The rules are fetched on first use, so the aiming or the dialog begins a moment later. */
async function cast(page, spell) {
  await page.evaluate((spell) => void named("Ada").items.getName(spell).use(), spell);
  await page.waitForFunction(() => previews.size > 0 || document.querySelector(".gg-prompt"), null, { polling: 10 });
}

function battlefield() {
  const spells = ["Fireball", "Burning Hands", "Fog Cloud", "Spirit Guardians"].map((name) =>
    catalog.find("spell", name),
  );
  const mage = ada({ items: spells, "system.attributes.casterLevel": 9 });
  const foe = (name, x, y, more) => at(bandit(), x, y, { name, ...more });
  const foes = [foe("Near", 1, 0), foe("Far", 10, 10), foe("Lurker", 9, 9, { hidden: true })];
  return worldOf([mage, bandit()], [at(mage, 0, 0), ...foes]);
}

describe.each([13, 14])("generation %i", (generation) => {
  const set = table.seat(["gm", "player1"], { generation });

  test("darkvision and a carried light reach linked and unlinked tokens, and leave a GM's own figures", async () => {
    const torch = () => ({ name: "Torch", type: "equipment", system: { light: { bright: 20, dim: 20 } } });
    const eyes = { name: "Eyes", type: "feature", system: { boons: [{ key: "darkvision", value: "60" }] } };
    const beacon = token(bandit(), { name: "Beacon", sight: { range: 200 }, light: { bright: 50, dim: 100 } });
    const cast = [ada({ items: [torch(), eyes] }), bandit({ items: [torch()] })];
    const { gm, player1, all } = await set(worldOf(cast, [token(ada()), token(bandit()), beacon]));
    const light = async (equipped) => {
      await gm.evaluate(async (equipped) => {
        for (const { actor } of canvas.scene.tokens)
          await actor.items.getName("Torch").update({ system: { equipped } });
      }, equipped);
      await idle(...all);
    };
    expect(await sensesOf(player1, "Ada")).toEqual({ sees: "darkvision 60", sheds: [0, 0], stored: 0 });
    expect(await gm.evaluate(() => game.actors.getName("Ada").prototypeToken.sight.enabled)).toBe(true);

    await gm.evaluate(async () => {
      await game.actors.getName("Bandit").update({ "system.attributes.senses.darkvision": 30 });
    });
    await light(true);
    expect(await sensesOf(player1, "Ada")).toEqual({ sees: "darkvision 60", sheds: [20, 40], stored: 0 });
    expect(await sensesOf(player1, "Bandit")).toEqual({ sees: "darkvision 30", sheds: [20, 40], stored: 0 });
    expect(await sensesOf(player1, "Beacon")).toEqual({ sees: "basic 200", sheds: [50, 100], stored: 100 });

    await light(false);
    for (const name of ["Ada", "Bandit"]) expect((await sensesOf(player1, name)).sheds).toEqual([0, 0]);
  });

  test("a player aims by pointer or keys, and targets all but the hidden and the caster", async () => {
    const { player1 } = await set(battlefield());
    await player1.evaluate(standInMap);
    await cast(player1, "Fireball");
    await player1.mouse.move(201, 199);
    await expect.poll(() => previewsOn(player1)).toEqual([[1000, 1000, 400]]);
    await player1.mouse.click(201, 199);
    await prompt(player1).waitFor();
    expect(await targetsOf(player1)).toEqual(["Far"]);
    // This player has no permission to leave an area on the scene.
    expect([await previewsOn(player1), await marksOn(player1)]).toEqual([[], []]);
    await closeWindows(player1);

    await cast(player1, "Burning Hands");
    for (const key of ["ArrowRight", "Enter"]) await player1.keyboard.press(key);
    await prompt(player1).waitFor();
    expect(await targetsOf(player1)).toEqual(["Near"]);
    await closeWindows(player1);

    await cast(player1, "Spirit Guardians");
    await prompt(player1).waitFor();
    expect(await targetsOf(player1)).toEqual(["Near"]);

    await closeWindows(player1);
    const sheet = player1.locator(".gg-creature");
    await player1.evaluate(async () => {
      const sheet = await named("Ada").sheet.render(true);
      const showing = (display) => ({ value: () => Object.assign(sheet.element.style, { display }) });
      Object.defineProperties(sheet, { minimize: showing("none"), maximize: showing("") });
    });
    await cast(player1, "Fog Cloud");
    expect(await sheet.isVisible()).toBe(false);
    for (let step = 0; step < 50; step++) await player1.keyboard.press("ArrowDown");
    await player1.keyboard.press("Enter");
    await expect.poll(() => notices(player1)).toContain("Fog Cloud reaches 120 feet");
    await player1.keyboard.press("Escape");
    expect([await previewsOn(player1), await prompt(player1).count()]).toEqual([[], 0]);
    expect(await sheet.isVisible()).toBe(true);
  });

  test("an instant's area goes at the next use or turn, and a lasting one with its spell", async () => {
    const { gm } = await set(battlefield());
    await gm.evaluate(async () => void (await game.combat.startCombat()));
    await gm.evaluate(standInMap);
    const left = async () => (await marksOn(gm)).map(({ flags }) => flags["grit-and-glory"].area.name);
    async function place(spell) {
      await closeWindows(gm);
      await cast(gm, spell);
      await gm.waitForFunction(() => previews.size > 0);
      await gm.mouse.click(200, 200);
      await prompt(gm).waitFor();
    }

    await place("Fireball");
    expect(await targetsOf(gm)).toEqual(["Far", "Lurker"]);
    expect(await marksOn(gm)).toMatchObject([
      generation === 13
        ? { name: "MeasuredTemplate", t: "circle", x: 1000, y: 1000, distance: 20 }
        : { name: "Region", shapes: [{ type: "circle", x: 1000, y: 1000, radius: 400 }], levels: ["ground"] },
    ]);
    await place("Fog Cloud");
    await served(gm, () => answer(gm));
    expect(await left()).toEqual(["Fog Cloud"]);
    await place("Burning Hands");
    expect(await left()).toEqual(["Fog Cloud", "Burning Hands"]);
    await closeWindows(gm);
    await gm.evaluate(async () => void (await game.combat.nextTurn()));
    await expect.poll(left).toEqual(["Fog Cloud"]);
    await gm.evaluate(async () => void (await named("Ada").toggleStatusEffect("concentrating", { active: false })));
    await expect.poll(left).toEqual([]);
  });

  test("an area that was cleared is forgotten, so one that the GM brings back is cleared again", async () => {
    const { gm } = await set(battlefield());
    await gm.evaluate(standInMap);
    for (let time = 0; time < 2; time++) {
      await gm.evaluate(async () => {
        const area = { caster: named("Ada").uuid, name: "Fireball" };
        marks.contents.push({ id: "burst", uuid: "burst", flags: { "grit-and-glory": { area } } });
        await game.time.advance(6);
      });
      await expect.poll(() => marksOn(gm)).toEqual([]);
    }
  });
});
