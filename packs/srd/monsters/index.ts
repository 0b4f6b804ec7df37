import { actorPack } from "../../documents";

export const monsters = actorPack("monsters", "Monsters", {});
