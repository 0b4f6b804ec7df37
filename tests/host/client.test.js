import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import {
  cutAfterWrites,
  diceLeft,
  forceDice,
  openTable,
  recordWrites,
  reload,
  userId,
} from "../browser/support/table.js";
import { buildSample, id } from "./sample.js";

vi.setConfig({ testTimeout: 30_000, hookTimeout: 60_000 });
const eventually = (read) => expect.poll(read, { timeout: 10_000 });

let sample;
let table;
let world;
let gm;
let player;

beforeAll(async () => {
  sample = await buildSample();
  table = await openTable(sample);
});
afterAll(async () => {
  await table?.close();
  await sample?.remove();
});

/** The tests of a group share a GM and a player, since joining is the slow part. */
function seat(generation) {
  beforeAll(async () => {
    world = await table.world("camp");
    [gm, player] = await Promise.all(["gm", "player1"].map((user) => world.join(user, { generation })));
  });
  afterEach(() => expect(takeErrors()).toEqual([]));
  afterAll(() => world.close());
}

const takeErrors = () => world.pages.flatMap((page) => page.errors.splice(0));

describe.each([13, 14])("generation %i", (generation) => {
  seat(generation);

  test("prepares documents between translations and setup", async () => {
    expect(await gm.evaluate(() => seen.startUp)).toEqual(["init", "i18nInit", "prepared", "setup", "ready"]);
  });

  test("keeps the world's data as it was sent", async () => {
    expect(await gm.evaluate(() => game.data.actors.map(({ name }) => name))).toEqual(["Ada", "Bandit"]);
  });

  test("lets a hook cancel the first and later writes of a world setting", async () => {
    const values = await gm.evaluate(async () => {
      game.settings.register("world", "guarded", { scope: "world", type: Number, default: 0 });
      const values = [];
      for (const hook of ["preCreateSetting", "preUpdateSetting"]) {
        Hooks.once(hook, ({ key }) => key !== "world.guarded");
        for (const _ of [1, 2]) values.push(await game.settings.set("world", "guarded", values.length + 1));
      }
      return values;
    });
    expect(values).toEqual([0, 2, 2, 4]);
  });

  test("imports JSON over a document, which keeps its id", async () => {
    const after = await gm.evaluate(async () => {
      const item = await Item.create({ name: "Old", type: "gear" });
      await item.importFromJSON(JSON.stringify({ name: "New", type: "gear", system: { quantity: 4 } }));
      const { name, system } = game.items.get(item.id);
      await item.delete();
      return [name, system.quantity];
    });
    expect(after).toEqual(["New", 4]);
  });

  test("opens a journal at a linked page, with secrets hidden and enrichers run", async () => {
    const uuid = await gm.evaluate(async () => {
      const content = '<p>Say !one and !two.</p><section class="secret">Hidden</section>';
      const pages = [
        { name: "First" },
        { name: "Second", text: { content } },
        { name: "Own", ownership: { default: 0 } },
      ];
      const journal = await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages });
      return journal.pages.getName("Second").uuid;
    });
    await player.evaluate(() =>
      CONFIG.TextEditor.enrichers.push({
        id: "shout",
        pattern: /!(\w+)/g,
        enricher: async ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
        onRender: (element) => element.firstChild.append("!"),
      }),
    );
    await gm.evaluate((uuid) => ChatMessage.create({ content: `@UUID[${uuid}]` }).then(() => {}), uuid);
    await player.click("#chat a.content-link");
    await eventually(() => player.textContent(".journal-page-content")).toBe("Say one! and two!.");
    expect(await player.locator(".journal-sheet nav button").allTextContents()).toEqual(["First", "Second"]);
    await player.click(".journal-sheet [data-action=close]");
    await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
  });

  test("lets a player make a macro from a drop on the hotbar, and run it", async () => {
    const dataTransfer = await player.evaluateHandle(() => {
      Hooks.once("hotbarDrop", (_bar, { word }, slot) => {
        const source = { name: word, type: "script", command: "globalThis.said = this.name" };
        Macro.create(source).then((macro) => game.user.assignHotbarMacro(macro, slot));
        return false;
      });
      const transfer = new DataTransfer();
      transfer.setData("text/plain", '{"word":"Hello"}');
      return transfer;
    });
    await player.dispatchEvent("#hotbar [data-slot='3']", "drop", { dataTransfer });
    await player.click("#hotbar [data-slot='3'][aria-label=Hello]");
    expect(await player.evaluate(() => said)).toBe("Hello");
  });

  test("offers only its own API, and throws on what the table lacks", async () => {
    const found = await gm.evaluate(() =>
      [globalThis._del, ChatMessage.applyMode, foundry.utils.equals, CONFIG.ChatMessage.modes].map(Boolean),
    );
    expect(found).toEqual(Array(4).fill(generation === 14));
    await expect(gm.evaluate(() => foundry.applications.ux.ContextMenu)).rejects.toThrow(
      /not implemented on the practice table/,
    );
  });

  test("names a header control's action and an unsaved document only as that generation does", async () => {
    const found = await gm.evaluate(async () => {
      let action;
      class Plain extends foundry.applications.api.ApplicationV2 {
        static DEFAULT_OPTIONS = { window: { controls: [{ action: "wave", label: "Wave", icon: "" }] } };
        async _renderHTML() {}
        _replaceHTML() {}
        _onClickAction(_event, target) {
          action = target.dataset.action;
        }
      }
      const app = await new Plain().render({ force: true });
      app.element.querySelector("[data-action=wave]").click();
      await app.close({ animate: false });
      return [action, new Actor({ name: "Bo", type: "hero" }).uuid];
    });
    expect(found).toEqual(generation === 14 ? ["toggleControls", null] : ["wave", "Actor.null"]);
  });

  test("cleans data, drops undeclared fields and changes nothing until the server answers", async () => {
    const outcome = await gm.evaluate(async () => {
      const system = { hp: { value: "7.6", max: -1 }, stray: 1, scars: [{}], notes: '<p onclick="x()">Hi</p>' };
      const actor = await Actor.create({ name: "Bo", type: "hero", system });
      const created = actor.toObject().system;
      const update = actor.update({ "system.hp.value": 3 });
      const early = actor.system.hp.value;
      await update;
      return {
        created,
        early,
        late: actor.system.hp.value,
        idle: await actor.update({ "system.hp.value": 3, "system.stray": 2 }),
      };
    });
    const scars = [{ id: expect.stringMatching(/^\w{16}$/), depth: 1 }];
    const created = { hp: { value: 8, max: 0 }, size: "small", scars, skills: {}, notes: "<p>Hi</p>" };
    expect(outcome).toEqual({ created, early: 8, late: 3, idle: undefined });
  });

  test("merges objects, deletes keys on request and replaces arrays whole", async () => {
    const system = await gm.evaluate(async () => {
      const actor = await Actor.create({
        name: "Cy",
        type: "hero",
        system: { skills: { a: 1, b: 2 }, scars: [{ depth: 4 }, { depth: 5 }] },
      });
      await actor.update({ "system.skills.c": 3, "system.scars.0.depth": 9 });
      await actor.update(globalThis._del ? { "system.skills.a": _del } : { "system.skills.-=a": null });
      return actor.toObject().system;
    });
    expect(system.skills).toEqual({ b: 2, c: 3 });
    expect(system.scars.map(({ depth }) => depth)).toEqual([9]);
    expect((await world.data()).actors.at(-1).system).toEqual(system);
  });

  test("applies effects before derived data, and never to the source", async () => {
    const outcome = await player.evaluate(async () => {
      const ada = game.actors.getName("Ada");
      const [effect] = await ada.createEmbeddedDocuments("ActiveEffect", [
        { name: "Hale", changes: [{ key: "system.hp.max", mode: 2, value: "4" }] },
      ]);
      await ada.toggleStatusEffect("prone");
      const during = [ada.system.half, ada.toObject().system.hp.max, [...ada.statuses], "changes" in effect.toObject()];
      await effect.delete();
      await ada.toggleStatusEffect("prone");
      return [during, ada.system.half, ada.statuses.size];
    });
    expect(outcome).toEqual([[7, 10, ["prone"], generation === 13], 5, 0]);
  });

  test("hides a blind roll from its author", async () => {
    await forceDice(player, [[17, 20]]);
    await player.click(`#roll-privacy [data-mode^="blind"]`);
    await player.fill("#chat-message", "/roll 1d20 + 100");
    await player.press("#chat-message", "Enter");
    expect(await gm.textContent("#chat .chat-message.blind .dice-total")).toBe("117");
    expect(await player.textContent("#chat .chat-message.blind .dice-total")).toBe("?");
  });

  test("expires timed effects only in 14", async () => {
    const brief = await gm.evaluateHandle(async () => {
      const ada = game.actors.getName("Ada");
      const [effect] = await ada.createEmbeddedDocuments("ActiveEffect", [{ name: "Brief", duration: { seconds: 6 } }]);
      await game.time.advance(6);
      await game.time.advance(1);
      return effect;
    });
    await expect.poll(() => brief.evaluate(({ active }) => active)).toBe(generation === 13);
  });
});

