/** Who sees a message. The four modes are the same in both generations, under different names. */
import type { Data } from "../../common/types.ts";
import { game, isV14 } from "../core/state.ts";

const LABELS = ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"];
const ICONS = ["globe", "user-secret", "eye-slash", "user"];
export const ROLL_MODES = ["publicroll", "gmroll", "blindroll", "selfroll"];
export const MESSAGE_MODES = ["public", "gm", "blind", "self"];

/** The name of both the core setting and the option that carry a mode. */
export const MODE_KEY = isV14 ? "messageMode" : "rollMode";
export const MODES = isV14 ? MESSAGE_MODES : ROLL_MODES;

export const describeModes = (modes: string[]): Data =>
  Object.fromEntries(modes.map((mode, index) => [mode, { label: LABELS[index], icon: `fa-solid fa-${ICONS[index]}` }]));

/** Sets `whisper` and `blind` on message data. A name from the other generation is an error, not a public message. */
export function applyVisibility(data: Data, given: string | undefined, names: string[]): Data {
  const index = !given || given === "roll" ? MODES.indexOf(game.settings.get("core", MODE_KEY)) : names.indexOf(given);
  const mode = MESSAGE_MODES[index] ?? (isV14 && (!given || given === "ic") ? "public" : undefined);
  if (!mode) throw new Error(`"${given}" is not one of the modes ${names.join(", ")}.`);
  if (mode === "public") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if (!data.whisper?.length) data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  data.blind = mode === "blind";
  return data;
}
