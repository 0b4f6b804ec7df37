export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

const MODE_NAMES: Record<string, Mode> = {
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** Accepts either generation's name for a visibility mode. */
export function modeNamed(name: string): Mode {
  return MODE_NAMES[name] ?? "public";
}

/** The mode chosen under the chat log. */
export function selectedMode(): Mode {
  // The types are those of 13, which has no "messageMode".
  const setting = (game.release.generation >= 14 ? "messageMode" : "rollMode") as "rollMode";
  return modeNamed(String(game.settings.get("core", setting)));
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
