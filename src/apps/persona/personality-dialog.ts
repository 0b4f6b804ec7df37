import { activeRules } from "../../active-rules";
import { modeNamed } from "../../foundry/visibility";
import { type CreatureActor, viewOf } from "../../referee/actors";
import { payDues, rehearse, rollAlone } from "../../referee/requests";
import { keyOf } from "../../rules/catalog";
import { gatherModifiers } from "../../rules/dice/d20";
import { parseInput, reference } from "../../rules/engine/action";
import { PERSONALITY_TRAITS } from "../../rules/persona/data";
import {
  DIFFICULTIES,
  PERSONALITY_ABILITIES,
  personalityCheck,
  profileOf,
  traitEdges,
  traitOf,
} from "../../rules/persona/personality";
import { Refusal } from "../../rules/text";
import { isOneOf } from "../../rules/vocabulary";
import { say, word } from "../../words";
import { Prompt } from "../dialogs/prompt";
import { describeRoll, modeFrom, readSituation, situationFrom, situationSections } from "../dialogs/situation";
import type { TestOptions } from "../dialogs/test-dialog";
import { type Entries, field, options } from "../form";

/** `trait` is the key of a usual trait, or the id of one of the creature's own. */
export async function rollPersonality(
  actor: CreatureActor,
  trait: string,
  more: TestOptions & { ability?: string } = {},
) {
  const asked = { actor: actor.uuid, trait, ability: more.ability, dc: more.dc, situation: situationFrom(more) };
  const given = parseInput(personalityCheck.schema, asked);
  const creature = viewOf(actor);
  const held = traitOf(creature, trait);
  const modifiersFor = ({ ability }: typeof given) =>
    gatherModifiers({ kind: "check", creature, ability }, activeRules());
  const orderIn = (entries: Entries) =>
    parseInput(personalityCheck.schema, {
      ...given,
      ability: entries.text("ability"),
      dc: Number(entries.text("dc")),
      situation: readSituation(entries),
    });
  const usual = Object.entries(DIFFICULTIES).map(([key, dc]) => ({
    value: dc,
    label: word(`personality.dc.${key}`, { dc }),
  }));
  const difficulties = usual.some(({ value }) => value === given.dc)
    ? usual
    : [...usual, { value: given.dc, label: String(given.dc) }];

  const answer = more.skipDialog
    ? { order: given, mode: modeFrom(more) }
    : await Prompt.ask({
        title: `${actor.name}: ${say(held.name)}`,
        submit: word("action.roll"),
        sections: [
          {
            fields: [
              field("select", "ability", "ability", given.ability, {
                options: options(PERSONALITY_ABILITIES, "ability"),
              }),
              field("select", "dc", "feeling", given.dc, { options: difficulties }),
            ],
          },
          ...situationSections(given.situation, "test", {
            mode: modeFrom(more),
            switches: modifiersFor(given).switches,
          }),
        ],
        preview(entries) {
          const order = orderIn(entries);
          const modifiers = modifiersFor(order);
          const edges = [...modifiers.edges, ...traitEdges(held)];
          return [
            word(`personality.by.${order.ability}`),
            ...describeRoll(viewOf(actor), { ...modifiers, edges }, order.situation),
          ];
        },
        async read(entries) {
          await rehearse(personalityCheck, orderIn(entries));
          return { order: orderIn(entries), mode: modeNamed(entries.text("mode")) };
        },
      });
  if (!answer) return null;
  await rehearse(personalityCheck, answer.order);
  await payDues(actor.uuid);
  return rollAlone(personalityCheck, answer.order, answer.mode);
}

type OwnTraits = CreatureActor["system"]["persona"]["ownTraits"];

function editOwnTraits(actor: CreatureActor, edit: (traits: OwnTraits) => OwnTraits) {
  return actor.update({ system: { persona: { ownTraits: edit(actor.system._source.persona.ownTraits) } } });
}

export function setLeaning(actor: CreatureActor, id: string, leaning: number) {
  if (isOneOf(PERSONALITY_TRAITS, id)) return actor.update({ [`system.persona.traits.${id}`]: leaning });
  return editOwnTraits(actor, (traits) => traits.map((trait) => (trait.id === id ? { ...trait, leaning } : trait)));
}

export function removeTrait(actor: CreatureActor, id: string) {
  return editOwnTraits(actor, (traits) => traits.filter((trait) => trait.id !== id));
}

export async function askNewTrait(actor: CreatureActor) {
  const name = await Prompt.ask({
    title: `${actor.name}: ${word("personality.add")}`,
    submit: word("action.add"),
    sections: [
      {
        fields: [
          field("text", "name", "name", "", { autofocus: true, wide: true, placeholder: word("personality.example") }),
        ],
      },
    ],
    read(entries) {
      if (!entries.text("name")) throw new Refusal("noName");
      const typed = parseInput(reference, entries.text("name"));
      if (profileOf(viewOf(actor)).some((trait) => keyOf(say(trait.name)) === keyOf(typed)))
        throw new Refusal("traitHeld", { trait: typed });
      return typed;
    },
  });
  return name && editOwnTraits(actor, (traits) => [...traits, { id: foundry.utils.randomID(), name, leaning: 0 }]);
}
