const UNARMED = "Adds 1 damage and its properties to an unarmed strike. The damage shown includes the strike's own 1.";
const CORD =
  "While it holds someone, it can be cut (AC 10, 5 hit points, unharmed by bludgeoning or piercing) or burst with a DC 12 Strength check.";
const CHAIN =
  "While it holds someone, it can be severed (AC 10, 10 hit points, unharmed by piercing or by hits of 5 or less) or burst with a DC 20 Strength check.";

/** Descriptions by weapon name: rules that no field holds, and what the less familiar weapons are. */
export const NOTES: Record<string, string> = {
  "Armored Glove": UNARMED,
  "Clawed Gauntlet": UNARMED,
  "Brass Knuckles": UNARMED,
  Lasso: CORD,
  Bolas: CORD,
  Net: CORD,
  "Barbed Net": `${CORD} Whoever bursts it takes 2d4 piercing damage.`,
  "Light Chain": CHAIN,
  "Spiked Chain": CHAIN,
  Greatbow: "Shoots only greatbow arrows.",
  Maulaxe: "An axe backed with a hammer's face.",
  "Dwarven Urgosh": "A heavy axe whose haft ends in a spear point.",
  Flamberge: "A two-handed sword with a wavy edge.",
  Sap: "A leather pouch weighted with lead.",
  Earthbreaker: "A huge hammer with a studded head.",
  Guisarme: "A long pole with a hooked blade, made to unseat riders.",
  Lucerne: "A long pole that carries a pronged hammer and a spike.",
  "Pincer Staff": "A pole with jaws that close on a neck or limb.",
  Ranseur: "A long spear with side prongs that catch a blade.",
  Plançon: "A militia's stout club, tipped with an iron spike.",
  Handgonne: "A small cannon on a stave, lit by hand.",
  "Duck's Foot Pistol": "Four splayed barrels that fire together.",
  "Snaphaunce Pistol": "A forerunner of the flintlock.",
  Tantsutsu: "A matchlock pistol.",
  Caliver: "A matchlock between the arquebus and the musket in power.",
  "Fusil Ordinaire": "A plain infantry flintlock.",
  "Puckle Gun": "A revolving gun on a tripod.",
  Teppo: "A slender matchlock, fired from the cheek.",
  "Wall Gun": "An oversized musket for defending ramparts.",
  "Winged Tiger Gun": "A matchlock with three barrels.",
};
