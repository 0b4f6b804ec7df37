// What these powers cannot say is played by src/rules/world/lore/new-castings.ts, which knows them by their keys.

import { blankPower, blankSpellData, type SpellData } from "../../src/rules/powers/data";
import { SPELL_COMPONENTS } from "../../src/rules/vocabulary";
import { type Entry, itemPack } from "../documents";
import {
  advantage,
  cantrip,
  cube,
  cylinder,
  DAY,
  deals,
  disadvantage,
  effect,
  grant,
  HOUR,
  inflicts,
  joined,
  LINGERS,
  lasts,
  MINUTE,
  MORE_TARGETS,
  negates,
  ONE,
  type Part,
  RANGED,
  repeats,
  until,
  within,
} from "../srd/spells/table";

const BONUS: Part = { activation: "bonus" };
const REACTION: Part = { activation: "reaction" };
const TEN_MINUTES: Part = { activation: "time", minutes: 10 };
const CONCENTRATION: Part = { concentration: true, seconds: MINUTE };
const FOR_A_ROUND = until("turnEnd");
const SHRUGGED = "One that saves is proof against this cantrip for 10 minutes.";

/** `parts` are the components' initials, and R for a ritual. */
type Heading = [level: number, school: SpellData["school"], lists: string, parts: string, materials?: string];

function spell(name: string, icon: string, heading: Heading, description: string, ...power: Part[]): Entry<"spell"> {
  const [level, school, lists, parts, materials = ""] = heading;
  const { formatVersion: _, key: __, ...blank } = blankSpellData();
  const system = {
    ...blank,
    rule: "spells",
    description,
    level,
    school,
    materials,
    lists: lists.split(" "),
    components: SPELL_COMPONENTS.filter((part) => parts.toLowerCase().includes(part.charAt(0))),
    ritual: parts.includes("R"),
    power: joined(blankPower(), { activation: "action" }, ...power),
  };
  return { name, icon, system };
}

