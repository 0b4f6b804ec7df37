import { activeRules } from "../../active-rules";
import { type Mode, modeNamed } from "../../foundry/visibility";
import { speaksFor } from "../../referee/cards";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { hitDiceLeft } from "../../rules/core/body";
import { MAX_REST_DAYS, type RestKind, type RestPlan, type RestTerms, repeats, termsOf } from "../../rules/core/rest";
import { ownRest, partyRest, restRefusal } from "../../rules/core/take-rest";
import type { Creature } from "../../rules/creature";
import { type Action, parseInput } from "../../rules/engine/action";
import { findAll } from "../../rules/engine/find";
import type { Stage } from "../../rules/engine/play";
import { wearsHardArmor } from "../../rules/modules/rest/resting";
import { Refusal } from "../../rules/text";
import { word } from "../../words";
import { livingCharacters } from "../bystanders";
import { type Entries, type Field, field, options, optionsByName } from "../form";
import { Prompt, type Section } from "./prompt";
import { modeField, modeFrom, type RollOptions } from "./situation";

export type RestOptions = Pick<RollOptions, "skipDialog" | "mode"> &
  Partial<Omit<RestPlan, "actor">> & { days?: number; advance?: boolean; ignoreLimits?: boolean };

interface Party {
  stage: Stage;
  candidates: Creature[];
  given: RestOptions;
}

const HABITS = ["food", "water", "sleeps", "armorOff"] as const;

const restAction = () => (game.user.isGM ? partyRest : ownRest) as unknown as Action;
const shownOnly = (fields: (Field | false)[]) => fields.filter((entry) => entry !== false);

/** The most comes first, so that a choice which no longer fits gives way to it. */
const countDown = (most: number) =>
  Array.from({ length: most + 1 }, (_, index) => ({ value: most - index, label: String(most - index) }));

/** The dice fields are named for the kind of rest, so that each kind starts from its own defaults. */
function memberSection(
  creature: Creature,
  kind: RestKind,
  terms: RestTerms,
  given: RestOptions,
  entries?: Entries,
): Section {
  const { id, name, system } = creature;
  const { hp } = system.attributes;
  const allowed = terms.diceAllowed(creature);
  const wounds = activeRules().vitality.figures(creature) ? system.wounds.open.length : 0;
  const closable = Math.min(allowed, wounds);
  const woundField = `woundDice ${kind} ${id}`;
  const woundDice = Math.min(closable, Number(entries?.text(woundField) || (given.woundDice ?? closable)));
  const isHurt = hp.value < hp.max || hp.lost > 0;
  const left = hitDiceLeft(creature);
  const habits = HABITS.filter((key) => key !== "armorOff" || wearsHardArmor(creature));
  return {
    legend: word(wounds > 0 ? "rest.legend" : "rest.legendUnwounded", {
      name,
      hp: hp.value,
      max: hp.max,
      wounds,
      dice:
        allowed > left && (isHurt || wounds > 0) ? word("rest.diceReturning", { left, more: allowed - left }) : left,
    }),
    fields: shownOnly([
      closable > 0 && field("select", woundField, "woundDice", woundDice, { options: countDown(closable) }),
      isHurt &&
        !terms.healsFully &&
        field("select", `healDice ${kind} ${id}`, "healDice", given.healDice, {
          options: countDown(Math.min(allowed - woundDice, terms.healingDice?.(creature) ?? Infinity)),
        }),
      terms.needsSleep === true &&
        field(
          "chips",
          `habits ${id}`,
          "habits",
          habits.filter((key) => given[key] ?? true),
          { options: options(habits, "habit") },
        ),
    ]),
  };
}

