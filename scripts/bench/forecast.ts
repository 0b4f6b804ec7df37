import { demoEncounter } from "../../packs/demo/encounter";
import type { Oracle } from "../../src/rules/engine/play";
import type { RollAsk } from "../../src/rules/engine/record";
import { diceFor } from "../../src/rules/forecast/choices";
import { muster } from "../../src/rules/forecast/fight";
import { blocksIn, forecastHere, playBlock } from "../../src/rules/forecast/tally";

const FIGHTS = 10_000;

function secondsFor(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The time that the same dice take with no rules around them. */
function bareLoop(fights: number): { seconds: number; dice: number } {
  const mustered = muster(demoEncounter({ fights }));
  const total = { seconds: 0, dice: 0 };
  for (let block = 0; block < blocksIn({ fights }); block++) {
    const asks: RollAsk[] = [];
    const [played, bare] = [diceFor(1, block), diceFor(1, block)];
    const roll: Oracle["roll"] = (ask, shared) => {
      asks.push(ask);
      total.dice += ask.count;
      return played.roll(ask, shared);
    };
    playBlock(mustered, block, { ...played, roll });
    total.seconds += secondsFor(() => {
      for (const ask of asks) bare.roll(ask, false);
    });
  }
  return total;
}

const first = secondsFor(() => playBlock(muster(demoEncounter()), 0));
const tenth = secondsFor(() => forecastHere(demoEncounter({ fights: FIGHTS / 10 })));
const before = process.cpuUsage();
const whole = secondsFor(() => forecastHere(demoEncounter({ fights: FIGHTS })));
const { user, system } = process.cpuUsage(before);
const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
const heap = Math.round(process.memoryUsage().heapTotal / 2 ** 20);
const bare = bareLoop(FIGHTS / 10);
console.log(
  `Forecast, 4 against 6: ${FIGHTS} fights in ${whole.toFixed(1)} s by the clock, ${((user + system) / 1e6).toFixed(1)} s of CPU, ${(whole / tenth).toFixed(1)} times as long as a tenth of them`,
);
console.log(
  `  first figures after ${Math.round(first * 1000)} ms; a heap of ${heap} MB, in a process that peaked at ${megabytes} MB`,
);
console.log(
  `  ${Math.round(whole / 10 / bare.seconds)} times a bare loop that draws the same ${Math.round((bare.dice * 10) / FIGHTS)} dice a fight`,
);
