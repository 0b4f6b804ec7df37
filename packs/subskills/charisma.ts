import { subskillsOf } from "./table";

// biome-ignore format: one subskill a line
export const charisma = {
  Deception: subskillsOf("dec", [
    ["Acting", "drama-masks", "Playing a part, on the stage or off it."],
    ["Boasting", "beer-stein", "Making tall tales of your deeds believed."],
    ["Disguise", "domino-mask", "Changing someone's looks with paint and props; a greater change raises the DC."],
    ["Fast-Talk", "chat-bubble", "Hurrying a listener past the holes in your story."],
    ["Mimicry", "parrot-head", "Copying another's voice."],
  ]),
  Intimidation: subskillsOf("itm", [
    ["Torture", "imprisoned", "Forcing answers from a captive, whose Constitution or Endurance (Pain Tolerance) roll sets the DC."],
    ["Savagery", "barbarian", "Winning respect among warbands and tribes, as Etiquette does at court."],
  ]),
  Performance: subskillsOf("prf", [
    ["Entertainment Mastery", "lyre", "Performing in one style (tavern music, ceremonial, storytelling, emotional or concerto), with advantage on an instrument that you are proficient in; take it again for another."],
    ["Comedy", "jester-hat", "Winning a crowd over with jokes."],
    ["Dancing", "ballerina-shoes", "Knowing the steps, at a ball or a village fair."],
    ["Pantomime", "duality-mask", "Getting a meaning across by gesture alone."],
    ["Oratory", "public-speaker", "Holding a hall with a speech."],
    ["Poetry", "quill-ink", "Moving a listener with verse."],
    ["Singing", "sing", "Making music with your voice."],
  ]),
  Persuasion: subskillsOf("per", [
    ["Bargaining", "shaking-hands", "Reaching a deal that suits both sides."],
    ["Debate", "discussion", "Putting an argument so that it wins."],
    ["Etiquette", "wine-glass", "Swaying the highborn on their own terms."],
    ["Leadership", "flying-flag", "Keeping followers going through fear and fatigue; their loyalty and the task set the DC."],
    ["Provocation", "shouting", "Goading someone into a rash act."],
    ["Seduction", "lips", "Charming someone who might find you attractive."],
  ]),
};
