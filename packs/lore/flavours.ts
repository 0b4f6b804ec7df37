// The trades are the early draft's. The flavours' names, all the words and each advantage are ours.

import { FLAVOURS } from "../../src/rules/advancement/flavours";
import { TOOLS } from "../../src/rules/vocabulary";
import { mixedPack, type TypedEntry } from "../documents";
import { featureEntry, originEntry } from "../srd/characters/entries";
import { advantage, choose, declared, type Feature, feature, gain, type Offer } from "../srd/characters/table";

const skill = (key: string) => gain("skill", key);
const tool = (key: string) => gain("tool", key);
const LANGUAGE = choose(1, "language", [], "Another language");
const EXOTIC = ["Abyssal", "Celestial", "Deep Speech", "Draconic", "Infernal", "Primordial", "Sylvan", "Undercommon"];
const ARTISANS = TOOLS.slice(0, TOOLS.indexOf("disguise")).filter((key) => key !== "herbalist");

/** Whether it helps depends on the scene, so its advantage is a switch in the roll's window. */
const gift = (name: string, note: string, helps?: string) => (icon: string) =>
  feature(name, icon, { srd: [], note, boons: helps ? [advantage(`${helps} sometimes`)] : [] });

type Row = [name: string, icon: string, about: string, trades: Offer[], feature: (icon: string) => Feature];

