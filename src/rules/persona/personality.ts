import * as v from "valibot";
import { rollTest, sayOutcome } from "../core/check";
import type { Creature } from "../creature";
import { situationSchema } from "../dice/d20";
import { defineAction, reference, wholeNumber } from "../engine/action";
import type { Edge } from "../engine/record";
import { requireRule } from "../require-rule";
import type { RuleModule } from "../ruleset";
import { Refusal, type Text, t } from "../text";
import { PERSONALITY_TRAITS } from "./data";

export const personalityProfile: RuleModule = { id: "personality-profile", default: true };

export const PERSONALITY_ABILITIES = ["int", "wis", "cha"] as const;
export const DIFFICULTIES = { simple: 10, strong: 15, overwhelming: 20 } as const;

interface PersonalityTrait {
  id: string;
  name: Text;
  leaning: number;
}

export function profileOf({ system: { persona } }: Creature): PersonalityTrait[] {
  const usual = PERSONALITY_TRAITS.map((id) => ({
    id,
    name: t(`personality.${id}.name`),
    leaning: persona.traits[id],
  }));
  return [...usual, ...persona.ownTraits];
}

export function traitOf(creature: Creature, id: string): PersonalityTrait {
  const trait = profileOf(creature).find((other) => other.id === id);
  if (!trait) throw new Refusal("missingEntry");
  return trait;
}

/** Double advantage is two sources of it, which stack as any two do. */
export function traitEdges({ name, leaning }: PersonalityTrait): Edge[] {
  const labels = [name, t("personality.doubled", { trait: name })].slice(0, Math.abs(leaning));
  return labels.map((label) => ({ label, sign: leaning > 0 ? 1 : -1 }));
}

export const personalityCheck = defineAction({
  kind: "personalityCheck",
  askedBy: "owner",
  schema: v.object({
    actor: reference,
    trait: reference,
    ability: v.optional(v.picklist(PERSONALITY_ABILITIES), "wis"),
    dc: v.optional(wholeNumber(0, 100), DIFFICULTIES.simple),
    situation: situationSchema,
  }),
  title: () => t("personality.check"),
  run(play, { actor, trait: id, ability, dc, situation }) {
    requireRule(play.rules, personalityProfile);
    const creature = play.creature(actor);
    const trait = traitOf(creature, id);
    const context = { kind: "check", creature, ability } as const;
    const label = t("roll.withAbility", { test: trait.name, ability: t(`ability.${ability}`) });
    sayOutcome(play, context, label, rollTest(play, context, { situation, label, edges: traitEdges(trait) }), dc);
    play.log?.say(creature, t("personality.notBinding"), "aside");
  },
});
