import { classesOf } from "../../advancement/classes";
import { applyGrants, type Due, dueFrom, subclassOf } from "../../advancement/grants";
import { type Answers, Interview, type Setting } from "../../advancement/interview";
import { figured, Ledger } from "../../advancement/ledger";
import { finish, type Plan } from "../../advancement/plan";
import { priorities } from "../../advancement/scores";
import { followTraining } from "../../advancement/training";
import { abilityModifier, type Creature } from "../../creature";
import { itemById } from "../../items";
import type { Ruleset } from "../../ruleset";
import { type Phrase, Refusal, type Text, t, written } from "../../text";
import { CAP, MODE } from "./limits";
import { boughtBy, IMPROVEMENT_PRICE, POINTS, rewardSource, rewardsHeld, UNLOCKS } from "./milestones";

const IMPROVEMENT = "improvement";

interface Reward {
  /** "improvement", or a subclass's id. */
  id: string;
  label: Text;
  price: number;
  /** Why it cannot be bought now. */
  barred?: Phrase;
  dues: Due[];
}

function labelOf(stored: Creature, bought: string, tier: number): Text {
  const { from = 0, to = 0 } = UNLOCKS[tier] ?? {};
  const name = itemById(stored, bought)?.name ?? t("builder.kind.subclass");
  return bought === IMPROVEMENT ? t("hardGrit.reward.improvement") : t("hardGrit.reward.unlock", { name, from, to });
}

/** All but a level, which is the builder's own. */
export function rewardsOffered(stored: Creature): Reward[] {
  const classes = classesOf(stored);
  const at = figured(stored).system.details.level;
  const held = stored.system.vitality.milestonePoints;
  const offer = (id: string, tier: number, price: number, dues: Due[], barred?: Phrase): Reward => ({
    id,
    price,
    dues,
    label: labelOf(stored, id, tier),
    barred: barred ?? (held < price ? t("illegal.fewMilestones", { price, held }) : undefined),
  });
  const improvements = classes.slice(0, 1).map((first) => {
    const source = { ...first, name: written(t("preset.hard-grit.name")) };
    const due: Due = {
      id: IMPROVEMENT,
      kind: IMPROVEMENT,
      level: 1,
      choose: 0,
      from: [],
      only: "always",
      title: "",
      source,
      at,
    };
    return offer(IMPROVEMENT, 0, IMPROVEMENT_PRICE, [due]);
  });
  const unlocks = classes.flatMap((owner) => {
    const subclass = subclassOf({ creature: stored }, owner);
    const tier = subclass ? rewardsHeld(stored, subclass._id).length : -1;
    const unlock = UNLOCKS[tier];
    if (!subclass || !unlock) return [];
    const { levels } = owner.system;
    // What levels that are set aside have given needs only waking.
    const dues = dueFrom(subclass, Math.max(unlock.from, levels + 1), unlock.to, at, owner);
    const early = levels < CAP ? t("illegal.earlyUnlock", { name: owner.name }) : undefined;
    return offer(subclass._id, tier, unlock.price, dues, early);
  });
  return [...improvements, ...unlocks];
}

export function planReward(stored: Creature, setting: Setting, id: string, answers: Answers = {}): Plan {
  if (!setting.active.has(MODE)) throw new Refusal("noHardGrit");
  const reward = rewardsOffered(stored).find((other) => other.id === id);
  const [first] = classesOf(stored);
  if (!reward || !first) throw new Refusal("noSuchReward", { name: stored.name });
  if (reward.barred) throw new Refusal("rewardBarred", { name: stored.name, reward: reward.label, why: reward.barred });
  const talk = new Interview(stored, setting, answers);
  const _id = rewardSource(id, talk.newId());
  talk.credit(_id, figured(stored).system.details.level);
  talk.add(POINTS, -reward.price);
  const dues = reward.dues.map((due) => ({ ...due, source: { ...due.source, _id } }));
  applyGrants(talk, dues, priorities(first));
  for (const gift of talk.creature.system.advancement.gifts) if (gift.source === _id) gift.rule = MODE;
  return finish(talk, first);
}

/** Any improvement, and of each subclass its last unlock. */
export function rewardsToReturn(stored: Creature): { source: string; label: Text }[] {
  return rewardsHeld(stored).flatMap((source) => {
    const bought = boughtBy({ source });
    const alike = rewardsHeld(stored, bought);
    const isFree = bought === IMPROVEMENT || alike.at(-1) === source;
    return isFree ? { source, label: labelOf(stored, bought, alike.indexOf(source)) } : [];
  });
}

/** The creature without that reward, and with its milestones again. */
export function returnReward(stored: Creature, rules: Ruleset, source: string): Creature {
  if (!rewardsToReturn(stored).some((held) => held.source === source))
    throw new Refusal("noSuchReward", { name: stored.name });
  const ledger = new Ledger(stored, rules);
  ledger.revoke((gift) => gift.source === source);
  followTraining(ledger);
  return ledger.close();
}

/** `die` is the d6 that was rolled for its hit points. */
export function atLevelZero(stored: Creature, die: number): Creature {
  if (classesOf(stored).length > 0) throw new Refusal("hasClass", { name: stored.name });
  const system = structuredClone(stored.system);
  const max = Math.max(1, die + abilityModifier(stored, "con"));
  system.details.level = 0;
  system.attributes.hd.spent = 0;
  Object.assign(system.attributes.hp, { max, value: max });
  return { ...stored, system };
}
