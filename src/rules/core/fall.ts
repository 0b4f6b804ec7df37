import * as v from "valibot";
import type { Creature } from "../creature";
import { defineAction, reference, wholeNumber, words } from "../engine/action";
import type { Play } from "../engine/play";
import { addUp } from "../numbers";
import { explained, type Part, sumOf, t, written } from "../text";
import { type Hit, resistances, takeDamage } from "./damage";
import { fallProne } from "./life";

export const SURFACES = ["hard", "soft"] as const;
export const MAX_HEIGHT = 100_000;
export const FEET_PER_DIE = 10;

const fallSchema = v.object({
  actor: reference,
  feet: wholeNumber(1, MAX_HEIGHT),
  surface: v.optional(v.picklist(SURFACES), "hard"),
  source: v.optional(words, () => written(t("action.fall"))),
});
export type Fall = v.InferOutput<typeof fallSchema>;

/** What a fall comes to under some rule. */
export interface Impact {
  count: number;
  faces: number;
  maximized?: boolean;
  onItsFeet?: boolean;
  /** What takes off the damage rolled, as negative parts. */
  eases?(rolled: number): Part[];
}

export const plainImpact = (_play: Play, _creature: Creature, { feet }: Fall): Impact => ({
  count: Math.min(20, Math.floor(feet / FEET_PER_DIE)),
  faces: 6,
});

export const fall = defineAction({
  kind: "fall",
  askedBy: "owner",
  schema: fallSchema,
  title: ({ feet }) => t("fall.title", { feet }),
  run(play, order: Fall) {
    const { actor, source } = order;
    const creature = play.creature(actor);
    const { count, faces, maximized, onItsFeet, eases } = play.rules.tuning.impact(play, creature, order);
    if (count === 0) return play.log?.say(creature, t("damage.none"), "good");

    const [label, formula] = [t("fall.damage"), t("fall.dice", { count, faces })];
    const results = maximized ? [] : play.roll({ key: "fall", actor, label, count, faces });
    const rolled = maximized
      ? { label: t("fall.maximum", { dice: formula }), value: count * faces }
      : { label: formula, value: addUp(results) };
    const { total, parts } = explained([rolled, ...(eases?.(rolled.value) ?? [])]);
    const dice = results.map((result) => ({ faces, result }));
    play.log?.say(creature, label, undefined, { total, sum: { label, total, parts, dice } });

    const hit: Hit = { actor, damage: [{ type: "bludgeoning", value: total }], source, facts: ["falling"] };
    const hurts = total + sumOf(resistances(creature, "bludgeoning", total, hit)) > 0;
    if (hurts && !onItsFeet) fallProne(play, creature, true);
    play.next(takeDamage, hit);
  },
});