function restSections(
  { stage, candidates, given }: Party,
  kind: RestKind,
  chosen: string[],
  entries?: Entries,
): Section[] {
  const { isGM } = game.user;
  const terms = termsOf(stage.rules, kind);
  const kinds = Object.entries(stage.rules.resting.kinds).map(([value, { name }]) => ({
    value,
    label: word(name.key),
  }));
  const fields = shownOnly([
    field("select", "kind", "rest", kind, { options: kinds, autofocus: true }),
    modeField(modeFrom(given)),
    isGM && repeats(terms) && field("number", "days", "days", given.days ?? 1),
    isGM && field("check", "advance", "advance", given.advance ?? true),
    isGM && field("check", "ignoreLimits", "ignoreLimits", given.ignoreLimits),
    field("chips", "members", "resters", chosen, {
      options: optionsByName(candidates),
    }),
  ]);
  return [
    { fields },
    ...candidates
      .filter(({ id }) => chosen.includes(id))
      .map((creature) => memberSection(creature, kind, terms, given, entries)),
  ];
}

function readOrder(entries: Entries) {
  const kind = entries.text("kind") as RestKind;
  const habitsOf = (name: string) =>
    Object.fromEntries(entries.offered(name).map((key) => [key, entries.all(name).includes(key)]));
  const members = entries.all("members").map((actor) => ({
    actor,
    healDice: Number(entries.text(`healDice ${kind} ${actor}`)),
    woundDice: entries.has(`woundDice ${kind} ${actor}`)
      ? Number(entries.text(`woundDice ${kind} ${actor}`))
      : undefined,
    ...habitsOf(`habits ${actor}`),
  }));
  if (members.length === 0) throw new Refusal("noResters");
  const days = entries.number("days", "days", { min: 1, max: MAX_REST_DAYS });
  return parseInput(partyRest.schema, {
    kind,
    members,
    days,
    advance: entries.has("advance"),
    ignoreLimits: entries.has("ignoreLimits"),
  });
}

function previewRest({ stage }: Party, entries: Entries): string[] {
  const { kind, members, advance, ignoreLimits } = readOrder(entries);
  const { seconds, hint } = termsOf(stage.rules, kind);
  const end = stage.now + (advance ? seconds : 0);
  const barred = members.flatMap((plan) => {
    const creature = stage.find(plan.actor);
    const why =
      creature && restRefusal(creature, { ...plan, kind, day: 0, notes: new Set() }, end, stage.rules, !ignoreLimits);
    return why ? word("rest.barred", { name: creature.name, why }) : [];
  });
  return [word(hint.key, hint.with), ...(game.user.isGM ? [] : [word("rest.clockStays")]), ...barred];
}

/** One rest for those `chosen`. The window also offers the other player characters that this user owns. */
export async function takeRest(chosen: string[], kind: RestKind = "short", given: RestOptions = {}) {
  const stage = snapshotStage();
  const others = livingCharacters(stage).filter((id) => speaksFor(game.user, id));
  const resters = chosen.length > 0 ? chosen : others;
  const party = {
    stage,
    given,
    candidates: findAll(stage, [...new Set([...resters, ...others])]),
  };
  if (resters.length === 0) throw new Refusal("noCharacters");
  const order = parseInput(partyRest.schema, {
    ...given,
    kind,
    members: resters.map((actor) => ({ ...given, actor })),
  });
  termsOf(stage.rules, kind);
  const answer: { order: object; mode: Mode } | null = given.skipDialog
    ? { order, mode: modeFrom(given) }
    : await Prompt.ask({
        title: word("action.rest"),
        submit: word("action.rest"),
        width: 480,
        sections: (entries) =>
          entries
            ? restSections(party, entries.text("kind") as RestKind, entries.all("members"), entries)
            : restSections(party, kind, resters),
        preview: (entries) => previewRest(party, entries),
        async read(entries) {
          await rehearse(restAction(), readOrder(entries));
          return { order: readOrder(entries), mode: modeNamed(entries.text("mode")) };
        },
      });
  return answer && start(restAction(), answer.order, { mode: answer.mode, presses: "all" });
}
