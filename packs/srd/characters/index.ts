import { itemPack } from "../../documents";

export const classes = itemPack("classes", "Classes", "class", {});
export const subclasses = itemPack("subclasses", "Subclasses", "subclass", {});
export const features = itemPack("features", "Features and Feats", "feature", {});
export const races = itemPack("races", "Races", "race", {});
export const backgrounds = itemPack("backgrounds", "Backgrounds", "background", {});
