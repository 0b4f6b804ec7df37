import { actorPack } from "../documents";

export const siege = actorPack("siege", "Siege Weapons and Structures", {});
