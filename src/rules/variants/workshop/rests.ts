import { hitDiceLeft } from "../../core/body";
import { DAY, dueConditions, HOUR, WEEK, WEEK_DAYS } from "../../core/clock";
import { gainExhaustion } from "../../core/exhaustion";
import { isOvernight, type Rest, termsOf } from "../../core/rest";
import { saveAgainst } from "../../core/saves";
import { type Creature, condition, isDead } from "../../creature";
import { findAll } from "../../engine/find";
import type { Play, Procedure } from "../../engine/play";
import { itemsOfType } from "../../items";
import { BOOK_RESTS, nightLifts, restingOf, WAKING_COUNTED } from "../../modules/rest/resting";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

export const grittyRealism: RuleModule = {
  id: "gritty-realism",
  default: false,
  excludes: ["rests", "damage-states"],
  resting: restingOf({
    short: {
      name: t("rest.short"),
      hint: t("workshop.rest.shortHint"),
      passes: t("rest.passes.long"),
      seconds: 8 * HOUR,
      needsSleep: true,
      daily: { most: 3, why: t("illegal.threeSleepsADay") },
      diceAllowed: hitDiceLeft,
      recover: nightLifts(() => 1),
    },
    long: {
      ...BOOK_RESTS.long,
      hint: t("workshop.rest.longHint"),
      passes: t("rest.daysPass", { days: WEEK_DAYS }),
      seconds: WEEK,
      healsFully: true,
      bedDays: WEEK_DAYS,
      // Each of its nights is as good as a short rest.
      recover: nightLifts(() => WEEK_DAYS),
    },
  }),
};

const isAwakeThrough = (play: Play, { kind, sleeps }: Rest) => !sleeps && termsOf(play.rules, kind).needsSleep;

function needsBandages({ system }: Creature, { healDice, woundDice = 0 }: Rest): boolean {
  const { value, max } = system.attributes.hp;
  return (healDice > 0 && value < max) || (woundDice > 0 && system.wounds.open.length > 0);
}

/** Its own kit goes first, and then those of the others who rest with it. */
function bandage(play: Play, creature: Creature, rest: Rest): void {
  if (isOvernight(rest.kind) || isAwakeThrough(play, rest) || !needsBandages(creature, rest)) return;
  for (const owner of [creature, ...findAll(play.stage, rest.party ?? [])]) {
    const kit = itemsOfType(owner, "kit").find(({ system }) => system.kind === "healer" && system.uses > 0);
    if (!kit) continue;
    const count = kit.system.uses - 1;
    play.addToItem(owner, kit._id, "uses", -1, "treatment");
    play.log?.say(creature, t("workshop.rest.bandaged", { name: owner.name, item: kit.name, count }), undefined, {
      veiled: kit.name,
    });
    return;
  }
  Object.assign(rest, { healDice: 0, woundDice: 0 });
  play.log?.say(creature, t("workshop.rest.noKit"), "warning");
}

export const healersKitDependency: RuleModule = {
  id: "healers-kit-dependency",
  default: false,
  on: { restBegins: bandage },
};

/** It ends when the next save is due, and counts the saves since the last long rest. */
const UNRESTED = "unrested";
const wakingDc = (days: number) => 10 + 5 * days;

/** Made as of the present, so that a leap of the clock over weeks of downtime calls for one save and not for dozens. */
export const wakingSave: Procedure<{ actor: string; due: number }> = {
  kind: "wakingSave",
  consequence: true,
  run(play, { actor, due }) {
    const creature = play.creature(actor);
    const entry = condition(creature, UNRESTED);
    if (!entry || isDead(creature)) return;
    const { count } = entry;
    const skipped = Math.floor(Math.max(0, play.stage.now - due) / DAY);
    play.tick(creature, entry, { count: count + 1, endsAt: entry.endsAt ?? due + (skipped + 1) * DAY });
    if (saveAgainst(play, creature, wakingDc(count), { label: t("workshop.rest.wakingSave") }) < 0)
      gainExhaustion(play, creature, "sleepless");
  },
};

export const goingWithoutRest: RuleModule = {
  id: "going-without-a-short-rest",
  default: false,
  on: {
    restBegins(play, creature, rest) {
      if (rest.kind === "breather" || creature.kind !== "character") return;
      rest.notes.add(WAKING_COUNTED);
      const entry = condition(creature, UNRESTED);
      if (!entry)
        play.addCondition(creature, UNRESTED, "rest", {
          endsAt: isAwakeThrough(play, rest) ? play.stage.now + DAY : null,
        });
      else if (!isAwakeThrough(play, rest)) play.tick(creature, entry, { endsAt: null });
    },
    rested(play, creature, { kind }) {
      const entry = kind === "breather" ? undefined : condition(creature, UNRESTED);
      if (entry)
        play.tick(creature, entry, { endsAt: play.stage.now + DAY, count: isOvernight(kind) ? 0 : entry.count });
    },
    nextDue: (creature) =>
      dueConditions(
        creature,
        (key) => key === UNRESTED,
        (play, entry) => {
          play.tick(creature, entry, { endsAt: null });
          play.next(wakingSave, { actor: creature.id, due: play.stage.now }, creature.id);
        },
      ),
    gauges(creature) {
      const days = condition(creature, UNRESTED)?.count ?? 0;
      const note = t("workshop.rest.nextSave", { dc: wakingDc(days) });
      return days > 0 ? [{ label: t("workshop.rest.daysAwake"), value: days, note }] : [];
    },
  },
};
