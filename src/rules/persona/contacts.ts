import * as v from "valibot";
import { type Creature, proficiencyBonus } from "../creature";
import { rollD20 } from "../dice/d20";
import { defineAction, flag, reference, wholeNumber, words } from "../engine/action";
import type { Play } from "../engine/play";
import type { Edge } from "../engine/record";
import { abilityPart } from "../figures";
import { type ItemOf, itemsOfType } from "../items";
import { requireRule } from "../require-rule";
import type { RuleModule } from "../ruleset";
import { type Explained, explained, type Part, Refusal, t } from "../text";
import { ABILITIES } from "../vocabulary";
import { blankContactData, MAX_FAVORS, type Relationship } from "./data";

export const contacts: RuleModule = { id: "contacts", default: true };

export const DAYS_A_SLOT = 30;
export const MAX_SOCIAL_DAYS = 3650;
export const AUTHORITIES = ["none", "local", "global"] as const;
export const FAVOR_SIDES = ["owes", "isOwed"] as const;

/** The book adds these to the DC. Taking them off the roll comes to the same, and lets one table read every total. */
const STANDING = { senior: 5, wealthy: 3, none: 0, local: 5, global: 8 };

export const BONDS = [
  [19, "veryFriendly"],
  [16, "friendly"],
  [13, "neutral"],
  [9, "complicated"],
] as const;

const relationshipAt = (total: number): Relationship => BONDS.find(([least]) => total >= least)?.[1] ?? "hostile";

export function contactSlots(creature: Creature): Explained {
  const days = creature.system.persona.socialDays;
  return explained([
    { label: t("part.proficiency"), value: proficiencyBonus(creature) },
    { label: t("contact.fromDays", { days }), value: Math.floor(days / DAYS_A_SLOT) },
  ]);
}

export function requireFreeSlot(creature: Creature): void {
  const slots = contactSlots(creature).total;
  if (itemsOfType(creature, "contact").length >= slots)
    throw new Refusal("noContactSlot", { name: creature.name, slots, days: DAYS_A_SLOT });
}

const terms = {
  actor: reference,
  first: v.optional(v.picklist(ABILITIES), "wis"),
  second: v.optional(v.picklist(ABILITIES), "cha"),
  important: flag,
  senior: flag,
  wealthy: flag,
  authority: v.optional(v.picklist(AUTHORITIES), "none"),
};
export const bondTermsSchema = v.object(terms);
type BondTerms = v.InferOutput<typeof bondTermsSchema>;

export function bondModifiers(creature: Creature, order: BondTerms): { parts: Part[]; edges: Edge[] } {
  const { first, second, important, senior, wealthy, authority } = order;
  if (first === second) throw new Refusal("twoAbilities");
  const standing = [...(senior ? (["senior"] as const) : []), ...(wealthy ? (["wealthy"] as const) : []), authority];
  return {
    parts: [
      abilityPart(creature, first),
      abilityPart(creature, second),
      ...standing.map((key) => ({ label: t(`standing.${key}`), value: 0 - STANDING[key] })),
    ],
    edges: important ? [{ label: t("contact.important"), sign: 1 }] : [],
  };
}

function contactOf(play: Play, creature: Creature, id: string): ItemOf<"contact"> {
  requireRule(play.rules, contacts);
  const contact = itemsOfType(creature, "contact").find(({ _id }) => _id === id);
  if (!contact) throw new Refusal("missingEntry");
  play.use({ id });
  return contact;
}

function bond(play: Play, creature: Creature, { _id, name, system }: ItemOf<"contact">, order: BondTerms): void {
  const label = t("contact.bondRoll");
  const request = { key: "bond", actor: creature.id, label, press: true, retry: true };
  const { total, sum } = rollD20(play, { ...request, ...bondModifiers(creature, order) });
  const relationship = relationshipAt(total);
  const owes = Math.min(MAX_FAVORS, system.owes + Number(relationship === "veryFriendly"));
  const isOwed = Math.min(MAX_FAVORS, system.isOwed + Number(relationship === "complicated"));
  play.patchItem(creature, _id, { bond: total, relationship, owes, isOwed }, "contact");
  const tone = relationship === "hostile" ? "bad" : relationship === "complicated" ? "warning" : "good";
  play.log?.say(creature, t("contact.stands", { name, relationship: t(`relationship.${relationship}`) }), tone, {
    total,
    sum: sum(),
    detail: t(`relationshipHint.${relationship}`),
  });
}

export const makeContact = defineAction({
  kind: "makeContact",
  askedBy: "owner",
  schema: v.object({ ...terms, name: reference, role: v.optional(words, ""), home: v.optional(words, "") }),
  title: () => t("sheet.new.contact"),
  run(play, { name, role, home, ...order }) {
    requireRule(play.rules, contacts);
    const creature = play.creature(order.actor);
    requireFreeSlot(creature);
    const system = { ...blankContactData(), role, home };
    const contact = { _id: play.stage.newId(), name, type: "contact", system } as const;
    play.insert(creature, "items", contact, "contact");
    bond(play, creature, contact, order);
  },
});

/** For a contact that came to the sheet unrolled, such as one that the GM prepared. */
export const rollBond = defineAction({
  kind: "rollBond",
  askedBy: "owner",
  schema: v.object({ ...terms, item: reference }),
  title: () => t("contact.bondRoll"),
  run(play, order) {
    const creature = play.creature(order.actor);
    const contact = contactOf(play, creature, order.item);
    if (contact.system.bond !== null) throw new Refusal("bondRolled", { name: contact.name });
    bond(play, creature, contact, order);
  },
});

export const settleFavor = defineAction({
  kind: "settleFavor",
  askedBy: "owner",
  schema: v.object({ actor: reference, item: reference, side: v.picklist(FAVOR_SIDES) }),
  title: () => t("contact.favor"),
  run(play, { actor, item, side }) {
    const creature = play.creature(actor);
    const { name, system } = contactOf(play, creature, item);
    if (system[side] < 1) throw new Refusal("noFavor", { name });
    play.patchItem(creature, item, { [side]: system[side] - 1 }, "contact");
    play.log?.say(creature, t(`contact.settled.${side}`, { name, left: system[side] - 1 }));
  },
});

export const socialize = defineAction({
  kind: "socialize",
  askedBy: "owner",
  schema: v.object({ actor: reference, days: wholeNumber(1, MAX_SOCIAL_DAYS) }),
  title: () => t("counter.socialDays"),
  run(play, { actor, days }) {
    requireRule(play.rules, contacts);
    const creature = play.creature(actor);
    const before = contactSlots(creature).total;
    play.add(creature, "socialDays", days, "downtime");
    const slots = contactSlots(creature).total;
    const left = DAYS_A_SLOT - (creature.system.persona.socialDays % DAYS_A_SLOT);
    if (slots > before) play.log?.say(creature, t("contact.slotGained", { before, slots }), "good");
    play.log?.say(creature, t("contact.daysSpent", { days, left }));
  },
});
