import * as v from "valibot";
import { mark } from "../../core/conditions";
import { type Creature, has } from "../../creature";
import { defineAction, reference, references } from "../../engine/action";
import type { Play } from "../../engine/play";
import { requireRule } from "../../require-rule";
import { Refusal, t } from "../../text";
import { isAble, livingMembers, requireParty } from "../company";
import { rollCheck, suffer, type Trial } from "../trial";
import { makingCamp, nightWatch } from "./rules";
import { factsOf, figureOf, isEncamped } from "./site";
import { rotaOf, WATCHES, type Watch } from "./watch";

const SEARCHING = [{ skill: "inv" }, { skill: "prc" }] as const;
const SPRUNG = { say: "camp.springsTrap", tone: "bad", damage: { formula: "1d4", type: "piercing" } } as const;
const DROWSY_PENALTY = 5;

/** How quietly one intruder comes. Undefined where it never finds the camp, and -Infinity where it wakes everybody. */
function creepUp(play: Play, party: Creature, intruder: Creature): number | undefined {
  const roll = (name: string, ways: Trial["ways"], dc?: number) =>
    rollCheck(play, intruder, t(`camp.intruder.${name}`), ways, { dc, key: `${name}${intruder.id}`, press: false });
  const fails = (name: string, ways: Trial["ways"], dc: number) => dc > 0 && roll(name, ways, dc).margin < 0;
  if (fails("find", SEARCHING, figureOf(party, "hidden"))) return undefined;
  const traps = figureOf(party, "trapped");
  const isCaught = fails("traps", SEARCHING, traps) && fails("dodge", [{ save: "dex" }], traps);
  if (isCaught) suffer(play, intruder, SPRUNG, { key: `trap${play.sequels.length}` });
  if (fails("enter", [{ skill: "ath" }], figureOf(party, "defendable")))
    play.log?.say(intruder, t("camp.keptOut"), "good");
  return isCaught ? -Infinity : roll("sneak", [{ skill: "ste" }]).total;
}

/** What those who are on watch at that hour make of it. */
function lookouts(play: Play, party: Creature, watch: Watch): number[] {
  const hasRota = play.rules.active.has(nightWatch.id);
  return factsOf(party, "watch").flatMap(({ other, count }) => {
    const watcher = play.stage.find(other);
    if (!watcher || !isAble(watcher) || (hasRota && !rotaOf(party)[watch].includes(other))) return [];
    const is = (state: "drowsy" | "asleep") =>
      hasRota && factsOf(party, state).some((fact) => fact.other === other && fact.item === watch);
    const lapse = (["asleep", "drowsy"] as const).find(is);
    if (lapse) play.log?.say(watcher, t(`camp.${lapse}`, { watch: t(`camp.watch.${watch}`) }), "bad");
    if (is("drowsy")) mark(play, watcher, "dazed");
    return is("asleep") ? [] : count - (is("drowsy") ? DROWSY_PENALTY : 0);
  });
}

/** The camp's properties, its traps and its watch, put to the test. */
export const approachCamp = defineAction({
  kind: "approachCamp",
  askedBy: "gm",
  icon: "hiding",
  schema: v.object({
    party: reference,
    intruders: v.pipe(references, v.nonEmpty(), v.maxLength(30)),
    watch: v.optional(v.picklist(WATCHES), "dark"),
  }),
  title: () => t("camp.approach"),
  run(play, { party: id, intruders, watch }) {
    requireRule(play.rules, makingCamp);
    const party = requireParty(play.stage, id);
    if (!isEncamped(play.stage, party)) throw new Refusal("noCamp", { name: party.name });
    if (play.log) play.log.secret = true;
    const comers = intruders.flatMap((intruder) => creepUp(play, party, play.creature(intruder)) ?? []);
    if (comers.length === 0) return play.log?.say(null, t("camp.passedBy"), "good");
    // The loudest gives them all away.
    const loudest = Math.min(...comers);
    const isWarned = lookouts(play, party, watch).some((result) => result >= loudest) || loudest === -Infinity;
    play.log?.say(null, t(isWarned ? "camp.warned" : "camp.surprised"), isWarned ? "good" : "bad");
    for (const member of isWarned ? [] : livingMembers(play.stage, party))
      if (!has(member, "surprised")) mark(play, member, "surprised");
  },
});
