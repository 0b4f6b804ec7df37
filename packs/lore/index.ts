export { flavours } from "./flavours";
export { newSpells } from "./spells";
