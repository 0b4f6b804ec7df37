import { itemPack } from "../documents";
import { axes } from "./axes";
import { blades } from "./blades";
import { bludgeons } from "./bludgeons";
import { bows } from "./bows";
import { crossbows } from "./crossbows";
import { firearms } from "./firearms";
import { flexible } from "./flexible";
import { other } from "./other";
import { polearms } from "./polearms";
import { thrown } from "./thrown";
import { unarmed } from "./unarmed";

export const weapons = itemPack("weapons", "Weapons", "weapon", {
  "Unarmed Gear": unarmed,
  Axes: axes,
  Blades: blades,
  Bludgeons: bludgeons,
  Polearms: polearms,
  "Flexible Weapons": flexible,
  "Thrown Weapons": thrown,
  Bows: bows,
  Crossbows: crossbows,
  Firearms: firearms,
  "Other Weapons": other,
});
