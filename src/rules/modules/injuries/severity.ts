import * as v from "valibot";
import { SEVERITY_TABLES } from "../../content/severity";
import { rowCovering } from "../../content/types";
import { type Creature, isDead } from "../../creature";
import { rollOnTable } from "../../dice/table";
import { defineAction, reference } from "../../engine/action";
import type { Play, Procedure } from "../../engine/play";
import { addUp } from "../../numbers";
import { Refusal, t } from "../../text";
import { startCountdown } from "./doom";
import { excessInjury } from "./excess";
import { type Peril, rollInjury } from "./injury-roll";

/** The tokens of one damage type leave only with this roll, so they are still there if its card is deleted. */
export const rollSeverity: Procedure<Omit<Peril, "mild">> = {
  kind: "severity",
  consequence: true,
  run(play, { actor, type, exhaustion }) {
    const creature = play.creature(actor);
    const tokens = creature.system.injuryTokens.filter((token) => token.type === type);
    if (tokens.length === 0 || isDead(creature)) return;
    for (const token of tokens) play.use(token);
    const peril = { actor, type, exhaustion, mild: tokens.some(({ mild }) => mild) };

    const first = Math.min(tokens.length, SEVERITY_TABLES.length);
    for (const [index, { count, faces, rows }] of SEVERITY_TABLES.entries()) {
      const level = index + 1;
      if (level < first) continue;
      const label = t("roll.severity", { level, type: t(`damageType.${type}`) });
      const {
        results,
        total,
        outcome,
        name: result,
      } = rollOnTable(play, [actor], `severity${level}`, (key) => {
        const dice = play.roll({ key, actor, label, count, faces, press: key === `severity${first}` });
        const rolled = addUp(dice);
        const row = rowCovering(rows, rolled);
        const name = t(`grade.${typeof row.outcome === "string" ? row.outcome : row.outcome.grade}`);
        return { results: dice, total: rolled, outcome: row.outcome, name };
      });
      const parts = [{ label: `${count}d${faces}`, value: total }];
      const sum = { label, total, parts, dice: results.map((face) => ({ faces, result: face })) };
      play.log?.say(creature, t("table.row", { table: label, row: result }), outcome === "doom" ? "grave" : "bad", {
        total,
        sum,
      });
      if (outcome === "escalate") continue;
      if (outcome === "doom") startCountdown(play, creature, peril);
      else play.next(rollInjury, { ...peril, roll: outcome });
      break;
    }
    const excess = tokens.length - SEVERITY_TABLES.length;
    if (excess > 0) play.next(excessInjury, { ...peril, excess });
    for (const token of tokens) play.remove(creature, "tokens", token, "severity");
  },
};

export function rollForTokens(play: Play, creature: Creature, exhaustionNow: number): void {
  const tokens = creature.system.injuryTokens;
  const exhaustion = Math.min(exhaustionNow, ...tokens.map((token) => token.exhaustion ?? exhaustionNow));
  for (const type of new Set(tokens.map((token) => token.type)))
    play.next(rollSeverity, { actor: creature.id, type, exhaustion }, type);
}

export const resolveInjuries = defineAction({
  kind: "resolveInjuries",
  askedBy: "owner",
  consequence: true,
  schema: v.object({ actor: reference }),
  title: () => t("step.resolveInjuries"),
  run(play, { actor }) {
    const creature = play.creature(actor);
    if (isDead(creature)) throw new Refusal("cannotAct", { name: creature.name, status: t("status.dead") });
    if (creature.system.injuryTokens.length === 0) throw new Refusal("noTokens", { name: creature.name });
    rollForTokens(play, creature, creature.system.attributes.exhaustion);
  },
});
