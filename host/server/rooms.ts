/** The worlds in memory, each started from its file the first time that it is asked for. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Data, WorldData } from "../common/types.ts";
import { Room } from "./room.ts";
import { parseWorld } from "./world-file.ts";

function checkName(name: string): void {
  if (!/^[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,99}$/u.test(name)) {
    throw new Error("A world's name is up to 100 letters, digits, spaces, dots, dashes or underscores.");
  }
}

export class Rooms {
  #rooms = new Map<string, Room>();

  constructor(
    private readonly directory: string | undefined,
    private readonly manifest: Data,
  ) {}

  get(name: string): Room {
    checkName(name);
    const known = this.#rooms.get(name);
    if (known) return known;
    const file = this.directory && join(this.directory, `${name}.json`);
    const room = new Room(parseWorld(file && existsSync(file) ? readFileSync(file, "utf8") : "{}"), this.manifest);
    this.#rooms.set(name, room);
    return room;
  }

  replace(name: string, world: WorldData): void {
    checkName(name);
    const room = this.#rooms.get(name);
    if (room) room.replace(world);
    else this.#rooms.set(name, new Room(world, this.manifest));
  }
}
