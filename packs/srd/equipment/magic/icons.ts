import { keyOf } from "../../../../src/rules/catalog";

/** Icons by a word of the item's name. The first word that has one counts. */
// biome-ignore format: a list
const BY_WORD: Record<string, string> = {
  amulet: "gem-pendant", apparatus: "crab", bag: "swap-bag", ball: "crystal-ball", bands: "crossed-chains", bead: "marbles",
  belt: "belt", boat: "sailboat", boots: "leather-boot", bottle: "square-bottle", bowl: "bowl-spiral", bracers: "bracers",
  brazier: "fire-bowl", brooch: "gem-pendant", broom: "magic-broom", candle: "candle-light", cape: "cape", carpet: "red-carpet",
  censer: "incense", chime: "ringing-bell", circlet: "tiara", cloak: "cloak", cube: "cube", cubic: "cube", decanter: "jug",
  deck: "card-random", dust: "powder", eyes: "spectacles", fan: "handheld-fan", feather: "feather", figurine: "chess-knight",
  flask: "round-bottom-flask", fortress: "stone-tower", gauntlets: "gauntlet", gem: "cut-diamond", gloves: "gloves", glue: "honey-jar",
  goggles: "steampunk-goggles", hat: "pointy-hat", haversack: "backpack", headband: "headband-knot", helm: "visored-helm",
  hole: "hole", horn: "hunting-horn", horseshoes: "horseshoe", lantern: "old-lantern", mantle: "cape", manual: "book-cover",
  medallion: "medal", mirror: "mirror-mirror", necklace: "pearl-necklace", ointment: "covered-jar", orb: "dragon-orb",
  pearl: "oyster-pearl", periapt: "gem-necklace", pigments: "palette", pipes: "pan-flute", quiver: "quiver", robe: "robe",
  rope: "rope-coil", scarab: "gold-scarab", shackles: "manacles", slippers: "slippers", solvent: "vial", sphere: "black-hole-bolas",
  stone: "rune-stone", talisman: "holy-symbol", tome: "spell-book", well: "portal", wings: "feathered-wing",
};

export function wondrousIcon(name: string): string {
  const [icon] = keyOf(name)
    .split("-")
    .flatMap((word) => BY_WORD[word] ?? []);
  if (!icon) throw new Error(`No icon fits "${name}"`);
  return icon;
}
