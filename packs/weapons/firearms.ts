import { gp, P } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
const medieval = weaponTable({ category: "martial", group: "firearm", ranged: true, grants: ["misfire(2)", "sundering(3)"] }, [
  ["Handgonne", "cannon-shot", gp(240), "2d12", [P], 7, ["loading(4)", "twoHanded"], [150, 600]],
  ["Two-Faced Gonne", "cannon-shot", gp(370), "2d12", [P], 11, ["loading(8)", "heavy", "mag(2)", "twoHanded"], [150, 600]],
  ["Ten-Eyed Gonne", "firework-rocket", gp(920), "2d12", [P], 27, ["buckshot(5)", "heavy", "loading(40)", "mag(2)", "twoHanded"], [15, 45]],
]);

// biome-ignore format: one weapon a line
const renaissance = weaponTable({ category: "martial", group: "firearm", ranged: true, grants: ["misfire(1)", "velocity"] }, [
  ["Wheellock Pistol", "crossed-pistols", gp(400), "1d10", [P], 3, ["light", "loading(3)", "pointBlank"], [200, 800]],
  ["Pocket Pistol", "crossed-pistols", gp(380), "1d8", [P], 0.5, ["concealed", "light", "loading(3)", "pointBlank"], [80, 320]],
  ["Flintlock Pistol", "crossed-pistols", gp(400), "2d10", [P], 3, ["light", "loading(2)", "pointBlank"], [200, 800]],
  ["Duck's Foot Pistol", "gunshot", gp(550), "1d8", [P], 2, ["buckshot(4)", "light", "loading(12)"], [30, 90]],
  ["Snaphaunce Pistol", "crossed-pistols", gp(250), "1d8", [P], 1, ["light", "loading(3)", "pointBlank"], [125, 500]],
  ["Tantsutsu", "crossed-pistols", gp(350), "1d12", [P], 5, ["light", "loading(7)", "pointBlank"], [125, 500]],
  ["Arquebus", "musket", gp(300), "2d10", [P], 10, ["loading(9)", "twoHanded"], [200, 800]],
  ["Caliver", "musket", gp(270), "2d10", [P], 7, ["caliber(1)", "loading(9)", "twoHanded"], [250, 1000]],
  ["Carbine", "musket", gp(580), "2d12", [P], 7, ["caliber(1)", "loading(6)", "twoHanded"], [250, 1000]],
  ["Flintlock Carbine", "musket", gp(490), "2d12", [P], 4, ["loading(6)", "twoHanded"], [200, 800]],
  ["Fusil Ordinaire", "musket", gp(300), "2d12", [P], 7, ["caliber(1)", "loading(6)", "twoHanded"], [200, 800]],
  ["Matchlock Musket", "musket", gp(350), "2d12", [P], 21, ["caliber(2)", "loading(9)", "twoHanded"], [300, 1000]],
  ["Flintlock Musket", "musket", gp(400), "2d12", [P], 13, ["caliber(2)", "loading(3)", "twoHanded"], [300, 1000]],
  ["Puckle Gun", "field-gun", gp(3600), "2d12", [P], 90, ["limit(tripod)", "loading(14)", "mag(9)", "twoHanded"], [150, 600]],
  ["Teppo", "musket", gp(340), "1d10", [P], 9, ["loading(9)", "twoHanded"], [150, 600]],
  ["Wall Gun", "cannon", gp(850), "2d12", [P], 28, ["caliber(3)", "limit(tripod)", "loading(6)", "twoHanded"], [300, 1000]],
  ["Winged Tiger Gun", "musket", gp(440), "2d10", [P], 7, ["loading(27)", "mag(3)", "twoHanded"], [150, 600]],
  ["Breechloading Carbine", "musket", gp(540), "2d10", [P], 9, ["loading(1)", "twoHanded"], [150, 1500]],
  ["Jäger Rifle", "musket", gp(600), "2d10", [P], 11, ["caliber(1)", "loading(9)", "twoHanded"], [200, 2000]],
  ["Double Jäger Rifle", "musket", gp(1000), "2d10", [P], 20, ["caliber(1)", "loading(18)", "mag(2)", "twoHanded"], [200, 2000]],
  ["Blunderbuss", "blunderbuss", gp(330), "2d8", [P], 11, ["buckshot(3)", "loading(2)", "twoHanded"], [30, 90]],
  ["Fowling Piece", "blunderbuss", gp(270), "1d6", [P], 10, ["buckshot(5)", "loading(6)", "twoHanded"], [30, 90]],
  ["Double Fowling Piece", "blunderbuss", gp(340), "1d6", [P], 17, ["buckshot(5)", "loading(12)", "mag(2)", "twoHanded"], [30, 90]],
]);

// biome-ignore format: one weapon a line
const industrial = weaponTable({ category: "martial", group: "firearm", ranged: true, grants: ["velocity"] }, [
  ["Derringer", "crossed-pistols", gp(400), "1d10", [P], 0.5, ["concealed", "loading(1)", "light", "mag(2)", "pointBlank"], [200, 2000]],
  ["Revolver", "revolver", gp(600), "2d8", [P], 2.5, ["loading(2)", "light", "mag(6)", "pointBlank"], [400, 4000]],
  ["Rifle-Musket", "musket", gp(600), "2d10", [P], 9, ["caliber(2)", "loading(2)", "twoHanded"], [2000, 6000]],
  ["Cartridge Rifle", "musket", gp(800), "2d10", [P], 6, ["caliber(3)", "loading", "twoHanded"], [2000, 6000]],
  ["Lever-Action Carbine", "winchester-rifle", gp(2400), "2d8", [P], 7, ["caliber(3)", "loading(3)", "mag(7)", "twoHanded"], [1500, 9000]],
  ["Double-Barreled Shotgun", "sawed-off-shotgun", gp(1800), "2d8", [P], 10, ["buckshot(5)", "heavy", "loading(1)", "mag(2)", "twoHanded"], [30, 90]],
]);

export const firearms = [...medieval, ...renaissance, ...industrial];
