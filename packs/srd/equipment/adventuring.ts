import type { EquipmentData } from "../../../src/rules/inventory/data";
import { cp, gp, sp } from "../../gear";
import { gearTable, type Row } from "./mundane";
import { amount, area, boon, type Does, draught, HOUR, healingDraught, one, power, save } from "./powers";

const LIGHT = { mass: "light" } as const;
const HEAVY = { mass: "heavy" } as const;
const STOWED = { place: "stowed" } as const;

const holds = (slots: number, weight = 0) => ({ capacity: { slots, weight } });
const shines = (bright: number, dim: number, angle = 360) => ({ light: { bright, dim, angle } });
const thrown = (does: Does) => ({ power: power({ ...one(20), attack: "ranged", ability: "dex", ...does }) });
/** The SRD names these in a pack or a background, and gives them no figures. */
const unlisted = (description: string) => ({ price: cp(0), description });
const own = (price: EquipmentData["price"], weight: number, description: string) => ({ price, weight, description });

/** A cone is as wide as it is long. */
const CONE = 53;

// biome-ignore format: one item a line
export const adventuringGear = gearTable({}, [
  ["Abacus", "abacus", "medium"],
  ["Alms Box", "cardboard-box-closed", "small", unlisted("A box with a slot for coins.")],
  ["Ball Bearings", "marbles", "small", STOWED],
  ["Bedroll", "sleeping-bag", "medium"],
  ["Bell", "ringing-bell", "tiny"],
  ["Blanket", "blanket", "medium", LIGHT],
  ["Block and Tackle", "pulley-hook", "medium"],
  ["Book", "book-cover", "medium"],
  ["Censer", "incense", "small", unlisted("A burner for incense, swung on a chain.")],
  ["Chain", "crossed-chains", "medium"],
  ["Chalk", "pencil", "tiny"],
  ["Climber's Kit", "mountain-climbing", "medium"],
  ["Crowbar", "crowbar", "medium", STOWED],
  ["Fishing Tackle", "fishing-pole", "medium"],
  ["Grappling Hook", "grapple", "medium", STOWED],
  ["Hammer", "claw-hammer", "medium"],
  ["Hempen Rope", "rope-coil", "medium", STOWED],
  ["Hourglass", "hourglass", "small"],
  ["Hunting Trap", "wolf-trap", "medium", HEAVY],
  ["Incense", "incense", "tiny", unlisted("A block or a stick of it.")],
  ["Ink", "ink-swirl", "tiny"],
  ["Ink Pen", "quill", "tiny"],
  ["Iron Pot", "cooking-pot", "medium"],
  ["Iron Spike", "nails", "small", { weight: 0.5 }],
  ["Ladder", "ladder", "large", HEAVY],
  ["Little Bag of Sand", "powder-bag", "tiny", unlisted("For drying ink.")],
  ["Lock", "padlock", "small"],
  ["Magnifying Glass", "magnifying-glass", "small"],
  ["Manacles", "manacles", "medium"],
  ["Merchant's Scale", "scales", "medium"],
  ["Mess Kit", "knife-fork", "small"],
  ["Miner's Pick", "war-pick", "large"],
  ["Paper", "papers", "small", LIGHT],
  ["Parchment", "scroll-unfurled", "small", LIGHT],
  ["Perfume", "perfume-bottle", "tiny"],
  ["Piton", "nails", "small", LIGHT],
  ["Pole", "bo", "large"],
  ["Portable Ram", "siege-ram", "large", HEAVY],
  ["Prayer Book", "bookmarklet", "small", unlisted("The daily prayers of a faith.")],
  ["Prayer Wheel", "prayer", "small", unlisted("A drum of written prayers, turned on a handle.")],
  ["Rations", "meat", "small", { kind: "ration", consumable: true, ...STOWED }],
  ["Sealing Wax", "wax-seal", "tiny"],
  ["Shovel", "spade", "large"],
  ["Signal Whistle", "whistle", "tiny"],
  ["Signet Ring", "ring", "tiny"],
  ["Silk Rope", "rope-coil", "medium", { ...STOWED, ...LIGHT }],
  ["Sledgehammer", "flat-hammer", "large", { from: "Hammer, sledge", ...HEAVY }],
  ["Small Knife", "bowie-knife", "small", unlisted("For trimming a pen.")],
  ["Soap", "soap", "tiny"],
  ["Spellbook", "spell-book", "medium", STOWED],
  ["Spyglass", "spyglass", "medium"],
  ["Steel Mirror", "mirror-mirror", "small"],
  ["String", "wool", "tiny", unlisted("10 feet.")],
  ["Tent", "camping-tent", "large", { from: "Tent, two-person" }],
  ["Tinderbox", "flint-spark", "small", STOWED],
  ["Waterskin", "waterskin", "medium", { kind: "waterskin", ...STOWED }],
  ["Whetstone", "stone-block", "small"],
]);

