import { type Range, rowCovering } from "../content/types";
import { die, failDeathSaves } from "../core/life";
import { type Creature, condition, has, isDead, mattersToTheStory } from "../creature";
import { rollD20 } from "../dice/d20";
import { rollOnTable } from "../dice/table";
import { findAll } from "../engine/find";
import type { Play, Procedure } from "../engine/play";
import type { Edge } from "../engine/record";
import { rollForTokens } from "../modules/injuries/severity";
import { gainToken } from "../modules/injuries/tokens";
import type { Blow, RuleModule } from "../ruleset";
import { t } from "../text";
import { DAMAGE_TYPES, isOneOf } from "../vocabulary";
import { isObject, SIEGE_DAMAGE, type SiegeDamage } from "./data";
import { FIERY, STOOD } from "./impact";
import { ORDINARY_TYPE } from "./tables";

interface Row {
  key: string;
  range: Range;
  /** Death saves failed. A row without any is death. */
  failures?: number;
  tokens?: number;
}

const ROWS: readonly Row[] = [
  { key: "pulped", range: [1, 2] },
  { key: "scattered", range: [3, 5] },
  { key: "torn", range: [6, 8] },
  { key: "killed", range: [9, 13], tokens: 3 },
  { key: "mangled", range: [14, 16], failures: 2, tokens: 2 },
  { key: "felled", range: [17, 20], failures: 1, tokens: 1 },
];
const BEST_DEATH = 13;
const [RESURRECTION, TRUE_RESURRECTION] = [7, 9];
/** More rounds than first aid ever has to restart a heart in. */
const PAST_FIRST_AID = 10;

interface Ruin {
  actor: string;
  type: SiegeDamage;
  isFiery: boolean;
}

function sufferRow(play: Play, creature: Creature, { key, failures, tokens = 0 }: Row, { type, isFiery }: Ruin): void {
  const source = ORDINARY_TYPE[type];
  if (tokens > 0) play.addCondition(creature, "siegeOwed", "siege", { count: failures ? 0 : tokens, source });
  if (failures) {
    for (let gained = 0; gained < tokens; gained++) gainToken(play, creature, source, "massive");
    failDeathSaves(play, creature, failures, "siege");
    return;
  }
  if (!isDead(creature)) die(play, creature, "injury");
  const death = condition(creature, "dead");
  if (death) play.patch(creature, "conditions", death, { count: PAST_FIRST_AID }, "siege");
  if (tokens > 0) return;
  const isBurnt = key === "pulped" && (isFiery || type === "explosive");
  play.addCondition(creature, "siegeRemains", "siege", { count: isBurnt ? TRUE_RESURRECTION : RESURRECTION });
  if (isBurnt) play.log?.say(creature, t("siege.injury.burnt"), "grave");
}

export const rollSiegeInjury: Procedure<Ruin> = {
  kind: "siegeInjury",
  consequence: true,
  run(play, ruin) {
    const { actor, type } = ruin;
    const creature = play.creature(actor);
    const label = t("siege.injury.table");
    const edges: Edge[] =
      type === "crushing" ? [] : [{ label: t(`siege.damage.${type}`), sign: type === "impaling" ? 1 : -1 }];
    const { row, name, sum } = rollOnTable(play, [actor], "siegeInjury", (key) => {
      const roll = rollD20(play, { key, actor, label, parts: [], edges });
      // One killed outright rolls only for what is left of it.
      const found = rowCovering(ROWS, isDead(creature) ? Math.min(roll.total, BEST_DEATH) : roll.total);
      return { row: found, name: t(`siege.injury.${found.key}.name`), total: roll.total, sum: roll.sum() };
    });
    const wording = row.failures && play.rules.vitality.decline ? "declining" : "text";
    const detail = t(`siege.injury.${row.key}.${wording}`);
    play.log?.say(creature, t("table.row", { table: label, row: name }), "grave", { total: sum.total, sum, detail });
    sufferRow(play, creature, row, ruin);
  },
};

function afterSiegeDamage(play: Play, creature: Creature, { amount, riders }: Blow): void {
  const { hp } = creature.system.attributes;
  if (amount * 2 <= hp.max || !riders.includes(STOOD) || isObject(creature)) return;
  const type = SIEGE_DAMAGE.find((kind) => riders.includes(kind));
  if (!type) return;
  if (hp.value > 0) gainToken(play, creature, ORDINARY_TYPE[type], "massive");
  else if (mattersToTheStory(creature))
    play.next(rollSiegeInjury, { actor: creature.id, type, isFiery: riders.includes(FIERY) });
}

/** Once it is stable, healed or raised. */
function payWhatIsOwed(play: Play, creature: Creature): void {
  if (isDead(creature) || has(creature, "dying")) return;
  play.removeCondition(creature, "siegeRemains", "siege");
  const owed = condition(creature, "siegeOwed");
  if (!owed || !isOneOf(DAMAGE_TYPES, owed.source)) return;
  play.remove(creature, "conditions", owed, "siege");
  for (let gained = 0; gained < owed.count; gained++) gainToken(play, creature, owed.source, "massive");
  rollForTokens(play, creature, creature.system.attributes.exhaustion);
}

export const siegeInjuries: RuleModule = {
  id: "siege-damage-injuries",
  default: true,
  requires: ["siege-weapons", "injuries"],
  on: {
    afterDamage: afterSiegeDamage,
    survivedDrop: payWhatIsOwed,
    settle: payWhatIsOwed,
    forbidsPower(stage, { item, targets, delivery }) {
      if (item.type !== "spell" || delivery.effects.revives === undefined) return undefined;
      for (const target of findAll(stage, targets)) {
        const level = condition(target, "siegeRemains")?.count ?? 0;
        if (item.system.level < level) return t("siege.injury.tooLittleLeft", { name: target.name, level });
      }
      return undefined;
    },
  },
};
