// The package has neither backgrounds nor feats, so the words here are ours.

import { advantage, choose, type Feature, feature, gain, type Origin } from "./table";

export const BACKGROUNDS: Origin[] = [
  {
    name: "Acolyte",
    icon: "church",
    description: "You grew up in the service of a temple, and know its rites.",
    equipment: ["holy-symbol + prayer-book + 5 incense + vestments + common-clothes + pouch + 15 gp"],
    levels: {
      1: [
        gain("skill", "ins", "rel"),
        choose(2, "language"),
        feature("Shelter of the Faithful", "temple-gate", {
          srd: [],
          note: "Temples of your faith heal and tend you and your companions for nothing but the cost of components. Believers keep you, though not your companions, at a modest lifestyle. Near your home temple, its priests will do you any favor that puts them in no danger.",
        }),
      ],
    },
  },
  {
    name: "Custom Background",
    icon: "quill-ink",
    description: "A past of your own making: any two skills, a tool and a language.",
    equipment: ["common-clothes + 10 gp"],
    levels: { 1: [choose(2, "skill"), choose(1, "tool"), choose(1, "language")] },
  },
];

export const FEATS: Feature[] = [
  feature("Grappler", "grab", {
    srd: [],
    note: "Your attacks on a creature that you hold in a grapple have advantage. With an action and another successful grapple check you pin it, which restrains you both for as long as the grapple lasts.",
    requires: { scores: "str 13" },
    boons: [advantage("attack sometimes")],
  }),
];
