import { spend } from "../../core/economy";
import { type Move, moveName, why } from "../../core/moves";
import { saveAgainst } from "../../core/saves";
import { REPEATED } from "../../powers/lasting";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

const JOSTLED_DC = 10;

const isRepeatedAgainstMagic = (facts: readonly string[] = []) => facts.includes(REPEATED) && facts.includes("magic");

const keepCasting: Move = {
  costs: [],
  variants: () => ["spell", "ritual"],
  variantGroup: "oldSchool.casting",
  amount: () => ({ min: 0, max: 1000, initial: 0 }),
  forbids: ({ actor }) => (actor.items.some(({ type }) => type === "spell") ? undefined : why("castsNothing")),
  run(play, { actor, variant, amount }) {
    const margin = saveAgainst(play, actor, amount > 0 ? Math.floor(amount / 2) : JOSTLED_DC, {
      label: moveName("keepCasting"),
      tags: ["concentration"],
      edges: variant === "ritual" ? [{ label: t("oldSchool.casting.ritual"), sign: -1 }] : [],
      press: true,
    });
    if (margin >= 0) return play.log?.say(actor, t("oldSchool.castsOn"), "good");
    play.log?.say(actor, t("oldSchool.interrupted"), "bad");
    spend(play, actor, "action");
  },
};

export const concentration: RuleModule = {
  id: "concentration",
  default: false,
  // Concentration that was switched on by hand names no spell, and counts as one of the first level.
  tuning: { concentrationDc: ({ origin }) => 8 + (origin?.level ?? 1) },
  moves: { keepCasting },
  on: {
    rollModifiers({ facts }, into) {
      if (isRepeatedAgainstMagic(facts)) into.edges.push({ label: t("oldSchool.repeatedSave"), sign: -1 });
    },
    saveFailed(play, creature, against, roll) {
      if (roll?.natural !== 1 || !isRepeatedAgainstMagic(against)) return;
      const entry = creature.system.conditions.find(({ id }) => against.includes(id));
      if (!entry?.origin) return;
      play.patch(creature, "conditions", entry, { origin: { ...entry.origin, save: null } }, "condition");
      play.log?.say(creature, t("oldSchool.fullDuration", { name: entry.origin.name }), "bad");
    },
  },
};