describe("at the table", () => {
  seat(14);

  test("an invalid or forbidden update is shown and changes nothing", async () => {
    await player.evaluate(() => game.actors.getName("Ada").update({ "system.size": "vast" }));
    await expect(player.evaluate(() => game.actors.getName("Bandit").update({ name: "Mine" }))).rejects.toThrow(
      /lacks permission/,
    );
    const notices = await player.locator("#notifications .notification.error").allTextContents();
    expect(notices).toEqual([
      expect.stringContaining("vast is not a valid choice"),
      expect.stringContaining("lacks permission"),
    ]);
    expect((await world.data()).actors.map(({ name, system }) => [name, system])).toEqual([
      ["Ada", undefined],
      ["Bandit", undefined],
    ]);
    await eventually(() => player.errors.length).toBe(2);
    takeErrors();
  });

  test("an unlinked token keeps its own changes and follows its base actor otherwise", async () => {
    const hooks = await gm.evaluate(async () => {
      const fired = [];
      for (const hook of ["updateActor", "updateItem", "createItem", "deleteItem"])
        Hooks.once(hook, ({ uuid }) =>
          fired.push(
            uuid
              .split(".")
              .filter((_, index) => index % 2 === 0)
              .join(" "),
          ),
        );
      const [first, second] = ["First", "Second"].map((name) => canvas.scene.tokens.getName(name).actor);
      await second.update({ "system.hp.value": 4 });
      await second.items.getName("Rope").update({ "system.quantity": 5 });
      await first.createEmbeddedDocuments("Item", [{ name: "Club", type: "gear" }]);
      await first.items.getName("Rope").delete();
      await game.actors.getName("Bandit").update({ "system.hp.max": 12 });
      return fired;
    });
    expect(hooks).toEqual(["Scene Token Actor", ...Array(3).fill("Scene Token Actor Item")]);
    const describeBandits = () =>
      [
        game.actors.getName("Bandit"),
        ...["First", "Second"].map((name) => canvas.scene.tokens.getName(name).actor),
      ].map(
        ({ system: { hp }, items }) =>
          `${hp.value}/${hp.max} ${items.map((item) => `${item.system.quantity} ${item.name}`)}`,
      );
    const expected = ["10/12 1 Rope", "10/12 1 Club", "4/12 5 Rope"];
    expect(await gm.evaluate(describeBandits)).toEqual(expected);
    await reload(player);
    expect(await player.evaluate(describeBandits)).toEqual(expected);
  });

  test("dice take their faces from the uniform source, once, and survive serialising", async () => {
    await forceDice(gm, [
      [3, 20],
      [18, 20],
      [1, 6],
      [6, 6],
    ]);
    const outcome = await gm.evaluate(async () => {
      const roll = await new Roll("2d20kh+(2d6 + @mod)*2 - floor(5/2)", { mod: -1 }).evaluate();
      const copy = Roll.fromJSON(JSON.stringify(roll));
      const again = await roll.evaluate().catch(({ message }) => message);
      return {
        total: copy.total,
        formula: copy.formula,
        kept: copy.dice.map((die) => die.values),
        again,
        valid: ["1d6+@a", "1d6+", "alert(1)"].map((text) => Roll.validate(text)),
      };
    });
    const formula = "2d20kh + (2d6 + -1) * 2 - floor(5 / 2)";
    expect(outcome).toEqual({
      total: 28,
      formula,
      kept: [[18], [1, 6]],
      again: expect.stringContaining("already"),
      valid: [true, false, false],
    });
    expect(await diceLeft(gm)).toBe(0);
  });

  test("turn events run on the GM alone, in order, and not when going back", async () => {
    const events = () => gm.evaluate(() => seen.turns.splice(0));
    await gm.click('[data-action="addAllToCombat"]');
    await forceDice(gm, [
      [20, 20],
      [10, 20],
      [5, 20],
    ]);
    await gm.waitForSelector("#combat li.combatant");
    await gm.evaluate(() => game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id)));
    await gm.click('#combat [data-action="startCombat"]');
    await player.click('#combat .combat-control-lg[data-action="nextTurn"]');
    await gm.waitForFunction(() => game.combat.turn === 1);
    expect(await events()).toEqual(["start round 1", "start Ada", "end Ada", "start First"]);
    await gm.evaluate(async () => void (await game.combat.nextRound()));
    expect(await events()).toEqual([
      "end First",
      "start Second (skipped)",
      "end Second (skipped)",
      "end round 1",
      "start round 2",
      "start Ada",
    ]);
    await gm.evaluate(async () => void (await game.combat.previousTurn()));
    await gm.evaluate(() => game.combat.setInitiative(game.combat.combatant.id, 30));
    expect(await gm.evaluate(() => [game.combat.round, game.combat.turn, game.combat.combatant.name])).toEqual([
      1,
      0,
      "Second",
    ]);
    expect(await events()).toEqual([]);
    expect(await player.evaluate(() => seen.turns)).toEqual([]);
  });

  test("a reordering that moves the acting combatant later fires its turn events again", async () => {
    const outcome = await gm.evaluate(async () => {
      await game.combat.setInitiative(game.combat.combatant.id, 15);
      return [game.combat.turn, game.combat.combatant.name];
    });
    expect(outcome).toEqual([1, "Second"]);
    expect(await gm.evaluate(() => seen.turns)).toEqual(["end Second", "start Second"]);
  });

  test("settings, sockets and queries cross between clients as JSON", async () => {
    for (const page of [gm, player])
      await page.evaluate(() => game.socket.on("system.sample", (data) => Object.assign(seen, { data })));
    await gm.evaluate(() => game.socket.emit("system.sample", { set: new Set([1]), gone: undefined }));
    await gm.click('[data-panel="settings"]');
    await gm.click('[name="sample.grim"]');
    await eventually(() => player.evaluate(() => [seen.settings, seen.data])).toStrictEqual([[true], { set: {} }]);
    expect(await gm.evaluate(() => seen.data)).toBeUndefined();
    expect(await player.evaluate(() => game.users.activeGM.query("sample.double", { value: 4 }))).toBe(8);
    await expect(player.evaluate(() => game.users.getName("gm2").query("sample.double", {}))).rejects.toThrow(
      /not active/,
    );
  });

  test("a sheet submits, acts, takes drops, and keeps focus but not half-typed text", async () => {
    const ada = () =>
      gm.evaluate(() => [
        game.actors.getName("Ada").system.hp.value,
        ...game.actors.getName("Ada").items.map(({ name }) => name),
      ]);
    const writes = recordWrites(player);
    await player.click(`[data-token-id="${id("adaToken")}"] [data-action="sheet"]`);
    const sheet = player.locator(".application.sample-sheet");
    const hp = sheet.locator('[name="system.hp.value"]');
    await hp.fill("3");
    await hp.press("Tab");
    await eventually(ada).toEqual([3]);
    expect((await hp.boundingBox()).width).toBe(90);
    await sheet.locator('a[data-tab="care"]').click();
    await sheet.getByText("Heal").click();
    await eventually(ada).toEqual([4]);
    await player.click('[data-panel="compendium"]');
    await player.fill('#compendium input[type="search"]', "lam");
    await player.locator("#compendium .directory-item").dragTo(sheet);
    await eventually(ada).toEqual([4, "Lamp"]);
    expect(writes.map(({ operation, type }) => `${operation} ${type}`)).toEqual([
      "update Actor",
      "update Actor",
      "create Item",
    ]);

    await hp.focus();
    await hp.evaluate((input) => Object.assign(input, { value: "99" }));
    await gm.fill(`[data-token-id="${id("adaToken")}"] [name="bar1"]`, "-2");
    await gm.keyboard.press("Enter");
    await eventually(() => player.evaluate(() => document.activeElement.value)).toBe("2");
    await sheet.getByText("Hello, Ada").hover();
    expect(await player.textContent("#tooltip.sample-tip")).toBe("<b>plain</b>");
    await player.keyboard.press("Escape");
    await sheet.waitFor({ state: "detached" });
  });

  test("a dialog gives its form's data, or null when dismissed", async () => {
    const ask = () =>
      gm.evaluate(() =>
        foundry.applications.api.DialogV2.input({
          content: '<input name="name" value="x"><input type="number" name="n">',
        }),
      );
    expect((await Promise.all([ask(), gm.click('.dialog [data-action="ok"]')]))[0]).toEqual({ name: "x", n: null });
    expect((await Promise.all([ask(), gm.click('.dialog [data-action="close"]')]))[0]).toBeNull();
  });

  test("packs give an index at once and documents on request", async () => {
    await forceDice(gm, [[5, 6]]);
    const outcome = await gm.evaluate(async () => {
      const [{ uuid }] = game.packs.get("sample.gear").index;
      const [luck] = await game.packs.get("sample.tables").getDocuments();
      return [
        "system" in fromUuidSync(uuid),
        (await fromUuid(uuid)).system.quantity,
        (await luck.draw()).results[0].name,
      ];
    });
    expect(outcome).toEqual([false, 3, "good"]);
  });

  test("an adventure creates what is new, asks before it overwrites, and can be stopped by a hook", async () => {
    const run = (name) =>
      gm.evaluate(
        async ([_id, name]) => {
          const { created, updated } = await new Adventure({ name: "Trip", journal: [{ _id, name }] }).import();
          return [Object.keys(created), Object.keys(updated), game.journal.get(_id).name];
        },
        [id("trip"), name],
      );
    expect(await run("One")).toEqual([["JournalEntry"], [], "One"]);
    const answered = async (answer) =>
      (await Promise.all([run("Two"), gm.click(`.dialog [data-action=${answer}]`)]))[0];
    expect(await answered("no")).toEqual([[], [], "One"]);
    expect(await answered("yes")).toEqual([[], ["JournalEntry"], "Two"]);
    await gm.evaluate(() => void Hooks.once("preImportAdventure", () => false));
    expect(await run("Three")).toEqual([[], [], "Two"]);
  });

  test("a tour shows its steps, keeps the GM's from a player, and fails where its target is missing", async () => {
    await player.evaluate(() => {
      const step = (id, selector, restricted) => ({ id, title: id, content: id, selector, restricted });
      const steps = [step("first", "#chat"), step("secret", "#chat", true), step("last"), step("lost", "#nowhere")];
      game.tours.register("sample", "walk", new foundry.nue.Tour({ title: "Walk", steps }));
      return game.tours.get("sample.walk").start();
    });
    expect(await player.textContent(".tour h3")).toBe("first");
    await player.click(".tour [data-action=next]");
    expect(await player.textContent(".tour h3")).toBe("last");
    await expect(player.evaluate(() => foundry.nue.Tour.activeTour.next())).rejects.toThrow("#nowhere");
    expect(await player.locator(".tour, .tour-overlay").count()).toBe(0);
  });

  test("a user stays active until their last tab goes, and a cut lets exactly N writes through", async () => {
    const activeGM = () => player.evaluate(() => game.users.activeGM?.id ?? null);
    const second = await world.join("gm", { cuttable: true });
    await gm.close();
    expect(await activeGM()).toBe(userId("gm"));
    const cut = cutAfterWrites(second, 2);
    await second.evaluate(() => {
      void (async () => {
        for (const name of ["one", "two", "three"]) await Item.create({ name, type: "gear" });
      })();
    });
    await cut;
    await eventually(activeGM).toBeNull();
    expect((await world.data()).items.map(({ name }) => name)).toEqual(["one", "two"]);
    await reload(second);
    await eventually(activeGM).toBe(userId("gm"));
  });
});
