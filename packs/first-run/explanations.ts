/** What the reference says of each term, as HTML. A key in braces stands for its wording in lang/en.json. */
export const EXPLANATIONS: Record<string, string> = {
  dominance:
    "You have it when your attack stands better, in advantage and disadvantage, than the foe's melee attack back would. A feint or better ground can give it too. Some techniques need it, and the card says who has it and why.",
  critical:
    "{rule.critical-hits.hint} A second attack roll confirms a critical hit, and a confirmed one that does damage gives an Injury Token.",
  reduction: "DR for short. {rule.realistic-armor.hint} DR comes off each hit of its damage type first.",
  soak: "Padding takes 1 more off a hit of its damage type, if 10 or more is left after Damage Reduction.",
  coverage: "How much of the body the armor covers. It is added to Confirmation Rolls.",
  threshold:
    "12 plus the Constitution modifier. One hit that does this much, after armor, gives a Wound Risk. Twice as much gives an Open Wound and an Injury Token at once.",
  risk: "A hit that may turn out to be a wound. Risks gather until the present turn ends, and one Confirmation Roll then settles them all.",
  confirmation:
    "A Constitution save, plus Coverage. Its DC is {sheet.confirmationWhy}. A failure gives an Open Wound, and failing by 10 an Injury Token as well.",
  wound:
    "It bleeds during the fight and stays open afterwards. In a rest, a Hit Die closes one wound in place of healing hit points.",
  limit:
    "The Constitution modifier plus half the level, rounded up, and at least 3. One Open Wound more knocks a creature out, until it has fewer or 2d4 hours have passed.",
  bleeding:
    "{rule.bleeding.hint} Anybody can stop all of it with a DC 12 Medicine check: press <strong>Stop the bleeding</strong> in the tracker.",
  token:
    "{rule.injuries.hint} They come from a hit of twice the Wound Threshold, a confirmed critical, a Confirmation Roll failed by 10, dropping to 0 hit points, passing out, and a hard hit while unconscious.",
  injury:
    "Lasting harm, rolled on the table of its damage type. It sits on the sheet and changes rolls by itself. The sheet also lists what would end it, such as time, rest or treatment.",
  doomed:
    "An injury that kills in three rounds. If the GM rules it treated in time, it leaves an Extreme injury instead.",
  bloodied: "At half of the maximum hit points, or less.",
  beaten: "Under a quarter of the maximum hit points. It costs a level of exhaustion when the fight ends.",
  dying:
    "At 0 hit points, a character makes a death save as each of its turns starts. The DC is 12, and an ally's Medicine or a strong Constitution lowers it. Three successes make it stable, and three failures kill it. An NPC simply dies, unless it is marked Important or was struck nonlethally.",
  stable: "At 0 hit points, but no longer dying. It wakes in 1d4 hours, and the drop costs it a level of exhaustion.",
  exhaustion:
    "Each level adds to the last. <strong>1:</strong> disadvantage on Strength and Dexterity checks. <strong>2:</strong> on every check, and half speed. <strong>3:</strong> on attacks and saves too, and a natural 1 fumbles. <strong>4:</strong> no reactions, and an action or a bonus action but not both. <strong>5:</strong> speed 5, and no concentration. <strong>6:</strong> dying. A night's rest with food and water, out of Hard armor, lifts a level.",
};
