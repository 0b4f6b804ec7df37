import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { type Part, t } from "../../text";
import { type Activity, type Doing, WORKWEEK } from "../activity";
import { describeCopper, GP, priceOf } from "../money";
import { rowFor } from "../table";
import { rollAmount, rollCheck, suffer } from "../trial";
import { asOption, companionsOf, NOBODY, tooDear } from "./means";

const STAKES_IN_GOLD = [100, 200, 300, 400, 500, 600, 700, 800, 900, 1000];
const GAMES = ["ins", "dec", "itm"] as const;
const TRICKS = ["slt", "dec"] as const;
const OPPOSITION = "5+2d10";

/** By games won. The draft's table is lost, so these are ours. */
const PAYOUTS = [
  { from: 0, stakes: -1 },
  { from: 1, stakes: -0.5 },
  { from: 2, stakes: 0.25 },
  { from: 3, stakes: 0.5 },
] as const;

const cheatingDc = (attempt: number) => 8 + 5 * attempt;
const stakeAt = ({ stage }: Doing, gold: number) => priceOf(stage.rules, gold * GP, "living");
const stakeOf = (doing: Doing) => stakeAt(doing, Number(doing.choices.stake));
const sumAt = (stakes: number, stake: number) => describeCopper(Math.trunc(Math.abs(stakes) * stake));

/** What the trick adds to the next game, or undefined for one who is caught. */
function cheat(play: Play, actor: Creature, attempt: number, accomplice?: Creature): Part | undefined {
  const label = t("gambling.cheating");
  const edges = accomplice ? [{ label: t("gambling.helpedBy", { name: accomplice.name }), sign: 1 } as const] : [];
  const successes = TRICKS.filter((skill) => {
    const terms = { dc: cheatingDc(attempt), key: `cheat${attempt}${skill}`, edges, press: false };
    return rollCheck(play, actor, label, [{ skill }], terms).margin >= 0;
  }).length;
  if (successes === 0) return undefined;
  return { label, value: rollAmount(play, actor, `${successes}d4`, label, `edge${attempt}`) };
}

/** The games won, or undefined for one who is caught cheating. No roll waits, so that nobody can walk away unpaid. */
function playGames(play: Play, { actor, choices }: Doing, accomplice?: Creature): number | undefined {
  let won = 0;
  for (const [index, skill] of GAMES.entries()) {
    const cheats = index < Number(choices.gamesCheated);
    const edge = cheats ? cheat(play, actor, index + 1, accomplice) : undefined;
    if (cheats && !edge) return undefined;
    const dc = rollAmount(play, actor, OPPOSITION, t("gambling.opposition"), `opposition${skill}`);
    const terms = { dc, key: skill, parts: edge && [edge], press: false };
    if (rollCheck(play, actor, t("rule.gambling.name"), [{ skill }], terms).margin >= 0) won++;
  }
  return won;
}

export const gamble: Activity = {
  id: "gamble",
  rule: "gambling",
  inputs: [
    {
      name: "stake",
      kind: "choice",
      options: (doing) =>
        STAKES_IN_GOLD.map((gold) => ({ id: String(gold), label: describeCopper(stakeAt(doing, gold)) })),
    },
    { name: "gamesCheated", kind: "number", min: 0, max: GAMES.length, initial: 0 },
    {
      name: "accomplice",
      kind: "choice",
      applies: ({ choices, party }) => Number(choices.gamesCheated) > 0 && party !== undefined,
      options: (doing) => [NOBODY, ...companionsOf(doing).map(asOption)],
    },
  ],
  days: () => WORKWEEK,
  forbids: (doing) => tooDear(doing.actor, stakeOf(doing)),
  preview(doing) {
    const stake = stakeOf(doing);
    const sums = PAYOUTS.map(({ from, stakes }) => [`won${from}`, sumAt(stakes, stake)]);
    const dcs = GAMES.slice(0, Number(doing.choices.gamesCheated)).map((_, index) => cheatingDc(index + 1));
    const risks = dcs.length > 0 ? [t("gambling.risks", { dcs: dcs.join(", ") })] : [];
    return [t("gambling.terms", Object.fromEntries(sums)), ...risks];
  },
  run(play, doing) {
    const { actor, choices } = doing;
    const stake = stakeOf(doing);
    const accomplice = companionsOf(doing).find(({ id }) => id === choices.accomplice);
    const won = playGames(play, doing, accomplice);
    const row = rowFor(PAYOUTS, won ?? 0);
    const sum = sumAt(row.stakes, stake);
    suffer(play, actor, row, { stake });
    if (won === undefined) {
      const detail = t(accomplice ? "gambling.sharedLesson" : "gambling.lesson", { name: accomplice?.name ?? "" });
      play.log?.say(actor, t("gambling.caught", { sum }), "bad", { detail });
    } else if (row.stakes > 0) play.log?.say(actor, t("gambling.wins", { won, sum }), "good");
    else play.log?.say(actor, t("gambling.loses", { won, sum }), "bad");
  },
};