// biome-ignore format: one item a line
export const consumables = gearTable({ consumable: true, place: "prepared" }, [
  ["Acid", "acid-tube", "small", thrown({ amounts: [amount("2d6", "acid")] })],
  ["Alchemist's Fire", "molotov", "small", thrown({ amounts: [amount("1d4", "fire", "later")], effects: { until: "dispelled" } })],
  ["Antitoxin", "vial", "small", { power: draught({ seconds: HOUR, grants: [boon("advantage", "", "save, poison")], effects: { except: "undead, construct" } }) }],
  ["Basic Poison", "poison-bottle", "small", STOWED],
  ["Caltrops", "caltrops", "small", { price: gp(1), ...STOWED, power: power({ ...area("cube", 5, 5), ...save("dex", 15), amounts: [amount("1", "piercing")] }) }],
  ["Holy Water", "holy-water", "small", thrown({ amounts: [amount("2d6", "radiant")], effects: { only: "fiend, undead" } })],
  ["Oil", "oil-can", "small", { ...STOWED, ...thrown({}) }],
  ["Potion of Healing", "health-potion", "small", { kind: "potion", rarity: "common", power: healingDraught("2d4 + 2"), ...own(gp(50), 0.5, "Restores 2d4 + 2 hit points. It takes an action to drink, or to give to another.") }],
  ["Potion of Vitality", "heart-bottle", "small", { kind: "potion", rarity: "veryRare", power: draught({ effects: { easesExhaustion: "6", cures: "diseased, poisoned" } }), ...own(gp(3000), 0.5, "Takes away all exhaustion, disease and poison. Under the rule Potions, Hit Dice then give their most for a day.") }],
]);

export const lights = gearTable({ kind: "light", ...STOWED }, [
  ["Bullseye Lantern", "lantern", "medium", shines(60, 60, CONE)],
  ["Candle", "candle-light", "tiny", shines(5, 5)],
  ["Hooded Lantern", "old-lantern", "medium", shines(30, 30)],
  ["Lamp", "magic-lamp", "small", shines(15, 30)],
  ["Torch", "torch", "medium", { ...shines(20, 20), ...LIGHT }],
]);

// biome-ignore format: one item a line
export const containers = [
  ...gearTable({ kind: "container" }, [
    ["Backpack", "backpack", "large", holds(8, 30)],
    ["Traveling Backpack", "light-backpack", "large", { ...holds(10, 60), ...own(gp(4), 7, "A tall pack on a frame.") }],
    ["Messenger Bag", "shoulder-bag", "medium", { ...holds(3, 15), ...own(gp(1), 2, "A satchel on a shoulder strap.") }],
    ["Small Sack", "swap-bag", "medium", { from: "Sack", ...holds(4, 30) }],
    ["Large Sack", "knapsack", "medium", { ...holds(5, 40), ...own(cp(2), 1, "Coarse cloth and a drawstring.") }],
    ["Pouch", "pouch-with-beads", "small", holds(0, 6)],
    ["Basket", "basket", "medium", holds(0, 40)],
    ["Chest", "chest", "large", { ...holds(0, 300), ...HEAVY }],
  ]),
  ...gearTable({}, [
    ["Barrel", "barrel", "large", HEAVY],
    ["Bucket", "empty-wood-bucket", "medium"],
    ["Crossbow Bolt Case", "quiver", "medium"],
    ["Flask or Tankard", "beer-stein", "small"],
    ["Glass Bottle", "square-bottle", "small"],
    ["Jug or Pitcher", "jug", "medium"],
    ["Map or Scroll Case", "tied-scroll", "medium", LIGHT],
    ["Quiver", "quiver", "medium"],
    ["Vial", "vial", "tiny"],
  ]),
];

// biome-ignore format: one item a line
export const clothing = gearTable({ kind: "clothing" }, [
  ["Belt", "belt", "small", { ...holds(4), ...own(sp(2), 0.5, "Leather, with loops for sheaths and pouches.") }],
  ["Common Clothes", "shirt", "medium", holds(5)],
  ["Traveler's Clothes", "cloak", "medium", holds(6)],
  ["Assassin's Clothes", "hooded-assassin", "medium", { ...holds(8), ...own(gp(15), 4, "Dark, close-fitting and full of pockets.") }],
  ["Costume", "jester-hat", "medium", { from: "Clothes, costume" }],
  ["Fine Clothes", "pirate-coat", "medium"],
  ["Robes", "robe", "medium"],
  ["Vestments", "pope-crown", "medium", unlisted("What a priest wears for a rite.")],
]);