// biome-ignore format: a heading, a text and a power for each
const SPELLS = [
  spell("Bend Arrow and Bolt", "arrow-dunk", [1, "abjuration", "artificer wizard", "VSM", "electrum dust worth 3 ep"],
    "A missile, or a spell's ranged attack, swerves and misses you. Against a spell, your slot must be at least of its level.\n\nYou can also bend a shot of your own side by 30 degrees. Each slot level above 1st gives 45 degrees more, or one more missile: 2nd level goes round a corner and past cover, and 4th sends a shot back where it came from.",
    REACTION),
  spell("Boggle", "brain", [1, "enchantment", "bard wizard", "VS"],
    "The target's wits scatter for one round for each point of your proficiency bonus. Its Intelligence checks have disadvantage, and each spell that it casts needs a concentration save against your DC. A failure wastes the casting but not the slot.",
    ONE, within(60), disadvantage("check int"), lasts(12)),
  spell("Coin a Phrase", "two-coins", [0, "enchantment", "artificer bard warlock", "VSM", "the coin"],
    "You charm a coin for up to 10 minutes. Whoever takes it from you believes the next thing that you say or ask, unless it makes a Charisma save. Silver gives the save advantage, gold gives it disadvantage, and copper does nothing at all. One that saves needs 10 minutes to see that it was being bribed.",
    ONE, within(5), negates("cha")),
  spell("Lesser Contingency", "hourglass", [3, "enchantment", "wizard", "VSMR", "parchment and ink worth 10 gp, used up"],
    "Spend the slots of prepared spells that act on yourself, each at its own level, whose levels add up to this spell's. Within a day the reaction Release Contingency casts them all, with no word or gesture. Their materials and concentration are needed as ever.",
    TEN_MINUTES, lasts(DAY)),
  spell("Entropy", "vortex", [2, "necromancy", "warlock wizard", "VS"],
    "You fray a spell as it is cast. Roll Arcana against its caster's Arcana or Religion, to which that spell's level is added. If you win, your next save against it has advantage, or else its effect is the least that it could be. If you lose, you keep your slot.",
    REACTION, ONE, within(60)),
  spell("Foreshadow", "shadow-follower", [0, "divination", "bard cleric druid sorcerer warlock wizard", "VS"],
    "The shadows within 30 feet act out a scene, and your next Insight or Investigation check to solve a puzzle or choose a course has advantage. The GM's hidden d6 says what they show: 1 long ago, 2 lately, 3 to 5 nothing of use, 6 what is soon to come. A place answers once a day. An undead shadow that it is cast on regains 1d6 hit points.",
    advantage("check ins/inv next"), lasts(MINUTE)),
  spell("Fumble Fingers", "broken-bone", [0, "enchantment", "bard warlock wizard", "VS"],
    `On a failed Constitution save the target's hands cramp for a round. It can make no spell's gestures, and has disadvantage on attacks and on checks that need deft fingers. ${SHRUGGED}`,
    ONE, within(60), negates("con"), disadvantage("attack"), disadvantage("check slt"), disadvantage("check !slt sometimes"), FOR_A_ROUND),
  spell("Goodbacon", "bacon", [1, "conjuration", "artificer cleric paladin wizard", "VSMR", "a scrap of pork rind"],
    "A hot, sweet rasher appears, and one more for each slot level above 1st. Eating one takes a whole round. It gives 1d4 temporary hit points, and for an hour +1 to AC and to saves.",
    ONE, within(5), MORE_TARGETS, deals("1d4", "temphp"), grant("ac", 1), grant("bonus", 1, "save"), lasts(HOUR)),
  spell("Hoodwink", "hood", [0, "enchantment", "artificer bard warlock wizard", "S"],
    "You pull up your hood and seem to stand a pace aside. Attacks on you have disadvantage until your next turn starts. Your action may still cast a spell.",
    BONUS, disadvantage("attacked"), until("casterTurnStart")),
  spell("Icy Patch", "ice-bolt", [0, "evocation", "druid sorcerer wizard", "VS"],
    "Clear ice an inch thick coats a 5-foot square of floor or wall. Whoever crosses it or starts a turn on it falls prone on a failed Dexterity save. Afloat, it bears 100 pounds. It will not form over a gap or on anything hot.",
    within(30), cube(5), negates("dex"), inflicts("prone"), LINGERS, lasts(MINUTE)),
  spell("Know Alignment", "third-eye", [2, "divination", "cleric druid", "VSR"],
    "For a minute you see auras. Once a round, a DC 10 Insight check shows you the true alignment of one creature or thinking object within 10 feet.",
    TEN_MINUTES, ONE, within(10), repeats("action"), lasts(MINUTE)),
  spell("Magnificent Vacuum", "tornado", [8, "evocation", "sorcerer wizard", "VSM", "a hollow reed"],
    "A wall of wind, 10 feet in radius and 30 high, empties the air around a target. It follows that target unless a Dexterity save is made. Those inside are deafened and suffocating, and take 1d12 necrotic damage each round. Wings are useless, and walking out takes an Athletics check against your DC.\n\nFrom its second round inside, a creature that breathes makes a Constitution save each round, against being incapacitated, blinded, stunned and paralyzed in turn. In the sixth it dies. If the spell ends early, the inrushing air deals 6d4 bludgeoning damage to everyone inside, you included.",
    within(60), cylinder(10), CONCENTRATION, inflicts("deafened", "suffocating"), deals("1d12", "necrotic", "", "later")),
  spell("Penny for Your Thoughts", "coinflip", [0, "divination", "artificer bard warlock", "VSM", "a bright copper piece"],
    "You hear the foremost thought of whoever takes your copper, unless it makes a Charisma save. It suspects nothing for as long as it goes on taking coins.",
    ONE, within(10), negates("cha")),
  spell("Protection from Cantrips", "magic-shield", [1, "abjuration", "artificer bard cleric druid sorcerer warlock wizard", "VSM", "eight-sided red silk worth 1 sp, used up"],
    "No cantrip that is aimed at you works on you. You learn which it was, and who cast it.",
    CONCENTRATION),
  spell("Sanitize", "water-drop", [0, "transmutation", "cleric druid", "VSM", "an ounce of strong spirits worth 2 cp, used up"],
    "Your touch washes and grooms a creature, armor and all. It gains 1 temporary hit point, and for 5 minutes Medicine checks to treat it have advantage. Used straight after a fight it keeps wounds from infection, and half the time it kills any spores or parasites in them. A corpse is left alone by vermin for an hour.",
    ONE, within(5), deals("1", "temphp"), effect("marks"), lasts(5 * MINUTE)),
  spell("Shadow of Misfortune", "cursed-star", [0, "enchantment", "sorcerer warlock wizard", "VSM", "a cracked hand mirror"],
    "You hurl a dart of shadow as a ranged spell attack, for 1d4 psychic and 1d4 necrotic damage. For a round the light about its victim is one step dimmer. You have advantage against the cursed, and disadvantage against a target in full sun. Each die grows by one at levels 5, 11 and 17.",
    RANGED, within(60), cantrip("1d4", "psychic"), cantrip("1d4", "necrotic")),
  spell("Shrink Leather", "leather-armor", [2, "transmutation", "artificer druid warlock wizard", "VSM", "a drop of vinegar"],
    "Leather in a 5-foot cube draws tight. A creature in leather armor, or a flesh golem, takes 2d6 bludgeoning damage and has disadvantage on attacks and checks. Each later round you must spend a bonus action, which deals the damage again. Shrunken boots cost 10 feet of speed, and a shrunken sheath gives up its blade only to a Strength check against your DC.\n\nEach slot level above 2nd adds one cube and 1d6.",
    ONE, within(60), MORE_TARGETS, CONCENTRATION, deals("2d6", "bludgeoning", "1d6"), disadvantage("attack/check"), repeats("bonus")),
  spell("Sticky Fingers", "spider-web", [0, "enchantment", "bard wizard", "VM", "cobweb or pine sap"],
    `For a round an object, or the hands of a target that fails a Strength save, cling to whatever they touch. The target cannot handle a spell's materials, needs a Strength check to let go of anything, and climbs with advantage. ${SHRUGGED}`,
    ONE, within(30), negates("str"), advantage("check ath sometimes"), FOR_A_ROUND),
  spell("Tongue-Tied", "lips", [0, "enchantment", "bard warlock wizard", "S"],
    `On a failed Intelligence save the target can only croak for a round. It can speak no spell, and has disadvantage on Intimidation, Performance and Persuasion. ${SHRUGGED}`,
    ONE, within(30), negates("int"), disadvantage("check itm/per/prf"), FOR_A_ROUND),
  spell("Warp Wood", "wood-club", [2, "transmutation", "artificer druid warlock wizard", "VSM", "a drop of vinegar"],
    "You twist up to 5 cubic feet of wood for good, and 5 more for each slot level above 2nd. A door jams or flies open, a hull leaks, a shield or a bow is ruined, and a hafted weapon attacks at −4. You can as well straighten or mend unburnt wood. A plant creature takes 5d6 necrotic damage or regains 5d4 hit points, as you choose.",
    { target: "creatures", count: 1 }, within(30)),
  spell("Whim", "sparkles", [1, "divination", "druid sorcerer", "V"],
    "Say how you would like some small matter within 30 feet to turn out. One time in four it does, and each slot level above 1st adds 5 in 100. The GM decides what counts as small.",
    BONUS),
];

export const newSpells = itemPack("new-spells", "New Spells", "spell", {
  Cantrips: SPELLS.filter(({ system }) => system.level === 0),
  Spells: SPELLS.filter(({ system }) => system.level > 0),
});
