import { subskillsOf } from "./table";

// biome-ignore format: one subskill a line
export const wisdom = {
  "Animal Handling": subskillsOf("ani", [
    ["Entomology", "scarab-beetle", "Identifying insects and spiders, and riding the giant ones."],
    ["Falconry", "falcon-moon", "Training birds to hunt, carry letters or bear a small enough rider."],
    ["Horsemanship", "horse-head", "Schooling a mount for battle and keeping your seat."],
    ["Kennelling", "sitting-dog", "Housing and breeding hounds and other animals."],
    ["Shepherding", "sheep", "Driving and settling a whole herd."],
  ]),
  Insight: subskillsOf("ins", [
    ["Empathy", "heart-inside", "Sensing a person's feelings without prying."],
    ["Combat Sense", "battle-gear", "Reading a fight and guessing the enemy's tactics."],
  ]),
  Medicine: subskillsOf("med", [
    ["Apothecary", "potion-ball", "Knowing everyday remedies, and which ones are frauds."],
    ["Massage Therapy", "healing", "Easing a body, and often a temper, with your hands."],
    ["Forensics", "chalk-outline-murder", "Working out from a corpse or a battlefield what happened."],
    ["Veterinary", "paw-heart", "Treating sick and injured animals."],
  ]),
  Perception: subskillsOf("prc", [
    ["Eavesdropping", "human-ear", "Catching words that are muffled or far off."],
    ["Guarding", "watchtower", "Standing watch and noticing whatever is out of place."],
    ["Tasting", "tongue", "Detecting poison in food and drink."],
  ]),
  Survival: subskillsOf("sur", [
    ["Find Water", "water-drop", "Locating something to drink in harsh country."],
    ["Fire Mastery", "campfire", "Lighting, feeding and smothering fires, and judging how old one is."],
    ["Fishing", "fishing-pole", "Getting a meal from river, lake or sea."],
    ["Foraging", "berry-bush", "Gathering wild food that is safe to eat."],
    ["Regional Navigation", "compass", "Finding your way in one region; take it again for another."],
    ["Rope Mastery", "rope-coil", "Tying knots that hold a prisoner or a climber."],
    ["Skinning", "animal-hide", "Taking a usable hide from a carcass, with a poorer yield on a failure."],
    ["Tracking", "footprint", "Following a trail, however faint."],
    ["Trapping", "wolf-trap", "Catching game with bait and snares; scarce game raises the DC."],
    ["Weather Sense", "sun-cloud", "Forecasting the sky hours or even days ahead."],
  ]),
};
