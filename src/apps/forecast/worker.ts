import type { Encounter } from "../../rules/forecast/encounter";
import { type Muster, muster } from "../../rules/forecast/fight";
import { playBlock } from "../../rules/forecast/tally";
import { writeWith } from "../../rules/text";

// A worker has no language, and nobody sees what its fights make.
writeWith((text) => (typeof text === "object" ? text.key : String(text)));

/** Gets an encounter once, and then the number of each block that it is to play. */
let mustered: Muster | undefined;

addEventListener("message", ({ data }: MessageEvent<Encounter | number>) => {
  if (typeof data !== "number") mustered = muster(data);
  else if (mustered) postMessage(playBlock(mustered, data));
});
