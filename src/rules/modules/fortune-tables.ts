import { FORTUNE_TABLES } from "../content/fortune";
import { FORTUNE_EFFECTS, type FortuneEffect } from "../content/fortune-effects";
import { type FortuneRow, type FortuneTableKey, rowCovering } from "../content/types";
import { rollOnTable } from "../dice/table";
import type { Play } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { type Text, t, written } from "../text";
import type { Swing, Trait } from "../traits";
import { applyEffects, isOwnEffect } from "./fortune-effects";

function rollFortune(play: Play, { actor, target }: Swing, table: FortuneTableKey, tone: "good" | "bad"): FortuneRow {
  const label = t(`table.${table}`);
  const { row, total } = rollOnTable(play, [actor, target], table, (key) => {
    const rolled = play.rollTotal({ key, actor, label, count: 1, faces: 100 }, true);
    const found = rowCovering(FORTUNE_TABLES[table], rolled);
    return { row: found, name: found.name, total: rolled };
  });
  play.log?.say(play.creature(actor), t("table.row", { table: label, row: row.name }), tone, {
    total,
    detail: row.text,
  });
  return row;
}

function rowOf(spell: boolean, key: string): { name: Text; effects: readonly FortuneEffect[] } {
  const table = spell ? "spellCritical" : "weaponCritical";
  return {
    name: FORTUNE_TABLES[table].find((row) => row.key === key)?.name ?? "",
    effects: FORTUNE_EFFECTS[table][key] ?? [],
  };
}

/** Joins a critical attack. The value is the row's key. */
const fortune: Trait = {
  moreDice(dice, { weapon }, key) {
    const { name, effects } = rowOf(weapon.spell, key);
    if (effects.some((effect) => effect.do === "moreDice")) dice.addSets(t("fortune.moreDice", { row: name }), 1);
  },
  after(play, { actor, swing, weapon }, key) {
    const { name, effects } = rowOf(weapon.spell, key);
    const fitting = swing.index === 0 ? effects : effects.filter((effect) => !isOwnEffect(effect));
    applyEffects(
      play,
      { actor, target: swing.target, weapon, row: written(name), turn: play.recall("turn", play.stage.turn) },
      fitting,
    );
  },
};

export const criticalHits: RuleModule = {
  id: "critical-hits",
  default: true,
  traits: { fortune },
  on: {
    attackRolled(play, swings, weapon, traits) {
      const { criticalTableNeedsDominance } = play.rules.tuning;
      const swing = swings.find(({ natural, dominance, fails, blunted }) => {
        return natural === 20 && !fails && !blunted && (dominance === "attacker" || !criticalTableNeedsDominance);
      });
      if (swing)
        traits.push({
          key: "fortune",
          value: rollFortune(play, swing, weapon.spell ? "spellCritical" : "weaponCritical", "good").key,
        });
    },
  },
};

export const criticalFailure: RuleModule = {
  id: "critical-failure",
  default: true,
  on: {
    attackRolled(play, swings, weapon) {
      const swing = swings.find(({ natural, sure }) => natural === 1 && !sure);
      if (
        !swing ||
        !play.recall(
          "weary",
          play.creature(swing.actor).system.attributes.exhaustion >= play.rules.tuning.fumbleExhaustion,
        )
      )
        return;
      const table = weapon.spell ? "spellFumble" : "weaponFumble";
      const { key, name } = rollFortune(play, swing, table, "bad");
      const turn = play.recall("turn", play.stage.turn);
      applyEffects(
        play,
        { actor: swing.actor, target: swing.target, weapon, row: written(name), turn },
        FORTUNE_EFFECTS[table][key] ?? [],
      );
    },
  },
};
