import { SYSTEM_ID } from "../icons";
import { listen, question } from "./channel";

/**
 * The referee's seat belongs to one tab. Foundry names one active GM, but that GM may have several tabs open,
 * so the seat is a world setting, "<user id> <tab id>", whose writes the server puts in order.
 */
const TAB = foundry.utils.randomID();

/** A reloaded tab waits this long for its former self, and longer for another GM, who is known to be there. */
const PATIENCE = { ownTab: 1500, otherGm: 5000 };
const BUSY_RETRY = 50;

let lastSeen = "";
let displaced = "";

const ownSeat = () => `${game.user.id} ${TAB}`;
const occupant = () => game.settings.get(SYSTEM_ID, "seat");

export function holdsSeat(): boolean {
  return game.user.isActiveGM && occupant() === ownSeat();
}

/** Waits for a tab to finish the job in hand. Returns whether it still has the right to the seat. */
async function keepsSeat(seat: string): Promise<boolean> {
  const user = game.users.get(seat.split(" ")[0] ?? "");
  if (!user?.active || seat === ownSeat()) return false;
  for (;;) {
    const reply = await question("seat", seat, user.isSelf ? PATIENCE.ownTab : PATIENCE.otherGm);
    if (reply !== "busy") return reply === "kept";
    await new Promise((resolve) => setTimeout(resolve, BUSY_RETRY));
  }
}

/** Takes the seat if this is the active GM and no living tab has a right to it. */
export async function claimSeat(): Promise<boolean> {
  const asked = occupant();
  if (!game.user.isActiveGM || (await keepsSeat(asked)) || occupant() !== asked) return false;
  await game.settings.set(SYSTEM_ID, "seat", ownSeat());
  // Another tab may have claimed it in the same instant, and begun a job.
  if (displaced && displaced !== asked) await keepsSeat(displaced);
  return holdsSeat();
}

export function registerSeat(isWorking: () => boolean): void {
  game.settings.register(SYSTEM_ID, "seat", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: (seat) => {
      [displaced, lastSeen] = [lastSeen, String(seat)];
    },
  });
  listen("seat", (seat) => {
    if (seat !== ownSeat()) return undefined;
    if (holdsSeat()) return "kept";
    return isWorking() ? "busy" : "free";
  });
}
