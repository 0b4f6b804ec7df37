import { MAGE_WEAPONS, POUCH_OR_FOCUS, slotRecovery, spellcasting } from "../shared";
import { asFirst, boon, type Class, choose, declared, feature, gain, uses } from "../table";

/** Six spells, and two more at each later level. */
const BOOK = Array.from({ length: 20 }, (_, gained) => `${gained + 1}: ${6 + 2 * gained}`).join("; ");

// biome-ignore format: one feature a line
export const wizard: Class = {
  name: "Wizard",
  icon: "pointy-hat",
  description: "A scholar whose spellbook can hold the widest range of magic. Intelligence matters most.",
  hitDie: 6,
  multiclass: "int 13",
  casting: { progression: "full", ability: "int", repertoire: "book", rituals: true, cantrips: "3; 4: 4; 10: 5", known: BOOK },
  equipment: ["quarterstaff | dagger", POUCH_OR_FOCUS, "scholars-pack | explorers-pack", "spellbook"],
  levels: {
    1: [
      ...asFirst(gain("save", "int", "wis"), MAGE_WEAPONS, choose(2, "skill", ["arc", "his", "ins", "inv", "med", "rel"])),
      spellcasting("Wizard", "After a long rest you prepare as many spells from your book as your Intelligence modifier plus your wizard level. You cast them with Intelligence, with an arcane focus. A ritual in the book need not be prepared. Copying a spell takes 2 hours and 50 gp for each of its levels."),
      feature("Arcane Recovery", "book-aura", { limit: uses("1", "day"), power: slotRecovery }),
    ],
    18: [feature("Spell Mastery", "wizard-staff")],
    20: [feature("Signature Spells", "quill-ink", { srd: ["Signature Spell"], limit: uses("2", "short"), power: declared("free") })],
  },
  subclass: {
    title: "Arcane Tradition",
    name: "School of Evocation",
    icon: "fireball",
    description: "A wizard of fire, frost and lightning, who can spare friends caught in the blast.",
    levels: {
      2: [feature("Evocation Savant", "scroll-unfurled"), feature("Sculpt Spells", "fire-ring")],
      6: [feature("Potent Cantrip", "fire-ray", { boons: [boon("potentCantrips")] })],
      10: [feature("Empowered Evocation", "explosion-rays", { boons: [boon("damage", "@abilities.int.mod", "spell evocation once")] })],
      14: [feature("Overchannel", "lightning-helix")],
    },
  },
};
