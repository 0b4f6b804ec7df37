import { isImmune } from "../../core/conditions";
import { gainExhaustion } from "../../core/exhaustion";
import { careEdges } from "../../core/rest";
import { type Creature, has } from "../../creature";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { t } from "../../text";
import { rollCheck } from "../trial";
import { SICKNESS_DC, STAGES, sicknessOf } from "./stages";

/** A cold does not count, and neither does a wound gone bad. */
export const isContagious = ({ system }: Creature): boolean =>
  system.conditions.some(({ key, source }) => key === "diseased" && !["minorSickness", "sepsis"].includes(source));

function failuresOf(creature: Creature): number {
  const sick = sicknessOf(creature);
  return sick ? 2 + STAGES.indexOf(sick.source) : Number(has(creature, "runDown"));
}

/** `risks` are the keys of what gives disadvantage today. */
export function resistSickness(play: Play, creature: Creature, risks: readonly string[]): void {
  if (isImmune(creature, "diseased")) return;
  const own = has(creature, "queasy") ? ["queasy"] : [];
  const edges = [...risks, ...own].map((risk): Edge => ({ label: t(`perils.risk.${risk}`), sign: -1 }));
  const terms = {
    dc: SICKNESS_DC,
    key: "sickness",
    edges: [...edges, ...careEdges(play, creature)],
    facts: ["disease"],
  };
  const { margin } = rollCheck(play, creature, t("rule.sickness.name"), [{ save: "con" }], terms);
  const [failures, sick] = [failuresOf(creature), sicknessOf(creature)];
  play.removeCondition(creature, "queasy", "sickness");
  play.removeCondition(creature, "runDown", "sickness");
  if (margin >= 0) {
    if (!sick) return;
    play.remove(creature, "conditions", sick, "sickness");
    play.log?.say(creature, t("perils.recovers"), "good");
    return;
  }
  if (failures === 0) {
    play.addCondition(creature, "runDown", "sickness");
    play.log?.say(creature, t("status.runDown"), "warning", { detail: t("mark.runDown") });
    return;
  }
  const source = STAGES[failures - 1];
  if (!source) return;
  if (sick) play.patch(creature, "conditions", sick, { source }, "sickness");
  else play.addCondition(creature, "diseased", "sickness", { source, count: SICKNESS_DC });
  play.log?.say(creature, t("perils.sickens", { stage: t(`perils.${source}`) }), "bad", {
    detail: t(`perils.hint.${source}`),
  });
  if (source === "rareSickness") gainExhaustion(play, creature, "sickness");
}