// biome-ignore format: one flavour to two lines
const ROWS: Row[] = [
  ["Animal Lover", "paw-heart", "Beasts have always been better company to you than people.", [skill("ani"), skill("nat"), tool("landVehicles")],
    gift("Petkeeping", "You can feed, groom and house any farm or household animal, and teach a calm one simple tricks. Checks to tend or train such an animal have advantage.", "check ani")],
  ["Beauty", "mirror-mirror", "Heads turn when you enter a room.", [skill("per"), skill("prf"), tool("disguise")],
    gift("Enchanting Appearance", "Strangers with nothing against you like to talk to you and do you small kindnesses, though the jealous may take against you. Persuasion has advantage where your looks win the favor.", "check per")],
  ["Blessed", "angel-outfit", "Some higher being once marked you as its own.", [skill("ani"), choose(1, "skill", ["rel", "arc"], "Religion or Arcana"), choose(1, "language", EXOTIC, "An exotic language")],
    (icon) => ({ ...gift("Minor Blessing", "Settle on a single harmless trick of Druidcraft, Prestidigitation or Thaumaturgy. It is the sign of your patron's favor, and you can work it with an action as often as you like.")(icon), power: declared("action") })],
  ["Fostered", "baby-face", "A people other than your own brought you up.", [choose(1, "skill", [], "A skill of your foster people"), choose(1, "tool", [], "A tool of your foster people"), choose(1, "language", [], "A language of your foster people")],
    gift("Multicultural", "Both your foster people and your birth people take you for one of their own, and tell you what they would keep from a stranger. Persuasion to win such confidences has advantage.", "check per")],
  ["Former Prisoner", "manacles", "You have served time, and learned from it.", [skill("itm"), skill("slt"), tool("gaming")],
    gift("Prison Connections", "A gang that you knew inside can find you news, contraband or a place to lie low. It owes you one fair favor. Any after that is paid for in coin or in kind.")],
  ["Hard Drinker", "beer-stein", "Few nights of your life have ended sober.", [skill("prc"), skill("itm"), tool("brewer")],
    gift("Alcohol Resistance", "You hold double the drink of others of your build, and remember the night afterwards. Tavern regulars admire it. Saves against drink have advantage.", "save con")],
  ["Raised by Beasts", "wolf-howl", "Your first family went on four legs.", [skill("ani"), skill("sur"), tool("herbalist")],
    gift("Beast Reading", "You see at once what mood an animal is in, if it is of the kind that reared you or near it, and can show it your own. Animal Handling and Insight have advantage with such beasts.", "check ani/ins")],
  ["Immigrant", "compass", "You were born a very long way from here.", [skill("his"), skill("prc"), LANGUAGE],
    gift("Foreign Tongue", "Your native speech is a distant cousin of a language that you know. Hardly anyone without ties to your homeland can follow it, spoken or written.")],
  ["Joker", "jester-hat", "You would do nearly anything for a laugh.", [skill("prf"), skill("acr"), LANGUAGE],
    gift("Hilarious Failure", "Outside a fight you can turn a bungled feat into a pratfall. Idle onlookers stop to watch, and those who laugh warm to you. Performance to hold their eyes has advantage.", "check prf")],
  ["Martyr", "candle-light", "You have suffered for a cause, and would again.", [skill("per"), skill("med"), tool("calligrapher")],
    gift("Champion of the Cause", "A handful of believers keep you at a modest lifestyle, and will run small risks such as sheltering you from the law. That lasts for as long as you seem true to the cause.")],
  ["Mutant", "third-eye", "Your body is unlike any other of your kind.", [skill("itm"), skill("prf"), tool("disguise")],
    gift("Unsettling Display", "At will you can make your strangeness alarming. Timid strangers give way to be rid of you, while the bold may draw steel. Intimidation has advantage during the display.", "check itm")],
  ["Parent", "meal", "You have brought up a child.", [skill("prc"), skill("med"), tool("cook")],
    gift("Housekeeping", "You tidy twice as fast as others, and a room or a camp that you leave shows no sign of your stay, short of real damage. Checks to hide such traces have advantage.", "check ste/sur")],
  ["Persecuted", "hood", "Your people are unwelcome in most places.", [skill("ins"), skill("ste"), LANGUAGE],
    gift("Community of Outsiders", "Some doors are shut to you. Your own people and their friends keep you, though not your companions, at a modest lifestyle, and their shops may charge you less.")],
  ["Socialite", "conversation", "You make friends wherever you go.", [skill("per"), skill("ins"), LANGUAGE],
    gift("Gossip", "A day among a town's taverns and markets brings you whatever is being said there about one subject. Well-kept secrets stay kept. Checks to gather rumors have advantage.", "check per/inv")],
  ["Survivor", "burning-embers", "You came through a disaster that few others did.", [skill("sur"), skill("prc"), choose(1, "tool", [], "A tool that would have helped")],
    gift("Eyewitness", "You alone saw something on that day which could keep it from happening again. Agree with your GM what it was.")],
  ["Traveler", "treasure-map", "You have spent more nights on the road than at home.", [skill("his"), skill("inv"), choose(1, "tool", ["landVehicles", "waterVehicles"], "Land or water vehicles")],
    gift("Well Traveled", "You know your way about every large town within 50 miles of home, and in each an acquaintance will pass on the everyday news. Checks to find a shop, an inn or an office there have advantage.", "check inv")],
  ["Ill-Favored", "domino-mask", "Nobody has ever called you handsome.", [skill("itm"), skill("ste"), choose(1, "tool", ARTISANS, "An artisan's tools")],
    gift("Unapproachable", "In public, people look past you and leave you be unless they have business with you. By making a show of yourself you keep them off your companions too. Stealth to pass unremarked has advantage.", "check ste")],
];

const ruled = <E extends { system: object }>(entry: E) => ({ ...entry, system: { ...entry.system, rule: FLAVOURS } });

const sets = ROWS.map(([name, icon, description, trades, make]) => {
  const own = make(icon);
  const origin = originEntry({ name, icon, description, levels: { 1: [...trades, gain("feature", own)] } });
  return {
    origin: { ...ruled(origin), type: "background" } as TypedEntry,
    feature: { ...ruled(featureEntry(own, "background")), type: "feature" } as TypedEntry,
  };
});

export const flavours = mixedPack("flavours", "Background Flavours", {
  Flavours: sets.map(({ origin }) => origin),
  "Their Features": sets.map(({ feature: own }) => own),
});
