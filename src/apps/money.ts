import { describeCopper } from "../rules/world/money";
import { say } from "../words";

export const sayCopper = (copper: number): string => say(describeCopper(copper));
