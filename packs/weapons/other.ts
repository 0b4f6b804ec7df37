import { gp, P, S, sp } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
const simpleMelee = weaponTable({ category: "simple", group: "other" }, [
  ["Plançon", "spiked-bat", sp(10), "1d6", [P], 10, ["finesse"]],
  ["Prosthetic Hook", "pirate-hook", gp(10), "1d4", [P], 1, ["disarming", "worn"]],
  ["Light Pick", "mining", gp(4), "1d4", [P], 2, ["finesse", "light", "sundering(1)"]],
  ["Scythe", "scythe", gp(18), "1d8", [S], 4, ["critical", "fragile(4)", "slow", "tripping", "twoHanded"]],
  ["Sickle", "sickle", gp(1), "1d4", [S], 2, ["finesse", "fragile(6)", "light"]],
  ["Wooden Stake", "heart-stake", gp(0), "1d4", [P], 0, ["finesse", "light"]],
]);

// biome-ignore format: one weapon a line
const martialMelee = weaponTable({ category: "martial", group: "other" }, [
  ["Wire Garotte", "wire-coil", gp(3), "1d6", [S], 1, ["finesse", "grappling", "light", "suffocating", "twoHanded"]],
  ["War Scythe", "reaper-scythe", gp(25), "2d4", [S], 10, ["critical", "heavy", "long", "reach", "slow", "sweeping", "tripping", "twoHanded"]],
  ["Horse Warpick", "war-pick", gp(5), "1d6", [P], 2, ["mountedStrike", "sundering(2)", "versatile(1d8)"]],
  ["Foot Warpick", "war-pick", gp(5), "1d8", [P], 3, ["sundering(2)", "versatile(1d10)"]],
]);

// biome-ignore format: one weapon a line
const martialRanged = weaponTable({ category: "martial", group: "other", ranged: true }, [
  ["Blowgun", "straight-pipe", gp(10), "1", [P], 1, ["loading"], [25, 100]],
  ["Large Blowgun", "straight-pipe", gp(15), "1d4", [P], 2, ["loading"], [30, 120]],
]);

export const other = [...simpleMelee, ...martialMelee, ...martialRanged];
