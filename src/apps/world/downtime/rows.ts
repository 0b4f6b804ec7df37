import { findActor } from "../../../referee/actors";
import { DAY, WEEK_DAYS } from "../../../rules/core/clock";
import type { Creature } from "../../../rules/creature";
import { t } from "../../../rules/text";
import { daysText } from "../../../rules/world/activity";
import { FAMILY_SIZES, householdOf } from "../../../rules/world/downtime/household";
import { planOf, taskFor } from "../../../rules/world/downtime/plans";
import { riskRange } from "../../../rules/world/downtime/risks";
import { communityOf, hasUpkeep, lifestyleIn, lifestylesIn, weeklyCost } from "../../../rules/world/downtime/upkeep";
import { heldBy } from "../../../rules/world/money";
import { busyUntil } from "../../../rules/world/undertake";
import { say, word } from "../../../words";
import { options, withChosen } from "../../form";
import { sayCopper } from "../../money";
import type { PartyView } from "../page";

function planView({ stage, party }: PartyView, member: Creature) {
  const plan = planOf(stage, party, member);
  const name = word(`activity.${plan.activity}.name`);
  const busy = Math.ceil((busyUntil(member) - stage.now) / DAY);
  if (busy > 0) return { name, warning: word("downtime.busy", { days: daysText(busy) }) };
  const task = taskFor(stage, party, member, plan);
  if ("why" in task) return { name, warning: word("world.cannot", task) };
  const { activity, doing, days } = task;
  const { progress } = householdOf(member).system;
  const [subject] = (activity.inputs ?? []).flatMap((input) =>
    input.kind === "choice" && input.name in doing.choices
      ? (input.options(doing).find(({ id }) => id === doing.choices[input.name])?.label ?? [])
      : [],
  );
  const done = progress.plan === plan.id ? progress.days : 0;
  const terms = activity.preview?.(doing).map(say);
  const untold = subject && !terms?.some((line) => line.startsWith(say(subject))) && subject;
  const about = [untold, done > 0 && t("downtime.underWay", { done, of: days }), plan.once && t("field.onlyOnce")];
  return {
    name,
    about: about.flatMap((text) => (text ? say(text) : [])).join(" · "),
    terms,
  };
}

function livingView({ stage: { rules }, party }: PartyView, member: Creature, due: number) {
  const home = householdOf(member).system;
  const community = communityOf(party);
  const lifestyle = lifestyleIn(community, home);
  const risk = riskRange(rules, lifestyle, community) * 5;
  const short = due - heldBy(member);
  const hasFamily = rules.active.has("family-expenses");
  return {
    lifestyles: withChosen(options(lifestylesIn(community), "lifestyle"), lifestyle),
    families: hasFamily && withChosen(options(FAMILY_SIZES, "familySize"), home.family),
    unbolstered: hasFamily && home.family !== "none" && (home.wanting || home.forsaken),
    weekly: word(risk > 0 ? "upkeep.weeklyAtRisk" : "upkeep.weekly", {
      sum: sayCopper(weeklyCost(rules, community, home)),
      risk,
    }),
    due: sayCopper(due),
    nextBill: word("upkeep.nextBill", { days: daysText(WEEK_DAYS - (home.days % WEEK_DAYS)) }),
    purse:
      short > 0
        ? word("upkeep.shortBy", { sum: sayCopper(short) })
        : word("upkeep.holds", { sum: sayCopper(heldBy(member)) }),
    isShort: short > 0,
    canRepay: heldBy(member) > 0,
    debt: home.debt > 0 && word("upkeep.owes", { sum: sayCopper(home.debt) }),
  };
}

/** A player reads nothing of an NPC's but its name. */
export function memberRow(view: PartyView, member: Creature, due: number) {
  const actor = findActor(member.id);
  const isOwn = Boolean(actor?.isOwner);
  const isKnown = isOwn || member.kind === "character";
  const { value, max } = member.system.attributes.hp;
  return {
    id: member.id,
    name: member.name,
    img: actor?.img,
    isOwn,
    health: isKnown && word("downtime.health", { value, max }),
    plan: isKnown && planView(view, member),
    living: hasUpkeep(member, view.stage.rules) && livingView(view, member, due),
  };
}
