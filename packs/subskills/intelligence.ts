import { subskillsOf } from "./table";

// biome-ignore format: one subskill a line
export const intelligence = {
  Arcana: subskillsOf("arc", [
    ["Aberration Lore", "floating-tentacles", "What is known of alien things from beyond the planes."],
    ["Construct Lore", "rock-golem", "What is known of golems and other made servants."],
    ["Elemental Lore", "ifrit", "What is known of genies and other beings of air, earth, fire and water."],
    ["Monstrosity Lore", "hydra", "What is known of unnatural beasts and their powers."],
    ["Arcane Spell Lore", "spell-book", "Recognizing an arcane spell from how it is cast."],
  ]),
  History: subskillsOf("his", [
    ["Regional Lore", "castle", "The past, customs and rulers of one region; take it again for another."],
    ["Humanoid Lore", "three-friends", "The realms, wars and treaties of the world's peoples."],
    ["Ancient Lore", "ancient-ruins", "Dating ruins and relics, and telling who made them and why."],
    ["Giant Lore", "giant", "The kinds of giant and their ranks."],
    ["Dragon Lore", "dragon-head", "Telling truth from legend about dragons and their kin."],
    ["Appraising", "cut-diamond", "Judging what a gem or a piece of craft is worth."],
    ["Bureaucracy", "wax-seal", "How offices and governments work, and who really runs them."],
    ["Heraldry", "griffin-shield", "Naming a house from its arms."],
    ["Law", "scales", "What is forbidden, and what the penalty is."],
  ]),
  Investigation: subskillsOf("inv", [
    ["Cryptography", "rune-stone", "Hiding messages and finding hidden ones."],
    ["Information Gathering", "conversation", "Collecting a town's news and gossip."],
    ["Deduction", "magnifying-glass", "Reasoning from scattered clues to an answer."],
  ]),
  Nature: subskillsOf("nat", [
    ["Beast Lore", "wolf-head", "What is known of wild animals, great and small."],
    ["Fey Lore", "fairy", "What is known of the fey and their courts."],
    ["Ooze Lore", "slime", "What is known of slimes, jellies and their haunts."],
    ["Plant Lore", "carnivorous-plant", "What is known of plants and fungi that move and hunt."],
    ["Botany", "herbs-bundle", "Identifying ordinary herbs, crops and trees."],
    ["Cartography", "treasure-map", "Drawing maps and making sense of them."],
    ["Geography", "mountains", "Understanding a landscape and what shaped it."],
    ["Geology", "stone-pile", "Telling one stone from another, above ground or below."],
    ["Poison", "poison-bottle", "Identifying toxins and handling them safely."],
  ]),
  Religion: subskillsOf("rel", [
    ["Celestial Lore", "angel-wings", "What is known of angels and other holy beings."],
    ["Fiend Lore", "daemon-skull", "What is known of demons and devils, and which keep a bargain."],
    ["Undead Lore", "shambling-zombie", "Telling the walking dead apart, and how dangerous each is."],
    ["Ceremony", "candles", "Recognizing a rite and its true purpose."],
    ["Divine Spell Lore", "holy-symbol", "Recognizing a divine spell from how it is cast."],
    ["Prophecy Lore", "crystal-ball", "Recalling and interpreting foretellings."],
    ["Zeal", "prayer", "Preaching so that the faithful take the message."],
  ]),
};
