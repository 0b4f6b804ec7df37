import { CHA, CHA_AT_LEAST_ONE } from "../shared";
import { amount, boon, declared, feature, power, uses } from "../table";

const needs = (level: number, ...items: string[]) => ({ requires: { level, items } });
const atWill = { power: declared("action") };
/** It also takes a pact slot, which the player spends. */
const daily = { limit: uses("1", "long"), power: declared("action") };

// biome-ignore format: one invocation a line
export const INVOCATIONS = [
  feature("Agonizing Blast", "ringed-beam", { ...needs(0, "eldritch-blast"), boons: [boon("damage", CHA, "eldritch-blast")] }),
  feature("Armor of Shadows", "shadow-follower", { power: power("action", { seconds: 8 * 3600, grants: [boon("baseAc", "13")] }) }),
  feature("Ascendant Step", "wingfoot", { ...needs(9), ...atWill }),
  feature("Beast Speech", "wolf-howl", atWill),
  feature("Beguiling Influence", "charm"),
  feature("Bewitching Whispers", "lips", { ...needs(7), ...daily }),
  feature("Book of Ancient Secrets", "evil-book", needs(0, "pact-of-the-tome")),
  feature("Chains of Carceri", "crossed-chains", { ...needs(15, "pact-of-the-chain"), ...atWill }),
  feature("Devil's Sight", "evil-eyes", { boons: [boon("darkvision", "120")] }),
  feature("Dreadful Word", "screaming", { ...needs(7), ...daily }),
  feature("Eldritch Sight", "third-eye", atWill),
  feature("Eldritch Spear", "ice-spear", needs(0, "eldritch-blast")),
  feature("Eyes of the Rune Keeper", "rune-stone"),
  feature("Fiendish Vigor", "devil-mask", { power: power("action", { amounts: amount("1d4 + 4", "temphp") }) }),
  feature("Gaze of Two Minds", "psychic-waves", atWill),
  feature("Lifedrinker", "bloody-sword", { ...needs(12, "pact-of-the-blade"), boons: [boon("damage", `${CHA_AT_LEAST_ONE} necrotic`, "weapon sometimes")] }),
  feature("Mask of Many Faces", "duality-mask", atWill),
  feature("Master of Myriad Forms", "transform", { ...needs(15), ...atWill }),
  feature("Minions of Chaos", "minions", { ...needs(9), ...daily, power: declared("time", { minutes: 1 }) }),
  feature("Mire the Mind", "snail", { ...needs(5), ...daily }),
  feature("Misty Visions", "fog", atWill),
  feature("One with Shadows", "invisible", { ...needs(5), ...atWill }),
  feature("Otherworldly Leap", "jump-across", { ...needs(9), ...atWill }),
  feature("Repelling Blast", "push", needs(0, "eldritch-blast")),
  feature("Sculptor of Flesh", "frog", { ...needs(7), ...daily }),
  feature("Sign of Ill Omen", "raven", { ...needs(5), ...daily }),
  feature("Thief of Five Fates", "cursed-star", daily),
  feature("Thirsting Blade", "dripping-blade", { ...needs(5, "pact-of-the-blade"), boons: [boon("attacks", "2")] }),
  feature("Visions of Distant Realms", "crystal-ball", { ...needs(15), ...atWill }),
  feature("Voice of the Chain Master", "imp-laugh", needs(0, "pact-of-the-chain")),
  feature("Whispers of the Grave", "tombstone", { ...needs(9), ...atWill }),
  feature("Witch Sight", "eye-target", needs(15)),
];
