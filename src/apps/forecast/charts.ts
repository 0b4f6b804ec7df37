import type { Encounter } from "../../rules/forecast/encounter";
import { MAX_ROUNDS, muster } from "../../rules/forecast/fight";
import { type Forecast, intervalOf } from "../../rules/forecast/tally";
import { type ChallengeModifiers, rateEncounter } from "../../rules/opponents/rating";
import type { Ruleset } from "../../rules/ruleset";
import { say, shown, word } from "../../words";

const percent = (share: number) => Math.round(1000 * share) / 10;

/** Rounding must not make "never" or "always" of something that did or did not happen. */
function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance < 1 && chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`;
}

function bar(chance: number, fights: number) {
  const [low, high] = intervalOf(chance, fights).map(percent) as [number, number];
  return {
    text: chanceText(chance),
    width: percent(chance),
    low,
    span: high - low,
    why: word("forecast.between", { low, high, fights }),
  };
}

const HEADLINES = ["win", "anyInjury", "anyDeath", "totalLoss"] as const;

export function chartsOf(forecast: Forecast) {
  const { fights, rounds, members, draw, margin } = forecast;
  const tallest = Math.max(...rounds.shares);
  const every = Math.ceil(rounds.shares.length / 14);
  return {
    headlines: HEADLINES.map((key) => ({
      key,
      label: word(`forecast.${key}.name`),
      hint: word(`forecast.${key}.hint`),
      ...bar(forecast[key], fights),
    })),
    members: members.map(({ name, down, injury, death, health }) => ({
      name,
      bars: Object.entries({ down, anyInjury: injury, anyDeath: death }).map(([key, chance]) => ({
        key,
        ...bar(chance, fights),
      })),
      health: `${Math.round(100 * health)}%`,
    })),
    length: word("forecast.length", { median: rounds.median, low: rounds.low, high: rounds.high }),
    columns: rounds.shares.slice(1).map((share, index) => ({
      label: index % every === 0 ? index + 1 : "",
      height: percent(share / tallest),
      isUsual: index + 1 >= rounds.low && index + 1 <= rounds.high,
      why: word("forecast.lasts", { rounds: index + 1, chance: chanceText(share) }),
    })),
    margin: word("forecast.margin", { margin: percent(margin), fights }),
    draw: draw > 0 && word("forecast.draw", { chance: chanceText(draw), rounds: MAX_ROUNDS }),
  };
}

export function ratingOf({ party, foes }: Encounter, modifiers: ChallengeModifiers) {
  const { percent: share, difficulty, warnings, ...sums } = rateEncounter(party, foes, modifiers);
  return (
    difficulty && {
      name: say(difficulty.name),
      hint: say(difficulty.hint),
      share,
      party: shown(sums.party),
      foes: shown(sums.encounter),
      warnings: warnings.map(say),
    }
  );
}

const LEFT_OUT = ["ground", "options", "control", "gear", "morale", "mercy"];

/** A rule that gives a choice which the forecast never takes, or acts after it has stopped, has words that say so. */
export function leftOutUnder({ active }: Pick<Ruleset, "active">): string[] {
  return [
    ...LEFT_OUT.map((key) => word(`forecast.leftOut.${key}`)),
    ...[...active]
      .filter((id) => game.i18n.has(`GG.forecast.leftOutOf.${id}`))
      .map((id) => word(`forecast.leftOutOf.${id}`)),
  ];
}

/** What each creature has that the forecast never uses. */
export function unusedIn(encounter: Encounter) {
  const lists = muster(encounter).roster.flatMap(({ creature, repertoire: { unused } }) =>
    unused.length > 0 ? [[unused.join(", "), creature.name] as const] : [],
  );
  return [...new Map(lists)].map(([items, name]) => ({ name, items }));
}