export const foci = gearTable({ kind: "focus", place: "prepared" }, [
  ["Component Pouch", "pouch-with-beads", "small"],
  ["Arcane Focus", "crystal-wand", "small", { from: "Crystal" }],
  ["Crystal", "crystal-shine", "small"],
  ["Orb", "crystal-ball", "small"],
  ["Rod", "orb-wand", "medium"],
  ["Staff", "wizard-staff", "large"],
  ["Wand", "fairy-wand", "medium", LIGHT],
  ["Druidic Focus", "oak-leaf", "small", { from: "Totem" }],
  ["Sprig of Mistletoe", "three-leaves", "tiny"],
  ["Totem", "totem", "small"],
  ["Wooden Staff", "wood-stick", "large"],
  ["Yew Wand", "tree-branch", "medium", LIGHT],
  ["Holy Symbol", "holy-symbol", "tiny", { from: "Amulet" }],
  ["Amulet", "gem-pendant", "tiny"],
  ["Emblem", "templar-shield", "tiny"],
  ["Reliquary", "locked-box", "small"],
]);

export const tools = gearTable({ kind: "tool" }, [
  ["Alchemist's Supplies", "round-bottom-flask", "medium"],
  ["Brewer's Supplies", "hops", "medium"],
  ["Calligrapher's Supplies", "quill-ink", "medium"],
  ["Carpenter's Tools", "hand-saw", "medium"],
  ["Cartographer's Tools", "treasure-map", "medium"],
  ["Cobbler's Tools", "leather-boot", "medium"],
  ["Cook's Utensils", "ladle", "medium"],
  ["Dice Set", "rolling-dices", "tiny"],
  ["Disguise Kit", "domino-mask", "medium"],
  ["Forgery Kit", "wax-seal", "medium"],
  ["Glassblower's Tools", "bottle-vapors", "medium"],
  ["Jeweler's Tools", "cut-diamond", "medium"],
  ["Leatherworker's Tools", "animal-hide", "medium"],
  ["Mason's Tools", "trowel", "medium"],
  ["Navigator's Tools", "sextant", "medium"],
  ["Painter's Supplies", "palette", "medium"],
  ["Playing Card Set", "poker-hand", "tiny"],
  ["Poisoner's Kit", "poison-bottle", "medium"],
  ["Potter's Tools", "painted-pottery", "medium"],
  ["Smith's Tools", "anvil", "medium"],
  ["Thieves' Tools", "lockpicks", "medium", STOWED],
  ["Tinker's Tools", "toolbox", "medium"],
  ["Weaver's Tools", "sewing-needle", "medium"],
  ["Woodcarver's Tools", "chisel", "medium"],
]);

export const instruments = gearTable({ kind: "tool", ...STOWED }, [
  ["Bagpipes", "bagpipes", "medium"],
  ["Drum", "drum", "medium"],
  ["Dulcimer", "xylophone", "large"],
  ["Flute", "flute", "medium", LIGHT],
  ["Horn", "hunting-horn", "medium"],
  ["Lute", "banjo", "medium"],
  ["Lyre", "lyre", "medium"],
  ["Pan Flute", "pan-flute", "small"],
  ["Shawm", "clarinet", "medium", LIGHT],
  ["Viol", "violin", "medium"],
]);

// biome-ignore format: the kinds of armor in order
const BARDING = ["Padded", "Leather", "Studded Leather", "Hide", "Chain Shirt", "Scale Mail", "Breastplate", "Half Plate", "Ring Mail", "Chain Mail", "Splint", "Plate"];

export const tack = gearTable({}, [
  ["Animal Feed", "grain-bundle", "medium", { kind: "feed" }],
  ["Bit and Bridle", "horse-head", "medium"],
  ["Exotic Saddle", "saddle", "large", { weight: 40, ...HEAVY }],
  ["Military Saddle", "saddle", "large", HEAVY],
  ["Pack Saddle", "saddle", "large"],
  ["Riding Saddle", "saddle", "large", HEAVY],
  ["Saddlebags", "duffel-bag", "large"],
  ...BARDING.map((armor): Row => {
    const mended = armor === "Ring Mail" ? { price: gp(120) } : {};
    return [`${armor} Barding`, "mounted-knight", "large", { ...HEAVY, ...mended }];
  }),
]);
