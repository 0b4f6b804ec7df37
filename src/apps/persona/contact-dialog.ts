import { type CreatureActor, viewOf } from "../../referee/actors";
import { start } from "../../referee/requests";
import { parseInput } from "../../rules/engine/action";
import {
  AUTHORITIES,
  BONDS,
  bondModifiers,
  bondTermsSchema,
  MAX_SOCIAL_DAYS,
  makeContact,
  requireFreeSlot,
  rollBond,
  socialize,
} from "../../rules/persona/contacts";
import { Refusal, t } from "../../rules/text";
import { ABILITIES } from "../../rules/vocabulary";
import { word } from "../../words";
import { askAndStart } from "../dialogs/ask-and-start";
import { Prompt, type Section } from "../dialogs/prompt";
import { describeRoll, situationFrom } from "../dialogs/situation";
import { type Entries, field, options, readNumber } from "../form";

function bondSection(): Section {
  const abilities = { options: options(ABILITIES, "ability") };
  return {
    legend: word("contact.asTheGmSays"),
    fields: [
      field("select", "first", "firstAbility", "wis", abilities),
      field("select", "second", "secondAbility", "cha", abilities),
      field("select", "authority", "authority", "none", { options: options(AUTHORITIES, "standing") }),
      field("check", "important", "contactImportant", false),
      field("check", "senior", "contactSenior", false),
      field("check", "wealthy", "contactWealthy", false),
    ],
  };
}

function readTerms({ uuid }: CreatureActor, entries: Entries) {
  return parseInput(bondTermsSchema, {
    actor: uuid,
    ...Object.fromEntries(["first", "second", "authority"].map((name) => [name, entries.text(name)])),
    ...Object.fromEntries(["important", "senior", "wealthy"].map((name) => [name, entries.has(name)])),
  });
}

function describeBond(actor: CreatureActor, entries: Entries): string[] {
  const modifiers = bondModifiers(viewOf(actor), readTerms(actor, entries));
  const rows = BONDS.toReversed().map(([least, key]) =>
    word("contact.from", { least, relationship: t(`relationship.${key}`) }),
  );
  return [...describeRoll(viewOf(actor), { ...modifiers, switches: [] }, situationFrom({})), rows.join(" · ")];
}

export async function askNewContact(actor: CreatureActor) {
  requireFreeSlot(viewOf(actor));
  const who = [
    field("text", "name", "name", "", { autofocus: true, wide: true }),
    field("text", "role", "contactRole", "", { placeholder: word("contact.roleExample") }),
    field("text", "home", "contactHome", ""),
  ];
  return askAndStart(makeContact, {
    title: `${actor.name}: ${word("sheet.new.contact")}`,
    submit: word("contact.roll"),
    sections: [{ fields: who }, bondSection()],
    preview: (entries) => describeBond(actor, entries),
    read(entries) {
      const [name, role, home] = [entries.text("name"), entries.text("role"), entries.text("home")];
      if (!name) throw new Refusal("noName");
      return { ...readTerms(actor, entries), name, role, home };
    },
  });
}

export async function askBond(actor: CreatureActor, contact: Item.Implementation) {
  return askAndStart(rollBond, {
    title: `${actor.name}: ${contact.name}`,
    submit: word("contact.roll"),
    sections: [bondSection()],
    preview: (entries) => describeBond(actor, entries),
    read: (entries) => ({ ...readTerms(actor, entries), item: contact.id ?? "" }),
  });
}

export async function askSocialDays(actor: CreatureActor) {
  const days = await Prompt.ask({
    title: `${actor.name}: ${word("counter.socialDays")}`,
    submit: word("action.add"),
    sections: [{ fields: [field("number", "days", "socialDays", 1, { autofocus: true, wide: true })] }],
    read: (entries) => readNumber(entries.text("days"), word("field.socialDays"), { min: 1, max: MAX_SOCIAL_DAYS }),
  });
  return days && start(socialize, { actor: actor.uuid, days });
}
