import { gp } from "../gear";
import { armorTable } from "./table";

// biome-ignore format: one piece a line
export const cuirasses = armorTable("cuirass", [
  ["Banded Mail", "abdominal-armor", "mesolay", 0, gp(450), 20, ["bulky", "noisy"], { dr: { bludgeoning: 3 }, strength: 13 }, "Steel hoops that spread the shock of a blow."],
  ["Loricated Mail", "shoulder-scales", "mesolay", 0, gp(450), 20, ["bulky", "noisy"], { dr: { piercing: 3 }, strength: 13 }, "Tightly lapped plates that leave a point no way in."],
  ["Brigandine", "trench-body-armor", "mesolay", 0, gp(450), 20, ["bulky", "noisy"], { dr: { slashing: 3 }, strength: 13 }, "A fitted doublet lined with riveted steel."],
  ["Ring Mail", "mail-shirt", "overlay", 3, gp(20), 30, ["bulky", "cumbersome", "noisy"], { strength: 13 }, "Large rings stitched flat onto leather."],
  ["Chainmail", "chain-mail", "overlay", 5, gp(65), 45, ["bulky", "cumbersome", "noisy"], { strength: 13 }, "A full suit of linked rings."],
  ["Splint Mail", "layered-armor", "overlay", 6, gp(190), 50, ["bulky", "hard", "noisy"], { strength: 15 }, "Upright steel strips over mail."],
  ["Full Plate", "chest-armor", "overlay", 7, gp(1490), 55, ["bulky", "hard", "noisy"], { strength: 15 }, "A jointed steel harness for the whole body."],
  ["Helm & Bevor", "visored-helm", "head", 0, gp(75), 2, ["visor"], { coverage: 1, strength: 9 }, "A visored helmet with a guard for the chin and throat."],
  ["Great Helm", "heavy-helm", "head", 0, gp(90), 5, ["visor(lowered)"], { coverage: 2, strength: 11 }, "A closed steel helm. Its faceplate counts as a visor that never lifts."],
  ["Gardbraces & Faulds", "pauldrons", "vitals", 0, gp(60), 4, ["noisy"], { coverage: 2, strength: 11 }, "Extra plates at the shoulders and hips."],
  ["Thigh Plates", "armor-cuisses", "vitals", 0, gp(50), 1, [], { coverage: 1, strength: 11 }, "Steel from hip to knee."],
]);
