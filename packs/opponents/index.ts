import { actorPack } from "../documents";

export const opponents = actorPack("opponents", "Human Opponents", {});
