import { activeRules } from "../../../active-rules";
import { type CreatureActor, viewOf } from "../../../referee/actors";
import { differences, type Line } from "../../../rules/advancement/changes";
import { classesOf } from "../../../rules/advancement/classes";
import { type Phrase, Refusal, type Text, t } from "../../../rules/text";
import { hasEarnedLevel, priceOfLevel } from "../../../rules/variants/hard-grit/milestones";
import {
  atLevelZero,
  planReward,
  returnReward,
  rewardsOffered,
  rewardsToReturn,
} from "../../../rules/variants/hard-grit/rewards";
import { say, word } from "../../../words";
import { openBuilder } from "../../advancement/builder";
import { announce, finishPending, spoken, store } from "../../advancement/store";
import { storedView } from "../../advancement/stored-view";
import { Prompt } from "../../dialogs/prompt";
import { type Entries, field } from "../../form";

/** One thing that the window can do. */
interface Deal {
  value: string;
  label: Text;
  about: string[];
  barred?: Phrase;
  make(): Promise<void>;
}

const priced = (reward: Text, price: number) => t("hardGrit.priced", { reward, price });
const listed = (lines: Line[]) => spoken(lines).map(({ label, text }) => `${label}: ${text}`);

async function startAtZero(actor: CreatureActor): Promise<void> {
  const roll = await new Roll("1d6").evaluate();
  await store(actor, atLevelZero(storedView(actor), roll.total));
  const flavor = word("hardGrit.zero.rolled", { hp: actor.system.attributes.hp.max });
  await ChatMessage.implementation.create({ rolls: [roll], flavor, speaker: { actor: actor.id, alias: actor.name } });
}

function firstSteps(actor: CreatureActor): Deal[] {
  const { details, attributes } = storedView(actor).system;
  const about = [word("hardGrit.zero.about", { level: details.level, hp: attributes.hp.max })];
  return [
    {
      value: "level",
      label: t("hardGrit.reward.first"),
      about: [word("hardGrit.about.first")],
      make: () => openBuilder(actor),
    },
    ...(details.level > 0
      ? [{ value: "zero", label: t("hardGrit.zero.label"), about, make: () => startAtZero(actor) }]
      : []),
  ];
}

function dealsFor(actor: CreatureActor): Deal[] {
  const stored = storedView(actor);
  if (classesOf(stored).length === 0) return firstSteps(actor);
  const level = actor.system.details.level + 1;
  const [price, held] = [priceOfLevel(level), stored.system.vitality.milestonePoints];
  const rise = {
    value: "level",
    label: priced(t("hardGrit.reward.level", { level }), price),
    about: [word("hardGrit.about.builder")],
    barred: hasEarnedLevel(viewOf(actor)) ? undefined : t("illegal.fewMilestones", { price, held }),
    make: () => openBuilder(actor),
  };
  const offers = rewardsOffered(stored).map(({ id, label, price, barred }) => ({
    value: id,
    label: priced(label, price),
    about: [word("hardGrit.about.builder")],
    barred,
    make: () =>
      openBuilder(actor, undefined, {
        title: say(label),
        finish: word("hardGrit.buy", { price }),
        plan: (before, setting, answers) => planReward(before, setting, id, answers),
      }),
  }));
  const returns = rewardsToReturn(stored).map(({ source, label }) => {
    const after = returnReward(stored, activeRules(), source);
    const lines = differences(stored, after, activeRules());
    return {
      value: source,
      label: t("hardGrit.takeBack", { reward: label }),
      about: listed(lines),
      async make() {
        await store(actor, after);
        await announce(actor, word("hardGrit.takenBack", { reward: label }), lines, []);
      },
    };
  });
  return [rise, ...offers, ...returns];
}

/** Each deal is worked out afresh, as the character may change while the window is open. */
export async function askReward(actor: CreatureActor): Promise<void> {
  await finishPending(actor);
  const chosen = (entries: Entries) => {
    const deal = dealsFor(actor).find(({ value }) => value === entries.text("deal"));
    if (!deal) throw new Refusal("noSuchReward", { name: actor.name });
    if (deal.barred) throw new Refusal("rewardBarred", { name: actor.name, reward: deal.label, why: deal.barred });
    return deal;
  };
  const deals = dealsFor(actor);
  const options = deals.map(({ value, label }) => ({ value, label: say(label) }));
  const deal = await Prompt.ask({
    title: word("hardGrit.title", { name: actor.name, count: actor.system.vitality.milestonePoints }),
    submit: word("hardGrit.submit"),
    sections: [{ fields: [field("select", "deal", "milestoneReward", "level", { options, wide: true })] }],
    preview: (entries) => chosen(entries).about,
    read: chosen,
  });
  await deal?.make();
}
