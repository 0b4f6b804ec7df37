import { classesOf } from "../../advancement/classes";
import { itemKey } from "../../catalog";
import { endConditions } from "../../core/conditions";
import { fallProne } from "../../core/life";
import { type Move, why } from "../../core/moves";
import { type Creature, condition, has } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { type Approach, rollCheck } from "../trial";

interface Footing {
  dc: number;
  /** What may be rolled in place of the Dexterity save. */
  instead?: Approach;
  /** Rangers and monks need no roll. */
  sureFooted?: true;
}

/** The DCs and their notes are the book's. Which movement each belongs to did not survive, and is ours. */
const FOOTINGS = {
  walk: { dc: 3, sureFooted: true },
  dash: { dc: 5, instead: { save: "int" } },
  rough: { dc: 8, sureFooted: true },
  overrun: { dc: 8, instead: { skill: "ath" } },
  tumble: { dc: 10, instead: { skill: "acr" } },
  forced: { dc: 12 },
} satisfies Record<string, Footing>;
type Going = keyof typeof FOOTINGS;

export const keepFocus: Procedure<{ actor: string; how: Going }> = {
  kind: "keepFocus",
  run(play, { actor, how }) {
    const creature = play.creature(actor);
    const held = condition(creature, "concentrating");
    if (!held) return;
    if (held.origin) play.use(held);
    const { dc, instead }: Footing = FOOTINGS[how];
    const purpose = t("footing.purpose", { how: t(`footing.${how}`) });
    const ways = [{ save: "dex" }, ...(instead ? [instead] : [])] as const;
    const { margin, natural } = rollCheck(play, creature, purpose, ways, { dc, tags: ["concentration"] });
    if (margin >= 0) return;
    endConditions(play, creature, ({ key }) => key === "concentrating");
    if (natural === 1) fallProne(play, creature, true);
  },
};

function isSpared(creature: Creature, how: Going): boolean {
  const { sureFooted }: Footing = FOOTINGS[how];
  return Boolean(sureFooted) && classesOf(creature).some((item) => ["monk", "ranger"].includes(itemKey(item)));
}

function moved(play: Play, creature: Creature, how: Going): void {
  if (creature.inCombat && has(creature, "concentrating") && !isSpared(creature, how))
    play.next(keepFocus, { actor: creature.id, how }, creature.id);
}

/** For movement that no card plays, such as a token's. */
const moveConcentrating: Move = {
  costs: [],
  variants: () => Object.keys(FOOTINGS),
  variantGroup: "footing",
  forbids: ({ actor }) => (actor.inCombat && has(actor, "concentrating") ? undefined : why("notConcentrating")),
  run(play, { actor, variant }) {
    if (isSpared(actor, variant as Going)) play.log?.say(actor, t("footing.spared"), "good");
    else moved(play, actor, variant as Going);
  },
};

export const movingConcentration: RuleModule = {
  id: "moving-concentration",
  default: false,
  moves: { moveConcentrating },
  on: { moved, dashed: (play, creature) => moved(play, creature, "dash") },
};
