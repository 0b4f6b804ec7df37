import { reference } from "./reference";
import { starter } from "./starter";

export const FIRST_RUN_PACKS = [reference, starter];
