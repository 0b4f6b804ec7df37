/** An icon, and the words of the names that take it. The first that fits counts, and the rest go by their type. */
// biome-ignore format: a table
const ICONS: Record<string, string> = {
  "dragon-spiral": "Wyrmling|Pseudodragon", "spiked-dragon-head": "Ancient", wyvern: "Wyvern", "sea-turtle": "Turtle",
  "visored-helm": "Knight|Veteran", skeleton: "Skeleton", "mummy-head": "Mummy", "vampire-dracula": "Vampire",
  "crowned-skull": "Lich|Wight", ghost: "Ghost|Specter", spectre: "Wraith|Shadow", "spark-spirit": "Wisp",
  werewolf: "Werewolf", "wolf-head": "Wolf(?! Spider)|Worg", hound: "Hound|Dog|Mastiff|Jackal", "hyena-head": "Hyena|Gnoll",
  "bear-head": "Bear|Werebear|Owlbear", boar: "Boar|Wereboar", "tiger-head": "Tiger|Weretiger|Rakshasa", lion: "Lion|Manticore|Chimera|Lamia",
  cat: "Cat|Panther", rat: "Rats?|Wererat|Weasel", bat: "Bats?|Stirge|Cloaker|Darkmantle", raven: "Ravens?", owl: "Owl",
  "eagle-head": "Eagle|Hawk|Roc", vulture: "Vulture|Vrock", "griffin-symbol": "Griffon|Hippogriff", rooster: "Cockatrice", ostrich: "Beak",
  seahorse: "Sea Horse", "horse-head": "Horse|Warhorse|Pony|Mule|Nightmare", pegasus: "Pegasus", unicorn: "Unicorn", centaur: "Centaur",
  camel: "Camel", deer: "Deer|Elk", goat: "Goat|Satyr", elephant: "Elephant", mammoth: "Mammoth", "rhinoceros-horn": "Rhinoceros",
  gorilla: "Ape|Baboon", snake: "Snakes?|Naga|Couatl|Salamander|Marilith", "croc-jaws": "Crocodile", gecko: "Lizard|Basilisk|Behir", frog: "Frog|Toad",
  "spider-alt": "Spiders?|Drider|Ettercap", scorpion: "Scorpion", centipede: "Centipedes?|Remorhaz", "wasp-sting": "Wasps?",
  "scarab-beetle": "Beetles?|Insects|Ankheg|Rust", crab: "Crab|Chuul", octopus: "Octopus", "kraken-tentacle": "Kraken",
  "shark-jaws": "Shark|Bulette", piranha: "Quippers?", "sperm-whale": "Whale", "t-rex-skull": "Tyrannosaurus|Tarrasque",
  "triceratops-head": "Triceratops", plesiosaurus: "Plesiosaurus", "worm-mouth": "Worm|Grick", hydra: "Hydra", harpy: "Harpy",
  "medusa-head": "Medusa", minotaur: "Minotaur|Gorgon", "mimic-chest": "Mimic", "greek-sphinx": "Androsphinx|Gynosphinx",
  gargoyle: "Gargoyle", djinn: "Djinni|Efreeti", flame: "Fire Elemental|Magmin|Azer", "big-wave": "Water Elemental", "rock-golem": "Earth Elemental|Xorn",
  imp: "Imp|Quasit|Mephit", "devil-mask": "Devil|Pit Fiend|Erinyes|Succubus", "witch-face": "Hag", ogre: "Ogre|Ettin", troll: "Troll", oni: "Oni",
  "evil-tree": "Treant|Tree|Shrub|Dryad", mushroom: "Fungus|Shrieker", "black-knight-helm": "Armor", "winged-sword": "Sword",
  "goblin-head": "Goblin|Hobgoblin|Bugbear", "orc-head": "Orc|Grimlock", lizardman: "Lizardfolk|Kobold", "fish-monster": "Sahuagin|Merrow",
  mermaid: "Merfolk", "dwarf-face": "Duergar|Gnome", "woman-elf-face": "Drow", "wizard-face": "Mage|Archmage|Druid", "monk-face": "Acolyte|Priest",
  cultist: "Cultist|Cult", bandit: "Bandit|Thug", "hooded-assassin": "Assassin|Spy", barbarian: "Berserker|Warrior", "spartan-helmet": "Gladiator",
  guards: "Guard", archer: "Scout", farmer: "Commoner",
};

export function iconOf(name: string): string | undefined {
  return Object.keys(ICONS).find((icon) => new RegExp(`\\b(?:${ICONS[icon]})\\b`).test(name));
}
