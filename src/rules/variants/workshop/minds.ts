import * as v from "valibot";
import { findInjuryRow, injuryData } from "../../content/injury-rules";
import { saveAgainst } from "../../core/saves";
import type { Creature, VITALITY_COUNTS } from "../../creature";
import { defineAction, references, wholeNumber } from "../../engine/action";
import type { Play, Procedure } from "../../engine/play";
import { takeInjury } from "../../modules/injuries/course";
import { injuriesOf } from "../../modules/injuries/effects";
import { injuryEffects } from "../../modules/injuries/module";
import { requireRule } from "../../require-rule";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

/** The book only points to rules that we lack, so the count is the GM's to step. */
function plainCounter(id: string, counter: (typeof VITALITY_COUNTS)[number]): RuleModule {
  const label = t(`counter.${counter}`);
  return {
    id,
    default: false,
    on: {
      gauges: ({ kind, system }) => (kind === "character" ? [{ label, value: system.vitality[counter], counter }] : []),
    },
  };
}

export const corruption = plainCounter("corruption", "corruption");
export const sanity = plainCounter("sanity", "sanityLost");

export const madness: RuleModule = { id: "madness", default: false, brings: [injuryEffects] };

export const MADNESS_KINDS = ["short-term", "long-term", "indefinite"] as const;
export const MADNESS_SAVES = ["wis", "cha"] as const;

/** It is the psychic injury of the same name, but lasts the usual time where that lasts twice as long. */
function goMad(play: Play, creature: Creature, kind: (typeof MADNESS_KINDS)[number]): void {
  const found = findInjuryRow(`psychic-${kind}-madness`, "psychic");
  if (!found) throw new Error(`No injury stands for ${kind} madness`);
  const { type, row } = found;
  const text = kind === "indefinite" ? row.text : t(`usualMadnessText.${kind}`);
  takeInjury(play, creature, { name: row.name, text }, injuryData(type, row));
  const { now } = play.stage;
  const fit = injuriesOf(creature).at(-1);
  if (fit?.system.healsAt) play.patchItem(creature, fit._id, { healsAt: (now + fit.system.healsAt) / 2 }, "injury");
}

const terms = {
  kind: v.picklist(MADNESS_KINDS),
  /** Left out, there is no save. */
  dc: v.optional(wholeNumber(1, 100)),
  ability: v.optional(v.picklist(MADNESS_SAVES), "wis"),
};
type Terms = v.InferOutput<v.ObjectSchema<typeof terms, undefined>>;

export const faceMadness: Procedure<Terms & { actor: string }> = {
  kind: "faceMadness",
  run(play, { actor, kind, dc, ability }) {
    const creature = play.creature(actor);
    const save = { label: t("roll.madness"), ability, press: true };
    if (dc === undefined || saveAgainst(play, creature, dc, save) < 0) goMad(play, creature, kind);
  },
};

export const inflictMadness = defineAction({
  kind: "inflictMadness",
  askedBy: "gm",
  schema: v.object({ actors: v.pipe(references, v.nonEmpty()), ...terms }),
  title: () => t("roll.madness"),
  run(play, { actors, ...order }) {
    requireRule(play.rules, madness);
    for (const [index, actor] of actors.entries()) play.next(faceMadness, { actor, ...order }, index);
  },
});
