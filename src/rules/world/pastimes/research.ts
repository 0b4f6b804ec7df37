import { why } from "../../core/moves";
import { abilityModifier, condition } from "../../creature";
import type { Play } from "../../engine/play";
import { proficiencyPart } from "../../figures";
import { t } from "../../text";
import type { Activity, Doing } from "../activity";
import { rollCheck } from "../trial";
import { asOption, companionsOf, NOBODY } from "./means";
import { mostPreparation, PREPARED } from "./preparation";

const LONGEST_SUBJECT = 60;

/** The draft's DCs are lost, so these are ours. */
const analysisDc = (level: number) => 10 + 2 * level;

const subjectOf = ({ choices }: Doing) => String(choices.researchSubject);
const expertsFor = (doing: Doing) => [doing.actor, ...companionsOf(doing)];

/** The points that it has for this subject, those that it has for another, and the levels worth studying. */
function standingOf(doing: Doing) {
  const { actor } = doing;
  const entry = condition(actor, PREPARED);
  const isSame = entry?.source.toLowerCase() === subjectOf(doing).trim().toLowerCase();
  const held = isSame ? entry.count : 0;
  const levels = Math.min(Math.max(1, abilityModifier(actor, "int")), mostPreparation(actor).total - held);
  return { levels, other: isSame ? undefined : entry };
}

/** Returns how many levels were passed before the first failure. */
function analyze(play: Play, doing: Doing, levels: number): number {
  const { actor, choices } = doing;
  const expert = expertsFor(doing).find(({ id }) => id === choices.fieldExpert);
  const expertise = expert ? [{ ...proficiencyPart(expert), label: t("research.expert", { name: expert.name }) }] : [];
  const edges = choices.inLibrary ? [{ label: t("research.library"), sign: 1 } as const] : [];
  for (let level = 1; level <= levels; level++) {
    const parts = [{ label: t("research.level"), value: level }, ...expertise];
    const terms = { dc: analysisDc(level), key: `analysis${level}`, edges, parts };
    if (rollCheck(play, actor, t("research.analysis", { level }), [{ ability: "int" }], terms).margin < 0)
      return level - 1;
  }
  return levels;
}

export const research: Activity = {
  id: "research",
  rule: "research",
  inputs: [
    { name: "researchSubject", kind: "text" },
    { name: "fieldExpert", kind: "choice", options: (doing) => [NOBODY, ...expertsFor(doing).map(asOption)] },
    { name: "inLibrary", kind: "flag" },
  ],
  days: () => 1,
  forbids(doing) {
    const subject = subjectOf(doing);
    if (subject === "" || subject.length > LONGEST_SUBJECT) return why("noSubject", { most: LONGEST_SUBJECT });
    return standingOf(doing).levels > 0 ? undefined : why("fullyPrepared", { subject });
  },
  preview(doing) {
    const { levels, other } = standingOf(doing);
    const loss = other ? [t("research.wouldLose", { subject: other.source, points: other.count })] : [];
    return [t("research.terms", { levels, dc: analysisDc(1) }), ...loss];
  },
  run(play, doing) {
    const { actor } = doing;
    const subject = subjectOf(doing);
    const { levels, other } = standingOf(doing);
    // The old points go first, so that none can be spent on the new subject's checks.
    if (other) {
      play.remove(actor, "conditions", other, "research");
      play.log?.say(actor, t("research.lost", { subject: other.source, points: other.count }), "warning");
    }
    const gained = analyze(play, doing, levels);
    if (gained === 0) return play.log?.say(actor, t("research.fruitless"), "bad");
    const kept = condition(actor, PREPARED);
    const count = (kept?.count ?? 0) + gained;
    if (kept) play.patch(actor, "conditions", kept, { count }, "research");
    else play.addCondition(actor, PREPARED, "research", { count, source: subject });
    play.log?.say(actor, t("research.prepared", { subject, count, most: mostPreparation(actor).total }), "good");
  },
};
