import { subskillsOf } from "./table";

// biome-ignore format: one subskill a line
export const physical = {
  Athletics: subskillsOf("ath", [
    ["Climbing", "mountain-climbing", "Getting up and down walls, ropes and rock faces."],
    ["Jumping", "jump-across", "Clearing gaps and heights; its bonus also counts as Strength for how far and high you jump."],
    ["Mining", "mining", "Digging out ore and gems, with half the yield on a failure."],
    ["Swimming", "swimfins", "Making headway in currents, surf and deep water."],
  ]),
  Acrobatics: subskillsOf("acr", [
    ["Balance", "tightrope", "Staying upright on ledges, ice and heaving decks."],
    ["Diving", "pool-dive", "Entering water from a height unhurt, or without a splash."],
    ["Escapology", "manacles", "Wriggling out of ropes, shackles and webs."],
    ["Aerobatics", "feathered-wing", "Maneuvering in flight, at DCs like those for tumbling or swimming."],
    ["Tumbling", "acrobatic", "Rolling with a fall, or slipping past a foe."],
  ]),
  "Sleight of Hand": subskillsOf("slt", [
    ["Concealment", "hidden", "Keeping an object from being found; the larger it is, the higher the DC."],
    ["Juggling", "juggler", "Tossing and catching things, for show or before they hit the floor."],
    ["Pickpocketing", "snatch", "Taking something from a pocket unnoticed, or leaving something in it."],
  ]),
  Stealth: subskillsOf("ste", [
    ["Camouflage", "high-grass", "Staying unseen while you keep still."],
    ["Tailing", "cloak-dagger", "Staying unseen while you move or follow someone."],
  ]),
  Endurance: subskillsOf("end", [
    ["Environmental Adaptation", "thermometer-hot", "Bearing the natural hardships of one terrain (arctic, coast, desert, forest, grassland, mountain, nautical, swamp or Underdark); take it again for another."],
    ["Pain Tolerance", "enrage", "Holding out under torture."],
    ["Distance Running", "run", "Outpacing a normal day's march on foot, with exhaustion as the price of failure."],
  ]),
};
