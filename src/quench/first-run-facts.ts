import { openReference } from "../apps/first-run/reference";
import { starterAdventure } from "../apps/first-run/starter";
import { mapUnder } from "../foundry/scenes";
import { STARTER_MAP, SYSTEM_ID } from "../icons";
import { word } from "../words";
import type { Checks } from "./quench";
import { eventually } from "./sandbox";

/** What the starter encounter, the tour and the reference count on. docs/foundry.md lists the same titles. */
export const FIRST_RUN_FACTS: Checks = {
  async "An adventure brings its map, its tokens and its combat, and only once"(box, assert) {
    const adventure = (await starterAdventure()) as Adventure.Implementation;
    // Not `import`, which would also show the scene to everybody.
    const { created } = await adventure.importContent(await adventure.prepareImport());
    for (const made of Object.values(created).flat()) await box.own(Promise.resolve(made));
    const [scene] = created.Scene ?? [];
    assert.deepEqual(scene?.tokens.map(mapUnder), Array(10).fill(STARTER_MAP), "The map under each token");
    assert.deepEqual(scene?.grid.size, 100, "The grid");
    assert.ok((await fetch(STARTER_MAP)).ok, "The map is served");
    const rows = game.combats.contents[0]?.combatants.filter(({ name, token }) => name === token?.name);
    assert.deepEqual(rows?.filter(({ actor }) => actor?.items.size).length, 10, "Fighters with their gear");
    const again = await adventure.importContent(await adventure.prepareImport());
    assert.deepEqual([again.created, again.updated], [{}, {}], "A second import");
  },

  async "A tour finds the target of each step, and closes its windows at the end"(box, assert) {
    await box.fighter("character");
    await box.actor("party");
    const tour = game.tours.get(`${SYSTEM_ID}.first-evening`) as foundry.nue.Tour;
    box.afterwards(() => tour.reset());
    await tour.start();
    for (const { id } of tour.steps) {
      assert.deepEqual([tour.currentStep?.id, tour.targetElement?.checkVisibility()], [id, true]);
      await tour.next();
    }
    await eventually("the tour's windows to close", () => !document.body.querySelector(".gg-example, .gg-party-page"));
  },

  async "A journal opens at the page that is asked for"(box) {
    const heading = word("figure.limit");
    const sheet = await openReference("wounds", heading);
    box.afterwards(() => sheet?.close());
    await eventually(heading, () =>
      [...(sheet?.element.querySelectorAll("h3") ?? [])].some(({ textContent }) => textContent === heading),
    );
  },
};
