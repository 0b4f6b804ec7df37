import { FORTUNE_TABLES } from "../content/fortune";
import { type FortuneTableKey, rowFor } from "../content/types";
import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { t } from "../text";

function rollFortune(play: Play, attacker: Creature, table: FortuneTableKey, tone: "good" | "bad"): void {
  const label = t(`table.${table}`);
  const total = play.rollTotal({ key: table, actor: attacker.id, label, count: 1, faces: 100 }, true);
  const row = rowFor(FORTUNE_TABLES[table], total);
  play.log?.say(attacker, t("table.row", { table: label, row: row.name }), tone, { total, detail: row.text });
}

export const criticalHits: RuleModule = {
  id: "critical-hits",
  default: true,
  on: {
    attackRolled(play, attacker, swings) {
      const { criticalTableNeedsDominance } = play.rules.tuning;
      const swing = swings.find(
        ({ natural, dominance }) => natural === 20 && (dominance || !criticalTableNeedsDominance),
      );
      if (swing) rollFortune(play, attacker, swing.spell ? "spellCritical" : "weaponCritical", "good");
    },
  },
};

export const criticalFailure: RuleModule = {
  id: "critical-failure",
  default: true,
  on: {
    attackRolled(play, attacker, swings) {
      const weary = attacker.system.attributes.exhaustion >= play.rules.tuning.fumbleExhaustion;
      const swing = swings.find(({ natural }) => natural === 1);
      if (swing && play.recall("weary", weary))
        rollFortune(play, attacker, swing.spell ? "spellFumble" : "weaponFumble", "bad");
    },
  },
};
