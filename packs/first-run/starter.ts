import { STARTER_MAP } from "../../src/icons";
import manifest from "../../system.json";
import { demoWorld } from "../demo/world";
import { type AdventurePack, PACK_STATS } from "../documents";
import { stableId } from "../keys";
import { heroOf } from "./heroes";
import { journalOf } from "./journal";
import { RUNNING_IT } from "./running-it";

const NAME = "Ambush at the Ford";
const SQUARE = 100;
const OBSERVER = 2;
const ON_HOVER = 30;
const FOE_TINT = "#ff9c85";

/** By column and row. The front ranks already touch, so the first attack needs no moving. */
const SQUARES: Record<string, [number, number]> = {
  Brenna: [9, 6],
  Osric: [9, 7],
  Maud: [7, 7],
  Wren: [5, 6],
  "Brigand 1": [10, 6],
  "Brigand Captain": [10, 7],
  "Brigand 2": [12, 5],
  "Brigand 3": [12, 8],
  "Crossbowman 1": [16, 3],
  "Crossbowman 2": [16, 10],
};

const demo = demoWorld(heroOf);

function placed(token: (typeof demo.scenes)[number]["tokens"][number]) {
  const square = SQUARES[token.name];
  if (!square) throw new Error(`${token.name} has no square on the starter scene`);
  return {
    ...token,
    x: square[0] * SQUARE,
    y: square[1] * SQUARE,
    texture: { ...token.texture, ...(!token.actorLink && { tint: FOE_TINT }) },
    displayName: ON_HOVER,
    // Foundry turns a token to face the way it moves, and these are portraits.
    lockRotation: true,
  };
}

const stamped = <Source>(source: Source) => ({ ...source, _stats: PACK_STATS });
const tokens = demo.scenes.flatMap((scene) => scene.tokens.map(placed));
const journal = journalOf("starter", NAME, { running: ["Running the fight", RUNNING_IT] });
const folder = { _id: stableId("starter", "folder"), name: NAME, type: "Actor" };

const contents = {
  folders: [folder],
  // The demo's owners are the practice table's users.
  actors: demo.actors.map((actor) => ({
    ...actor,
    items: actor.items.map(stamped),
    folder: folder._id,
    ownership: { default: actor.type === "npc" ? 0 : OBSERVER },
  })),
  scenes: demo.scenes.map(({ _id, name }) => ({
    _id,
    name,
    active: false,
    width: 20 * SQUARE,
    height: 14 * SQUARE,
    padding: 0,
    background: { src: STARTER_MAP },
    grid: { type: 1, size: SQUARE, ...manifest.grid },
    tokenVision: false,
    tokens,
  })),
  combats: demo.combats.map((combat) => ({ ...combat, combatants: combat.combatants.map(stamped) })),
  journal: [{ ...journal, pages: journal.pages.map(stamped) }],
};

const adventure = {
  _id: stableId("starter", "adventure"),
  name: NAME,
  img: STARTER_MAP,
  description:
    "<p>A first fight: four ready characters and their party, six brigands, a scene, and a page on how to run it.</p><p>Importing it again restores what you deleted, and overwrites nothing.</p>",
  ...Object.fromEntries(Object.entries(contents).map(([key, documents]) => [key, documents.map(stamped)])),
};

export const starter: AdventurePack = {
  name: "starter",
  label: "Starter Encounter",
  type: "Adventure",
  documents: [adventure],
  folders: [],
};
