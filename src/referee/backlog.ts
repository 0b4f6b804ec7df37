import { everyCreature } from "./actors";

/** What has happened since the referee last looked, and whether it has a job in hand. */
export const backlog = { actors: new Set<string>(), clock: false, isWorking: false };

export function reviewEveryone(): void {
  backlog.clock = true;
  for (const { uuid } of everyCreature()) backlog.actors.add(uuid);
}
