import * as v from "valibot";
import { declareAttack } from "../../core/attack";
import { gainExhaustion } from "../../core/exhaustion";
import { attacksOn } from "../../core/follow-up";
import { why } from "../../core/moves";
import { abilityModifier, type Creature } from "../../creature";
import { defineAction, wholeNumber } from "../../engine/action";
import type { Play, Stage } from "../../engine/play";
import { loadOf } from "../../inventory/load";
import type { Ruleset } from "../../ruleset";
import { type Explained, explained, type Part, type Phrase, sumOf, t } from "../../text";
import { rowFor } from "../table";
import { rollAmount, rollCheck } from "../trial";
import { beginTurn, exitOf, foesOf, isFirstSide, refuseIf, sayWhatIsNext, turnFields } from "./bout";
import { DISTANCE_COMPLICATIONS, meet, struggle } from "./complications";
import { beginBout, sideFields } from "./muster";
import { runningSpeed } from "./runner";
import { countUp, setTally, tally } from "./tally";
import { bringDown, getUp, grabRefusal, seize } from "./tussle";

export const LONGEST_LEAD = 5000;
const FREE_DASHES = 3;
const WIND_DC = 10;
const SPENT = 5;
const STEP = 5;

export const DISTANCE_PACES = ["dash", "doubleDash", "move", "halt"] as const;
type Pace = (typeof DISTANCE_PACES)[number];
const DASHES: Record<Pace, number> = { dash: 1, doubleDash: 2, move: 0, halt: 0 };

export const freeDashes = (runner: Creature): number => Math.max(0, FREE_DASHES + abilityModifier(runner, "con"));

export function chaseSpeed(runner: Creature, rules: Ruleset): Explained {
  const level = runner.system.attributes.exhaustion;
  return level >= SPENT
    ? explained([{ label: t("edge.exhaustion", { level }), value: 0 }])
    : runningSpeed(runner, rules);
}

export function distanceRefusal({ rules }: Stage, runner: Creature, pace: Pace): Phrase | undefined {
  if (DASHES[pace] === 0) return undefined;
  if (loadOf(runner, rules.tuning).level !== "light") return why("tooLadenToDash");
  return rules.on.forbidsDash.map((hook) => hook(runner)).find(Boolean);
}

/** The book rolls it as the turn before ends, so the chase's first turn has none. Returns what it does to the run. */
function complicate(play: Play, runner: Creature): { feet: Part[]; halved: boolean } {
  const clear = { feet: [], halved: false };
  const { obstacle } = rowFor(
    DISTANCE_COMPLICATIONS,
    rollAmount(play, runner, "1d20", t("chase.complication"), "complication"),
  );
  if (!obstacle) return clear;
  const label = t(`chase.obstacle.${obstacle.id}`);
  const twist = { key: "negate", actor: runner.id, label: t("chase.negate"), inspired: true };
  const mayNegate = !obstacle.gains && runner.kind === "character" && play.rules.active.has("inspiration-points");
  if (mayNegate && play.twist(twist, () => play.addInspiration(-1, "chase"))) {
    play.log?.say(runner, t("chase.negated", { obstacle: label }), "good");
    return clear;
  }
  if (!meet(play, runner, obstacle))
    return { feet: [{ label, value: -(obstacle.slows ?? 0) }], halved: Boolean(obstacle.halves) };
  const gained = obstacle.gains ? STEP * rollAmount(play, runner, obstacle.gains, label, "gain") : 0;
  return { feet: [{ label, value: gained }], halved: false };
}

function dash(play: Play, runner: Creature, index: number): void {
  countUp(play, runner, "dashes");
  if (tally(runner, "dashes") <= freeDashes(runner)) return;
  const { margin } = rollCheck(play, runner, t("chase.wind"), [{ ability: "con" }], {
    dc: WIND_DC,
    key: `wind${index}`,
  });
  if (margin < 0) gainExhaustion(play, runner, "chase");
}

/** How far it can go this turn. Exhaustion from this turn's Dash slows only the next. */
function stride(play: Play, runner: Creature, pace: Pace, isFirstTurn: boolean): Explained {
  const { feet, halved } = isFirstTurn ? { feet: [], halved: false } : complicate(play, runner);
  const struggled = struggle(play, runner);
  const whole = chaseSpeed(runner, play.rules).total;
  if (whole === 0) return explained([]);
  const speed = halved ? Math.floor(whole / 2) : whole;
  const dashes = Math.max(0, DASHES[pace] - Number(struggled));
  const parts = [
    { label: t("chase.speed"), value: whole },
    { label: t("chase.obstacle.murk"), value: speed - whole },
    { label: t("chase.pace.dash.name"), value: dashes * speed },
    { label: t("chase.stood"), value: getUp(play, runner) ? -Math.floor(speed / 2) : 0 },
    ...feet,
  ];
  for (let index = 0; index < dashes; index++) dash(play, runner, index);
  return explained(sumOf(parts) > 0 ? parts : []);
}

