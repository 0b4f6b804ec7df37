import type { COMBAT_OPTIONS } from "../../src/rules/core/options";
import type { Skill } from "../../src/rules/vocabulary";

export interface Human {
  name: string;
  icon: string;
  cr: number;
  /** It gives the Hit Die. */
  class: string;
  /** Strength to Charisma. */
  scores: number[];
  attacks?: number;
  /** The first weapon is in hand. A number before a name is how many. */
  gear: string;
  style: (typeof COMBAT_OPTIONS)[number][];
  skills?: Skill[];
  /** Features of the compendia, as at 5th level. */
  features?: string[];
  /** Gold, silver and copper. */
  coins: [number, number, number];
  notes: string;
}

// biome-ignore format: three lines each
export const HUMANS: Record<string, Human[]> = {
  "Levies and Townsfolk": [
    { name: "Peasant Levy", icon: "farmer", cr: 1 / 8, class: "fighter", scores: [11, 10, 11, 9, 10, 9], skills: ["ani"],
      gear: "Spear, Sickle, Leather Tunic, Padded Coif", style: ["brace"], coins: [0, 0, 7],
      notes: "Called up at harvest, and thinking of little else. Holds the line while the neighbors do." },
    { name: "Shepherd Slinger", icon: "sling", cr: 1 / 8, class: "ranger", scores: [9, 13, 10, 9, 12, 9], skills: ["prc"],
      gear: "Sling, Quarterstaff, Leather Tunic, Light Cloak", style: ["aim"], coins: [0, 0, 5],
      notes: "Learned on wolves, and keeps the same distance from soldiers." },
    { name: "Flail Rebel", icon: "flail", cr: 1 / 4, class: "fighter", scores: [14, 10, 12, 9, 10, 10],
      gear: "Peasant Flail, Hatchet, Leather Tunic, Hide Tunic", style: ["powerAttack"], coins: [0, 1, 3],
      notes: "A thresher who has found that the swingle reaches over a shield." },
    { name: "Town Watchman", icon: "old-lantern", cr: 1 / 4, class: "fighter", scores: [13, 11, 12, 10, 12, 10], skills: ["prc", "ins"],
      gear: "Club, Pincer Staff, Gambeson, Padded Jack, Padded Coif", style: ["shove", "opportunityGrapple"], coins: [0, 4, 6],
      notes: "Paid by the arrest, so would rather take you alive." },
    { name: "Poacher", icon: "bowman", cr: 1 / 4, class: "ranger", scores: [10, 14, 11, 10, 13, 8], skills: ["ste", "sur"],
      gear: "Hunter's Bow, Dagger, Leather Tunic, Light Cloak", style: ["aim", "distraction"], coins: [0, 2, 9],
      notes: "Shoots once from the bracken and is somewhere else by the time you look." },
  ],
  Outlaws: [
    { name: "Footpad", icon: "robber", cr: 1 / 4, class: "rogue", scores: [10, 14, 10, 10, 10, 11], skills: ["ste", "slt"],
      gear: "Sap, Dagger, Leather Tunic, Overcoat", style: ["dirtyFighting", "stealthGrapple"], coins: [0, 6, 12],
      notes: "Wants the purse and not the hanging, and runs from a fair fight." },
    { name: "Road Brigand", icon: "bandit", cr: 1 / 2, class: "fighter", scores: [15, 12, 12, 9, 10, 9], skills: ["itm"],
      gear: "Broadaxe, Dagger, Gambeson, Padded Jack", style: ["powerAttack", "charge"], coins: [1, 5, 8],
      notes: "A soldier until the pay stopped. Still wears the jack, with the badge cut off." },
    { name: "River Pirate", icon: "pirate-captain", cr: 1, class: "fighter", scores: [15, 14, 12, 10, 10, 10], skills: ["ath", "acr"],
      gear: "Falchion, Handaxe, Buckler, Leather Tunic, Buff Coat", style: ["shove", "dirtyFighting"], coins: [2, 11, 0],
      notes: "Wears nothing that would stop a swim, and tries to put you in the water." },
    { name: "Hill Raider", icon: "viking-head", cr: 2, class: "barbarian", scores: [17, 12, 13, 8, 11, 9], skills: ["ath", "sur"], attacks: 2,
      gear: "Battleaxe, 2 Javelin, Shield, Leather Tunic, Pelt Armor, Fur Cloak", style: ["charge", "powerAttack"], features: ["Reckless Attack"], coins: [3, 8, 0],
      notes: "Comes down with the first snow, for cattle and whatever else can be carried." },
    { name: "Hired Knife", icon: "cloak-dagger", cr: 3, class: "rogue", scores: [11, 18, 12, 12, 13, 11], skills: ["ste", "dec", "prc"], attacks: 2,
      gear: "Shortsword, Stiletto, Wire Garotte, Jack of Plates, Lamellar Mail, Light Cloak", style: ["dirtyFighting", "stealthGrapple", "distraction"], features: ["Sneak Attack", "Cunning Action"], coins: [14, 6, 0],
      notes: "Has followed you for two days, and knows which side the mail is laced on." },
    { name: "Outlaw Chief", icon: "barbute", cr: 4, class: "fighter", scores: [17, 14, 13, 11, 12, 15], skills: ["itm", "ath", "dec"], attacks: 3,
      gear: "Bastard Sword, Dagger, Light Shield, Jack of Plates, Coat of Plates, Chain Shirt, Chain Coif, Fur Cloak", style: ["feint", "dirtyFighting", "bodyShield"], features: ["Second Wind"], coins: [31, 14, 0],
      notes: "Each piece of the harness came off a different corpse. Will bargain once Bloodied." },
  ],
  Soldiers: [
    { name: "Spearman", icon: "spears", cr: 1 / 2, class: "fighter", scores: [14, 11, 12, 10, 10, 10], skills: ["ath"],
      gear: "Spear, Dagger, Shield, Gambeson, Padded Jack, Padded Coif", style: ["brace", "raiseShield"], coins: [0, 8, 4],
      notes: "Drilled to keep the shield up and the point out, and to do nothing alone." },
    { name: "Crossbowman", icon: "crossbow", cr: 1 / 2, class: "fighter", scores: [12, 14, 12, 10, 12, 9], skills: ["prc"],
      gear: "Heavy Crossbow, Shortsword, Aketon, Padded Jack, Chain Coif", style: ["aim"], coins: [1, 4, 0],
      notes: "One heavy bolt, and then a long while bent over the stirrup." },
    { name: "Pikeman", icon: "pikeman", cr: 1 / 2, class: "fighter", scores: [14, 10, 12, 10, 10, 10], skills: ["ath"],
      gear: "Pike, Shortsword, Aketon, Breastplate, Padded Coif", style: ["brace", "driveBack"], coins: [1, 2, 6],
      notes: "Deadly at ten feet and unhappy at five." },
    { name: "Longbowman", icon: "archer", cr: 1, class: "fighter", scores: [14, 16, 12, 10, 12, 9], skills: ["prc", "ath"],
      gear: "Longbow, Arrow, Bodkin Arrow, Light Hammer, Gambeson, Padded Jack, Padded Coif", style: ["aim", "coupDeGrace"], coins: [2, 3, 0],
      notes: "Twenty years at the butts have left one shoulder higher. Keeps the bodkins for gentlemen." },
    { name: "Halberdier", icon: "halberd", cr: 1, class: "fighter", scores: [16, 11, 13, 10, 11, 10], skills: ["prc", "itm"],
      gear: "Halberd, Shortsword, Aketon, Buff Coat, Breastplate, Chain Coif", style: ["brace", "powerAttack"], coins: [2, 6, 0],
      notes: "Keeps a lord's door, and needs the width of it to swing." },
    { name: "Handgunner", icon: "musket", cr: 1, class: "fighter", scores: [12, 14, 12, 11, 10, 9], skills: ["prc"],
      gear: "Handgonne, Falchion, Aketon, Buff Coat, Padded Jack", style: ["aim", "giveGround"], coins: [3, 1, 0],
      notes: "Half deaf and short of eyebrows. The first shot goes through anything, and there is seldom a second." },
    { name: "Outrider", icon: "horse-head", cr: 2, class: "fighter", scores: [13, 16, 12, 10, 13, 10], skills: ["ani", "prc", "sur"], attacks: 2,
      gear: "Sabre, Composite Shortbow, Aketon, Lamellar Mail, Boiled Leather, Light Cloak", style: ["charge", "giveGround"], coins: [4, 9, 0],
      notes: "Rides a day ahead of the army, and is ordered to come back rather than to win." },
    { name: "Sergeant", icon: "guards", cr: 2, class: "fighter", scores: [16, 12, 13, 10, 12, 13], skills: ["itm", "ath"], attacks: 2,
      gear: "Mace, Dagger, Shield, Gambeson, Coat of Plates, Chain Shirt, Chain Coif", style: ["raiseShield", "driveBack"], features: ["Second Wind"], coins: [5, 12, 0],
      notes: "The reason that the levy is still standing there." },
    { name: "Mercenary Greatsword", icon: "two-handed-sword", cr: 3, class: "fighter", scores: [17, 12, 13, 10, 11, 12], skills: ["ath", "itm"], attacks: 2,
      gear: "Greatsword, Shortsword, Aketon, Buff Coat, Half Plate, Steel Bracers", style: ["powerAttack", "driveBack", "sunder"], features: ["Second Wind"], coins: [18, 7, 0],
      notes: "Draws double pay to walk into the pikes first, and spends it on sleeves." },
  ],
  Gentry: [
    { name: "Squire", icon: "swordman", cr: 1, class: "fighter", scores: [14, 12, 12, 11, 10, 12], skills: ["ani", "his"],
      gear: "Broadsword, Dagger, Shield, Aketon, Chain Shirt, Chain Coif", style: ["raiseShield", "charge"], coins: [4, 10, 0],
      notes: "Well taught, never yet hurt, and looking for someone to be seen beating." },
    { name: "Fencing Master", icon: "fencer", cr: 4, class: "fighter", scores: [12, 18, 12, 13, 13, 14], skills: ["acr", "ins"], attacks: 3,
      gear: "Rapier, Dueling Dagger, Buckler, Leather Tunic, Light Cloak", style: ["feint", "deflect", "counter"], coins: [22, 5, 0],
      notes: "Lets you attack first, and names your mistake aloud." },
    { name: "Man-at-Arms", icon: "closed-barbute", cr: 4, class: "fighter", scores: [18, 10, 13, 10, 12, 11], skills: ["ath", "prc"], attacks: 3,
      gear: "Great Hammer, Dagger, Gambeson, Brigandine, Chainmail, Helm & Bevor", style: ["sunder", "stagger", "shove"], features: ["Second Wind"], coins: [16, 20, 0],
      notes: "Fights on foot, and opens armor for a living." },
    { name: "Hedge Knight", icon: "black-knight-helm", cr: 5, class: "fighter", scores: [18, 11, 13, 10, 12, 12], skills: ["ani", "ath", "sur"], attacks: 3,
      gear: "Flail, Combat Lance, Dagger, Light Shield, Aketon, Banded Mail, Chainmail, Great Helm", style: ["charge", "raiseShield", "powerAttack"], features: ["Second Wind", "Action Surge"], coins: [6, 15, 0],
      notes: "Owns a horse and a grandfather's mail. Needs your ransom more than your death." },
    { name: "Household Knight", icon: "visored-helm", cr: 6, class: "fighter", scores: [18, 10, 13, 11, 12, 14], skills: ["ani", "ath", "his"], attacks: 3,
      gear: "Longsword, Warhammer, Stiletto, Aketon, Brigandine, Full Plate, Helm & Bevor, Gardbraces & Faulds", style: ["powerAttack", "deflect", "counter"], features: ["Second Wind", "Action Surge"], coins: [45, 0, 0],
      notes: "Steel from crown to heel. Blades will not do: bring a hammer, or three friends and a ditch." },
    { name: "Knight Banneret", icon: "mounted-knight", cr: 8, class: "fighter", scores: [20, 10, 15, 12, 13, 16], skills: ["ani", "ath", "per"], attacks: 4,
      gear: "Greatsword, Great Lance, Mace, Aketon, Loricated Mail, Full Plate, Great Helm, Gardbraces & Faulds, Fur Cloak", style: ["charge", "powerAttack", "driveBack", "counter"], features: ["Second Wind", "Action Surge"], coins: [120, 0, 0],
      notes: "Leads forty lances under a square banner, and has not been unhorsed since boyhood." },
  ],
};
