import { activeRules } from "../../../active-rules";
import { start } from "../../../referee/requests";
import type { Creature } from "../../../rules/creature";
import { parseInput } from "../../../rules/engine/action";
import { itemsOfType } from "../../../rules/items";
import { contactSlots, contacts, DAYS_A_SLOT, FAVOR_SIDES, settleFavor } from "../../../rules/persona/contacts";
import { LEANINGS, PERSONALITY_TRAITS, SKETCHES } from "../../../rules/persona/data";
import { personalityProfile, profileOf } from "../../../rules/persona/personality";
import { isOneOf } from "../../../rules/vocabulary";
import { dotted, say, shown, word } from "../../../words";
import { optionsFrom } from "../../dialogs/situation";
import { factionsContext } from "../../world/pastimes/factions";
import type { Pictures } from "../gear-context";
import { requireItem, type SheetTab } from "../tab";

const personalityDialog = () => import("../../persona/personality-dialog");
const contactDialog = () => import("../../persona/contact-dialog");
function traitRows(creature: Creature) {
  return profileOf(creature).map(({ id, name, leaning }) => {
    const isOwn = !isOneOf(PERSONALITY_TRAITS, id);
    return {
      id,
      name: say(name),
      isOwn,
      side: leaning > 0 ? "strong" : leaning < 0 ? "weak" : "even",
      summary: leaning === 0 ? "" : word(isOwn ? `leaning.${leaning}` : `personality.${id}.${leaning}`),
      steps: LEANINGS.map((value) => ({
        value,
        label: word(`leaning.${value}`),
        chosen: value === leaning,
        reached: value * leaning >= 0 && Math.abs(value) <= Math.abs(leaning),
      })),
    };
  });
}

function contactsContext(creature: Creature, pictures: Pictures) {
  const slots = contactSlots(creature);
  const rows = itemsOfType(creature, "contact").map(({ _id, name, system }) => ({
    id: _id,
    name,
    img: pictures(_id),
    about: dotted([system.role, system.home]),
    relationship: system.relationship,
    standing: word(`relationship.${system.relationship}`),
    meaning: word(`relationshipHint.${system.relationship}`),
    isUnrolled: system.bond === null && system.relationship === "unknown",
    notes: system.description,
    favors: FAVOR_SIDES.filter((side) => system[side] > 0).map((side) => ({
      side,
      text: word(`contact.${side}.${system[side] === 1 ? "one" : "many"}`, { count: system[side] }),
      settle: word(`contact.${side}.settle`),
    })),
  }));
  const free = slots.total - rows.length;
  const days = creature.system.persona.socialDays % DAYS_A_SLOT;
  return {
    rows,
    used: word("contact.slotsUsed", { used: rows.length, slots: slots.total }),
    why: shown(slots).why,
    isOver: free < 0,
    free: free > 0 && word(free === 1 ? "contact.oneFree" : "contact.manyFree", { free }),
    company: { days, needed: DAYS_A_SLOT, text: word("contact.towardSlot", { days, needed: DAYS_A_SLOT }) },
  };
}

export const storyTab: SheetTab = {
  id: "story",
  context(actor, creature, pictures) {
    const { active } = activeRules();
    const { persona } = actor.system._source;
    const keepsContacts = creature.kind === "character" || creature.items.some(({ type }) => type === "contact");
    return {
      biography: persona.biography,
      sketches: SKETCHES.map((key) => ({
        key,
        value: persona[key],
        label: word(`story.${key}.name`),
        prompt: word(`story.${key}.prompt`),
      })),
      traits: active.has(personalityProfile.id) && traitRows(creature),
      contacts: active.has(contacts.id) && keepsContacts && contactsContext(creature, pictures),
      factions: active.has("renown") && factionsContext(creature, pictures),
    };
  },
  clicks: {
    rollPersonality: async ({ actor, data, event }) =>
      (await personalityDialog()).rollPersonality(actor, data.key ?? "", optionsFrom(event)),
    setLeaning: async ({ actor, data }) =>
      (await personalityDialog()).setLeaning(actor, data.trait ?? "", Number(data.leaning)),
    addTrait: async ({ actor }) => (await personalityDialog()).askNewTrait(actor),
    removeTrait: async ({ actor, data }) => (await personalityDialog()).removeTrait(actor, data.key ?? ""),
    makeContact: async ({ actor }) => (await contactDialog()).askNewContact(actor),
    rollBond: async (click) => (await contactDialog()).askBond(click.actor, requireItem(click)),
    socialize: async ({ actor }) => (await contactDialog()).askSocialDays(actor),
    settleFavor: ({ actor, item, data }) =>
      start(settleFavor, parseInput(settleFavor.schema, { actor: actor.uuid, item: item?.id, side: data.key })),
  },
};
