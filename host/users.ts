/** The fixed cast of every world on the practice table. */
export const USER_NAMES = ["gm", "gm2", "player1", "player2", "player3"] as const;

/** A user's document id: the name padded to Foundry's 16 characters. */
export const userId = (name: string): string => name.padEnd(16, "0");

export const USERS = USER_NAMES.map((name, index) => ({
  _id: userId(name),
  name,
  role: name.startsWith("gm") ? 4 : 1,
  color: ["#b5483a", "#b07a2a", "#3f7fb5", "#4d9460", "#8a63b8"][index],
}));
