import { Refusal } from "../rules/text";

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

/** Generation 13 ends each mode's name in "roll". */
function findMode(name: string): Mode | undefined {
  return MODES.find((mode) => name === mode || name === `${mode}roll`);
}

/** Accepts either generation's name for a visibility mode. A mistyped one must not make a secret roll public. */
export function modeNamed(name: string): Mode {
  const mode = findMode(name);
  if (!mode) throw new Refusal("badInput", { field: "mode", received: `"${name}"`, expected: MODES.join(" | ") });
  return mode;
}

/** The types are those of 13, which has no "messageMode". */
export const modeSetting = () => (game.release.generation >= 14 ? "messageMode" : "rollMode") as "rollMode";

/** The mode chosen under the chat log. Any other than these four, such as 14's "in character", is public. */
export function selectedMode(): Mode {
  return findMode(String(game.settings.get("core", modeSetting()))) ?? "public";
}

export interface Audience {
  whisper: string[];
  blind: boolean;
}

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Names the roller outright, as a GM is the author of the card that the roller must see. */
export function audienceFor(mode: Mode, roller: string): Audience {
  const whisper = { public: [], gm: [...gmIds(), roller], blind: gmIds(), self: [roller] }[mode];
  return { whisper: [...new Set(whisper)], blind: mode === "blind" };
}

export function modeOf({ whisper, blind }: Audience): Mode {
  if (whisper.length === 0 || blind) return blind ? "blind" : "public";
  return gmIds().every((id) => whisper.includes(id)) ? "gm" : "self";
}