/** Returns false where it runs on past this quarry. One that Dashed twice has no bonus action left. */
function overtake(play: Play, runner: Creature, quarry: Creature, hasBonus: boolean, mayPass: boolean): boolean {
  const traits = [{ key: "onTheRun", value: "" }];
  const blows = hasBonus ? attacksOn(runner, quarry.id, "", { costs: ["bonus"], traits }) : [];
  const holds = hasBonus ? [...(grabRefusal(play.stage, runner, quarry) ? [] : ["grapple"]), "trip", "tackle"] : [];
  const named = (id: string) => ({ id, label: t(`chase.catch.${id}`) });
  const options = [
    ...holds.map(named),
    ...blows.map(({ hint = "" }, index) => ({ id: String(index), label: t("chase.catch.strike", { weapon: hint }) })),
    ...["stay", ...(mayPass ? ["pass"] : [])].map(named),
  ];
  const label = t("chase.overtakes", { name: quarry.name });
  const chosen =
    options.length > 1 ? play.choose({ key: `catch${quarry.id}`, actor: runner.id, label, options }) : "stay";
  if (chosen === "pass") return false;
  play.log?.say(runner, label, "good");
  const blow = blows[Number(chosen)];
  if (blow && "attack" in blow) play.next(declareAttack, blow.attack);
  if (chosen === "grapple") seize(play, runner, quarry);
  if (chosen === "trip" || chosen === "tackle") bringDown(play, runner, quarry, chosen);
  return true;
}

export const beginDistance = defineAction({
  kind: "beginDistance",
  askedBy: "gm",
  icon: "panicked",
  schema: v.object({ ...sideFields, lead: v.optional(wholeNumber(0, LONGEST_LEAD)) }),
  title: () => t("step.beginDistance"),
  run(play, order) {
    const bout = beginBout(play, "chasing", order);
    const quarries = bout.cast.filter(isFirstSide);
    const fastest = Math.max(...quarries.map((quarry) => chaseSpeed(quarry, play.rules).total));
    const lead = order.lead ?? fastest + STEP * rollAmount(play, null, "1d6", t("field.chaseLead"), "lead");
    for (const quarry of quarries) setTally(play, quarry, "place", lead);
    play.log?.say(null, t("chase.leadsBy", { feet: lead }));
    sayWhatIsNext(play, bout);
  },
});

export const runDistance = defineAction({
  kind: "runDistance",
  askedBy: "owner",
  icon: "panicked",
  schema: v.object({ ...turnFields, pace: v.optional(v.picklist(DISTANCE_PACES), "dash") }),
  title: ({ pace }) => t("chase.title", { pace: t(`chase.pace.${pace}.name`) }),
  run(play, order) {
    const { pace } = order;
    const { actor, bout } = beginTurn(play, "chasing", order);
    refuseIf(actor, `chase.pace.${pace}.name`, distanceRefusal(play.stage, actor, pace));
    const isFirstTurn = bout.cast.every((runner) => tally(runner, "turns") === 0);
    const reach = pace === "halt" ? explained([]) : stride(play, actor, pace, isFirstTurn);
    const from = tally(actor, "place");
    const ahead = (isFirstSide(actor) || reach.total === 0 || exitOf(actor) ? [] : foesOf(bout, actor))
      .filter((quarry) => tally(quarry, "place") >= from)
      .sort((a, b) => tally(a, "place") - tally(b, "place"));
    play.log?.explain(actor, { label: t("chase.reach"), ...reach });
    const met = ahead.find(
      (quarry, index) =>
        tally(quarry, "place") <= from + reach.total &&
        overtake(play, actor, quarry, pace !== "doubleDash", index < ahead.length - 1),
    );
    const feet = met ? tally(met, "place") - from : reach.total;
    countUp(play, actor, "place", feet);
    play.log?.say(actor, t("chase.runs", { feet }));
    countUp(play, actor, "turns");
    sayWhatIsNext(play, bout);
  },
});
