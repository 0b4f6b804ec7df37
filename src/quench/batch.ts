import { SYSTEM_ID } from "../icons";
import { DOCUMENT_FACTS } from "./document-facts";
import { FIRST_RUN_FACTS } from "./first-run-facts";
import type { Quench } from "./quench";
import { Sandbox } from "./sandbox";
import { SCENARIOS } from "./scenarios";
import { SCREEN_FACTS } from "./screen-facts";

const SUITES = {
  Play: SCENARIOS,
  "Facts about documents": DOCUMENT_FACTS,
  "Facts about the screen": SCREEN_FACTS,
  "Facts about the first run": FIRST_RUN_FACTS,
};

/** Mocha's own two seconds would not load a compendium from a distant server. */
const PATIENCE = 120_000;

export function registerBatch(quench: Quench): void {
  quench.registerBatch(
    `${SYSTEM_ID}.foundry`,
    ({ describe, it, beforeEach, afterEach, assert }) => {
      for (const [suite, checks] of Object.entries(SUITES)) {
        describe(suite, function () {
          this.timeout(PATIENCE);
          const box = new Sandbox();
          beforeEach(() => box.open());
          afterEach(() => box.close());
          for (const [title, check] of Object.entries(checks)) {
            it(title, async () => {
              await check(box, assert);
              assert.deepEqual(box.errors, [], "Foundry caught an error");
            });
          }
        });
      }
    },
    { displayName: game.system.title },
  );
}
