import { acAgainst } from "../../core/armor-class";
import { hits } from "../../core/strike";
import { type Creature, proficiencyBonus } from "../../creature";
import type { D20Request } from "../../dice/d20";
import type { DiceTerm } from "../../dice/formula";
import type { Play } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { isPhrase, type Part, t } from "../../text";

const isTraining = ({ label, value }: Part) =>
  value > 0 && (isPhrase(label, "part.proficiency") || isPhrase(label, "part.expertise"));

const hasLevels = ({ kind, items }: Creature) => kind === "character" || items.some(({ type }) => type === "class");

/** A bonus of +2 is a d4, and each point more is the next die up. Expertise rolls it twice. */
function proficiencyDie(creature: Creature, part: Part): DiceTerm | undefined {
  if (!isTraining(part) || !hasLevels(creature)) return undefined;
  const bonus = proficiencyBonus(creature);
  const count = part.value / bonus;
  return Number.isInteger(count) ? { count, faces: 2 * bonus, sign: 1 } : undefined;
}

function rollProficiency(play: Play, request: D20Request): void {
  const { key, actor, shared, parts } = request;
  const creature = parts.some(isTraining) ? play.stage.find(actor) : undefined;
  if (!creature) return;
  request.parts = parts.map((part, index) => {
    const dice = proficiencyDie(creature, part);
    if (!dice) return part;
    const { count, faces } = dice;
    const label = t("workshop.proficiencyDie", { source: part.label, count, faces });
    return { label, value: play.rollTotal({ key: `${key}Trained${index}`, actor, label, count, faces }, shared) };
  });
}

export const proficiencyDice: RuleModule = {
  id: "proficiency-dice",
  default: false,
  on: { beforeD20: rollProficiency, partAsDice: proficiencyDie },
};

export const workshopFlanking: RuleModule = {
  id: "workshop-flanking",
  default: false,
  replaces: ["flanking"],
  excludes: ["quick-rules"],
  tuning: { flanks: true },
  on: {
    rollModifiers({ flanked }, into) {
      if (flanked) into.edges.push({ label: t("field.flanking"), sign: 1 });
    },
  },
};

export const hittingCover: RuleModule = {
  id: "hitting-cover",
  default: false,
  on: {
    sparesCover(play, { melee, natural, total, actor }, cover) {
      if (melee) return false;
      const ac = acAgainst(play, cover, play.stage.find(actor));
      if (hits(natural, total, ac.total)) return false;
      play.log?.say(cover, t("workshop.coverUnhurt"), "good", { total, sum: { label: t("sum.ac"), ...ac } });
      return true;
    },
  },
};
