import { syncMaximum } from "../../core/body";
import { atPeace, type Move, why } from "../../core/moves";
import { isOvernight, type Rest, saveInRest } from "../../core/rest";
import { type Creature, condition, has, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { isAlive, medicine, noteTry, rechecked, triedAlready } from "../healing/treatment";

const CLEANING_DC = 15;

const festering = ({ system }: Creature) => system.wounds.open.filter((wound) => wound.festering);

/** The mark "sapped" counts the maximum hit points that festering has taken. */
function festerOvernight(play: Play, creature: Creature, rest: Rest): void {
  if (!isOvernight(rest.kind)) return;
  const { open } = creature.system.wounds;
  const sapped = condition(creature, "sapped");
  const isCaredFor = has(creature, "caredFor");
  if (sapped && open.length === 0) {
    play.remove(creature, "conditions", sapped, "rest");
    play.log?.say(creature, t("peril.maximumReturns"), "good");
  } else if (festering(creature).length > 0 && !isCaredFor) {
    const { faces } = creature.system.attributes.hd;
    if (sapped) play.patch(creature, "conditions", sapped, { count: sapped.count + faces }, "festering");
    else play.addCondition(creature, "sapped", "festering", { count: faces });
    play.log?.say(creature, t("peril.saps", { amount: faces }), "grave", { veiled: t("injury.wastesVeiled") });
  }
  syncMaximum(play, creature, "festering");

  const clean = open.find((wound) => !wound.festering);
  if (!clean || isCaredFor || isDead(creature)) return;
  if (saveInRest(play, creature, rest, 12 + open.length, t("rule.festering-wounds.name"), "fester") >= 0) return;
  play.patch(creature, "wounds", clean, { festering: true }, "festering");
  play.log?.say(creature, t("peril.festers"), "grave");
}

/** One try after each night's rest. */
const cleanWound: Move = {
  costs: [],
  care: true,
  target: "any",
  forbids: (context) =>
    isAlive(context) ??
    atPeace(context) ??
    (festering(context.target).length === 0 ? why("nothingFesters") : triedAlready(context, "cleaningTried")),
  run(play, context) {
    const { target } = context;
    const [wound] = festering(target);
    noteTry(play, target, "cleaningTried");
    if (!wound || !medicine(play, context, CLEANING_DC).success) return;
    play.patch(target, "wounds", wound, { festering: false }, "medicine");
    play.log?.say(target, t("peril.cleaned"), "good");
  },
};

export const festeringWounds: RuleModule = {
  id: "festering-wounds",
  default: false,
  requires: ["wounds"],
  tuning: { woundsFester: true },
  moves: rechecked({ cleanWound }),
  on: {
    rested: festerOvernight,
    drain: (creature) => condition(creature, "sapped")?.count ?? 0,
    deathSaveDc: (creature) => [{ label: t("status.sapped"), value: has(creature, "sapped") ? 2 : 0 }],
  },
};
