import type { ActorPack } from "./documents";
import { opponents } from "./opponents";
import { siege } from "./siege";
import { monsters } from "./srd/monsters";

/** They are made from the item packs, and so are built after them. */
export const ACTOR_PACKS: readonly ActorPack[] = [opponents, siege, monsters];
