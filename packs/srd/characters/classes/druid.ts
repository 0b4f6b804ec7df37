import { keyOf } from "../../../../src/rules/catalog";
import { landsStride, slotRecovery, spellcasting } from "../shared";
import { asFirst, boon, type Class, choose, declared, feature, gain, spellsOn, uses } from "../table";

/** Each land's icon, and its spells at levels 3, 5, 7 and 9. */
// biome-ignore format: one land a line
const LANDS: Record<string, string[]> = {
  Arctic: ["iceberg", "Hold Person, Spike Growth", "Sleet Storm, Slow", "Freedom of Movement, Ice Storm", "Commune with Nature, Cone of Cold"],
  Coast: ["big-wave", "Mirror Image, Misty Step", "Water Breathing, Water Walk", "Control Water, Freedom of Movement", "Conjure Elemental, Scrying"],
  Desert: ["desert", "Blur, Silence", "Create Food and Water, Protection from Energy", "Blight, Hallucinatory Terrain", "Insect Plague, Wall of Stone"],
  Forest: ["forest", "Barkskin, Spider Climb", "Call Lightning, Plant Growth", "Divination, Freedom of Movement", "Commune with Nature, Tree Stride"],
  Grassland: ["high-grass", "Invisibility, Pass without Trace", "Daylight, Haste", "Divination, Freedom of Movement", "Dream, Insect Plague"],
  Mountain: ["mountains", "Spider Climb, Spike Growth", "Lightning Bolt, Meld into Stone", "Stone Shape, Stoneskin", "Passwall, Wall of Stone"],
  Swamp: ["swamp", "Acid Arrow, Darkness", "Water Walk, Stinking Cloud", "Freedom of Movement, Locate Creature", "Insect Plague, Scrying"],
};

const lands = Object.entries(LANDS).map(([land, [icon = "", ...pairs]]) =>
  feature(`Circle Spells: ${land}`, icon, {
    srd: ["Circle Spells"],
    note: pairs.map((pair, step) => `Level ${3 + 2 * step}: ${pair}`).join("\n"),
  }),
);

const circleSpells = (step: number) =>
  Object.entries(LANDS).map(([land, [, ...pairs]]) => ({
    ...gain("spell", ...(pairs[step] ?? "").split(", ").map(keyOf)),
    title: `Circle Spells: ${land}`,
  }));

// biome-ignore format: one feature a line
export const druid: Class = {
  name: "Druid",
  icon: "oak-leaf",
  description: "A priest of the wild, who calls on weather and beasts and wears no metal armor. Wisdom matters most.",
  hitDie: 8,
  multiclass: "wis 13",
  casting: { progression: "full", ability: "wis", repertoire: "list", divine: true, rituals: true, cantrips: "2; 4: 3; 10: 4" },
  equipment: ["shield | light-shield | any simple", "scimitar | any simple melee", "leather-tunic + explorers-pack + druidic-focus"],
  levels: {
    1: [
      gain("armor", "jack", "hauberk", "shield"),
      gain("language", "Druidic"),
      ...asFirst(gain("save", "int", "wis"), gain("weapon", "simple", "scimitar"), gain("tool", "herbalist")),
      ...asFirst(choose(2, "skill", ["arc", "ani", "ins", "med", "nat", "prc", "rel", "sur"])),
      feature("Druidic", "rune-stone"),
      spellcasting("Druid", "After a long rest you prepare as many druid spells as your Wisdom modifier plus your druid level. You cast them with Wisdom, and may cast them as rituals, with a druidic focus."),
    ],
    2: [
      feature("Wild Shape", "bear-head", {
        note: "Beasts: challenge rating 1/4 that neither swims nor flies, 1/2 that does not fly at level 4, and 1 at level 8.",
        limit: uses("2; 20:", "short"),
        power: declared("action"),
      }),
    ],
    18: [feature("Timeless Body", "oak", { key: "timeless-body-druid" }), feature("Beast Spells", "paw-print")],
    20: [feature("Archdruid", "holy-oak")],
  },
  subclass: {
    title: "Druid Circle",
    name: "Circle of the Land",
    icon: "circle-forest",
    description: "A druid bound to one kind of country, which lends more spells.",
    levels: {
      2: [choose(1, "spell", spellsOn("druid", 0), "Bonus Cantrip"), feature("Natural Recovery", "sprout", { limit: uses("1", "long"), power: slotRecovery })],
      3: [choose(1, "feature", lands, "Land"), ...circleSpells(0)],
      5: circleSpells(1),
      6: [landsStride],
      7: circleSpells(2),
      9: circleSpells(3),
      10: [feature("Nature's Ward", "vine-leaf", { boons: [boon("immunity", "poison"), boon("conditionImmunity", "poisoned, diseased")] })],
      14: [feature("Nature's Sanctuary", "deer")],
    },
  },
};
