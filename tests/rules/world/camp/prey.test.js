import { expect, it } from "vitest";
import { FRESHWATER, GAME, SALTWATER } from "../../../../src/rules/world/camp/prey-tables.ts";
import { rowFor } from "../../../../src/rules/world/table.ts";

const read = ({ number = "1", prey, track, kill = "Combat", meat = "1/4" }) =>
  [number, prey, ...(track ? [track, kill] : []), meat].join(" ");

// Each row is the highest face that finds it, how many, what, the DCs to track and to kill, and the pounds of meat.
it.each([
  [
    "plains",
    GAME.plains,
    `3 1d2 rabbit 12 14 1d2, 5 1d4 deer 12 13 20+1d8, 7 1d2 elk 12 10 30+1d10,
  9 1d4 wolf 15 13 1d12, 11 1d4 fox 15 13 1d8, 13 1d4 squirrel 10 13 1d2,
  15 1d20 bird 10 8 1d2, 17 1 eagle 12 12 1d12, 18 1 giantLizard 12 Combat 1d12,
  19 1 wildCat 15 Combat 20+1d20, 20 1 lion 15 Combat 30+1d10`,
  ],
  [
    "hills",
    GAME.hills,
    `3 1d2 rabbit 12 14 1d2, 5 1d4 goat 11 13 10+1d8, 7 1d2 wildCat 14 10 10+1d8,
  9 1d4 wolf 15 13 1d12, 11 1d4 fox 15 13 1d8, 13 1d20 bird 10 8 1d2,
  15 1d5 vulture 12 10 1d12, 17 1 blackBear 11 11 40+1d10, 18 1 boar 9 Combat 30+1d8,
  19 1 brownBear 12 Combat 80+2d10, 20 1 caveBear 13 Combat 100+2d10`,
  ],
  [
    "swamp",
    GAME.swamp,
    `3 1d6 frog 10 11 1d2, 5 1d6 lizard 8 10 1d4, 7 1d4 turtle 8 12 1d6,
  9 1d20 bird 10 8 1d2, 11 1d4 poisonousSnake 10 13 1d2, 13 1d2 constrictorSnake 10 12 1+1d4,
  15 1 crocodile 10 12 20+1d8, 17 1d4 snail 8 10 1d2, 18 1 giantPoisonousSnake 10 Combat 5+1d12,
  19 1 giantLizard 12 Combat 1d12, 20 1 giantCrocodile 10 Combat 30+1d10`,
  ],
  [
    "forest",
    GAME.forest,
    `3 1d4 squirrel 10 13 1d2, 6 1d2 rabbit 12 14 1d2, 9 1d4 wolf 15 13 1d12,
  11 1d2 fox 12 13 1+1d6, 13 1d2 raccoon 10 10 1+1d6, 15 1d2 wildCat 14 10 10+1d8,
  17 1d20 bird 10 8 1d2, 18 1 boar 9 Combat 30+1d8, 19 1 brownBear 12 Combat 80+2d10,
  20 1 owlbear 13 Combat 90+2d6`,
  ],
  [
    "tundra",
    GAME.tundra,
    `3 1d2 arcticHare 12 14 1d2, 5 1d8 muskOx 10 12 40+1d20, 7 1d4 wolf 15 13 1d12,
  9 1d2 arcticFox 12 13 1+1d6, 11 1d4 goat 11 13 10+1d8, 13 1d2 caribou 12 10 30+1d10,
  15 1d6 penguin 8 12 2+1d6, 17 1d20 bird 10 8 1d2, 18 1 saberToothedTiger 15 Combat 40+1d10,
  19 1 polarBear 12 Combat 90+2d20, 20 1 yeti 14 Combat 90+1d20`,
  ],
  [
    "jungle",
    GAME.jungle,
    `3 1d20 bird 10 8 1d2, 5 1d4 poisonousSnake 10 13 1d2, 7 1d2 constrictorSnake 10 12 1+1d4,
  9 1d6 lizard 8 10 1d4, 11 1 crocodile 10 12 20+1d8, 13 1d6 frog 10 11 1d2,
  15 1d4 panther 12 15 15+1d10, 17 1+1d6 ape 11 15 10+1d6, 18 1 giantLizard 12 Combat 1d12,
  19 1 saberToothedTiger 15 Combat 40+1d10, 20 1 giantApe 11 Combat 50+1d10`,
  ],
  [
    "freshwater",
    FRESHWATER,
    `1 1 bass 2d4, 2 1 perch 1d6, 3 1 catfish 2d6,
  4 1 walleye 2d6, 5 1 crappie 1d4, 6 1 bluegill 1d2,
  7 1 rudd 1d4, 8 1 bream 2d4, 9 1 chub 2d4,
  10 1 pike 3d6, 11 1 snook 2d6, 12 1 salmon 2d6,
  13 1 grayling 2d4, 14 1 trout 2d4, 15 1 flounder 2d6,
  16 1 grouper 2d6, 17 1 tarpon 20+2d10, 18 1 sole 2d4,
  19 1 tuna 10+2d8, 20 1 swordfish 30+3d10`,
  ],
  [
    "saltwater",
    SALTWATER,
    `1 1d8 crab 1d4, 2 1d12 crayfish 1d2, 3 1d12 lobster 1d2,
  4 2d20 prawn 1/4, 5 1d12 mollusc 1/4, 6 1d12 cockle 1/4,
  7 1d2 cuttlefish 1d2, 8 1d12 mussel 1/4, 9 1d2 octopus 1d4,
  10 1d6 oyster 1/4, 11 1d12 scallop 1/4, 12 1d4 squid 1d4`,
  ],
])("the %s table is the book's on every face", (_, table, book) => {
  const rows = book.split(/,\s+/).map((row) => /(\d+) (.*)/.exec(row));
  const faces = Array.from({ length: Number(rows.at(-1)[1]) }, (_, index) => index + 1);
  const expected = faces.map((face) => rows.find(([, highest]) => face <= Number(highest))[2]);
  expect(faces.map((face) => read(rowFor(table, face)))).toEqual(expected);
});
