import * as v from "valibot";
import { mark } from "../core/conditions";
import { type Creature, condition, has, isDead } from "../creature";
import { defineAction, reference, wholeNumber } from "../engine/action";
import { findAll } from "../engine/find";
import type { Play } from "../engine/play";
import type { RuleModule, Ruleset } from "../ruleset";
import { Refusal, t } from "../text";
import { raiseInitiative } from "./initiative";

const INSPIRED_USES = ["initiative", "failure", "token", "check"] as const;
export type InspiredUse = (typeof INSPIRED_USES)[number];

const INITIATIVE_GAIN = 10;

function spendPoint(play: Play, creature: Creature | null, use: string): void {
  if (play.stage.party.inspiration < 1) throw new Refusal("noInspiration");
  play.addInspiration(-1, "inspiration");
  play.log?.say(creature, t("inspiration.spent", { use: t(`inspiration.${use}`) }), "good");
}

/** Whether there is anything for a point to change. */
export function canInspire(creature: Creature, use: InspiredUse, rules: Ruleset): boolean {
  if (!rules.active.has(inspirationPoints.id) || creature.kind !== "character" || isDead(creature)) return false;
  return {
    initiative: typeof creature.place?.initiative === "number" && !has(creature, "hastened"),
    failure: has(creature, "dying") && creature.system.attributes.death.failure > 0,
    token: creature.system.injuryTokens.length > 0,
    check: !has(creature, "inspired") && Number.isFinite(rules.tuning.exceptionalMargin),
  }[use];
}

/** The uses that change a creature. The three rerolls change a card, and are twists on it. */
export const inspire = defineAction({
  kind: "inspire",
  askedBy: "owner",
  schema: v.object({ actor: reference, use: v.picklist(INSPIRED_USES), token: v.optional(reference) }),
  title: () => t("rule.inspiration-points.name"),
  run(play, { actor, use, token: id }) {
    const creature = play.creature(actor);
    if (!canInspire(creature, use, play.rules)) throw new Refusal("nothingToInspire", { name: creature.name });
    spendPoint(play, creature, use);
    if (use === "failure") play.add(creature, "failures", -1, "inspiration");
    if (use === "check") mark(play, creature, "inspired");
    if (use === "token") {
      const token = creature.system.injuryTokens.findLast((entry) => id === undefined || entry.id === id);
      if (!token) throw new Refusal("missingEntry");
      play.remove(creature, "tokens", token, "inspiration");
    }
    if (use === "initiative") {
      play.addCondition(creature, "hastened", "inspiration", { ends: "fightEnd" });
      const count = INITIATIVE_GAIN - raiseInitiative(play, creature, INITIATIVE_GAIN, "inspiration");
      if (count > 0) mark(play, creature, "rising", { ends: "fightEnd", count });
    }
  },
});

/** `limit` is the number of players, which is as many points as a party can hold. */
export const grantInspiration = defineAction({
  kind: "grantInspiration",
  askedBy: "gm",
  schema: v.object({ by: wholeNumber(-20, 20), limit: wholeNumber(1, 100) }),
  title: () => t("rule.inspiration-points.name"),
  run(play, { by, limit }) {
    const count = play.stage.party.inspiration + by;
    if (count < 0) throw new Refusal("noInspiration");
    if (by > 0 && count > limit) throw new Refusal("inspirationFull", { limit });
    play.addInspiration(by, "edited");
    play.log?.say(null, t("inspiration.held", { count }), by > 0 ? "good" : undefined);
  },
});

export const inspirationPoints: RuleModule = {
  id: "inspiration-points",
  default: true,
  on: {
    secondChance(play, involved, use, key) {
      const hero = findAll(play.stage, involved).find(({ kind }) => kind === "character");
      // A step that runs again may find its point spent elsewhere, and then the first roll stands.
      const isUnpaid = play.oracle.isTwisted?.(key) && !play.log?.seenTwists.has(key);
      if (!hero || (isUnpaid && play.stage.party.inspiration < 1)) return false;
      return play.twist({ key, actor: hero.id, label: t(`inspiration.${use}`), inspired: true }, () =>
        spendPoint(play, hero, use),
      );
    },
    rollModifiers({ kind, skill, creature }, into) {
      const entry = kind === "check" && skill ? condition(creature, "inspired") : undefined;
      if (!entry) return;
      into.inspired = true;
      into.consumes.push([creature, entry]);
    },
  },
};
