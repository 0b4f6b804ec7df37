import type { Data } from "../../common/types.ts";
import { onMessage, requestChange } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { lacks, unimplemented } from "./unimplemented.ts";

export class GameTime {
  constructor(public worldTime: number) {
    lacks(this, "game.time", ["calendar", "components", "earthCalendar"]);
    onMessage("time", ({ time, options, userId }) => {
      const delta = time - this.worldTime;
      this.worldTime = time;
      Hooks.callAll("updateWorldTime", time, delta, options, userId);
      return time;
    });
  }

  get serverTime(): number {
    return Date.now();
  }

  async advance(delta: number, options: Data = {}): Promise<number> {
    if (typeof delta !== "number") unimplemented("Advancing time by calendar components");
    return requestChange({ kind: "time", delta, options });
  }

  set(time: number, options?: Data): Promise<number> {
    return this.advance(time - this.worldTime, options);
  }
}
