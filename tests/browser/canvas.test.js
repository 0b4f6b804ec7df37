import { describe, expect, test } from "vitest";
import { ada, bandit, idle, token, worldOf } from "./support/actions.js";
import { useTable } from "./support/seats.js";

const table = useTable();

const sensesOf = (page, name) =>
  page.evaluate((name) => {
    const { sight, light, _source } = canvas.scene.tokens.getName(name);
    return { sees: `${sight.visionMode} ${sight.range}`, sheds: [light.bright, light.dim], stored: _source.light.dim };
  }, name);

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
});
