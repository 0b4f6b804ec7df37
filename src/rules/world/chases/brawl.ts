import * as v from "valibot";
import { conditionThat } from "../../core/conditions";
import { contest } from "../../core/contest";
import { gainExhaustion } from "../../core/exhaustion";
import { heldBy, letGo } from "../../core/holds";
import { fallProne } from "../../core/life";
import { why } from "../../core/moves";
import { speedOf } from "../../core/speed";
import { abilityModifier, type Creature } from "../../creature";
import { defineAction, reference, wholeNumber } from "../../engine/action";
import type { Play, Stage } from "../../engine/play";
import { grab } from "../../modules/actions/grappling";
import { type Phrase, t } from "../../text";
import { rollCheck } from "../trial";
import {
  type Bout,
  beginTurn,
  exitOf,
  foesOf,
  outcomeOf,
  refuseIf,
  requireBout,
  sayWhatIsNext,
  turnFields,
} from "./bout";
import { fatigueDc, isDrunk } from "./brawler";
import { beginBout, sideFields } from "./muster";
import { punch } from "./punch";
import { countUp, setTally, tally, tallyEntry } from "./tally";
import { getUp, grabRefusal, gripOn } from "./tussle";

export const DEEDS = ["punch", "improvise", "charge", "taunt", "grapple", "breakFree", "wait"] as const;
type Deed = (typeof DEEDS)[number];

export const MOST_MUGS = 30;
const CHARGE = { dc: 13, feet: 15 };

/** A second deed's tally counts one more where the defender has used up its reaction. */
const [UNANSWERED, ANSWERED] = [1, 2];

const isAttack = (deed: Deed) => deed === "punch" || deed === "improvise";

export const taunterOf = (bout: Bout, brawler: Creature): Creature | undefined =>
  foesOf(bout, brawler).find(({ id }) => id === tallyEntry(brawler, "taunted")?.other);

export function deedRefusal(
  stage: Stage,
  bout: Bout,
  actor: Creature,
  deed: Deed,
  target?: Creature,
): Phrase | undefined {
  const unable = conditionThat(actor, "incapacitates");
  if (unable) return deed === "wait" ? undefined : why("unable", { status: t(`status.${unable}`) });
  const taunter = taunterOf(bout, actor);
  if (taunter && !(isAttack(deed) && target === taunter)) return why("taunted", { name: taunter.name });
  if (deed === "wait") return undefined;
  if (!target || !foesOf(bout, actor).includes(target)) return why("noBrawlFoe");
  if (deed === "breakFree") return heldBy(actor, target, "grappled") ? undefined : why("notHeld");
  if (deed === "charge" && speedOf(actor, stage.rules).total < CHARGE.feet) return why("noRunUp");
  return deed === "grapple" ? grabRefusal(stage, actor, target) : undefined;
}

const OTHER_DEEDS: Partial<Record<Deed, (play: Play, actor: Creature, target: Creature) => void>> = {
  charge(play, actor, target) {
    const terms = { dc: CHARGE.dc + abilityModifier(actor, "str"), tags: ["footing"] as const };
    if (rollCheck(play, target, t("brawl.deed.charge.name"), [{ save: "str" }], terms).margin < 0)
      fallProne(play, target, true);
  },
  taunt(play, actor, target) {
    const name = t("brawl.deed.taunt.name");
    const { total: dc } = rollCheck(play, actor, name, [{ skill: "itm" }], { key: "taunt" });
    if (rollCheck(play, target, name, [{ save: "int" }], { dc }).margin >= 0) return;
    setTally(play, target, "taunted", 1, actor.id);
    setTally(play, actor, "goading", 1, target.id);
    play.log?.say(target, t("brawl.mustAttack", { name: actor.name }), "bad");
  },
  grapple(play, actor, target) {
    if (contest(play, gripOn(play.stage, actor, target), { using: ["ath"], tags: ["grapple"] }, ["ath", "acr"]).success)
      grab(play, actor, target);
  },
  breakFree(play, actor, holder) {
    const how = { using: ["ath", "acr"] as const, tags: ["grapple" as const], label: t("brawl.deed.breakFree.name") };
    if (contest(play, gripOn(play.stage, actor, holder), how, ["ath"]).success) letGo(play, holder.id, actor.id);
  },
};

function endTurn(play: Play, bout: Bout, actor: Creature, round: number): void {
  for (const name of ["secondDeed", "taunted"] as const) setTally(play, actor, name, 0);
  countUp(play, actor, "turns");
  const dc = outcomeOf(bout) ? undefined : fatigueDc(round);
  if (dc && rollCheck(play, actor, t("brawl.fatigue"), [{ save: "con" }], { dc, key: "fatigue" }).margin < 0)
    gainExhaustion(play, actor, "brawl");
}

export const beginBrawl = defineAction({
  kind: "beginBrawl",
  askedBy: "gm",
  icon: "unarmed",
  schema: v.object({ ...sideFields, mugs: v.optional(wholeNumber(0, MOST_MUGS), 0) }),
  title: () => t("step.beginBrawl"),
  run(play, order) {
    const bout = beginBout(play, "brawling", order);
    for (const brawler of bout.cast) {
      setTally(play, brawler, "mugs", order.mugs);
      if (isDrunk(brawler)) play.log?.say(brawler, t("brawl.drunk"), "warning");
    }
    sayWhatIsNext(play, bout);
  },
});

export const brawlTurn = defineAction({
  kind: "brawlTurn",
  askedBy: "owner",
  icon: "unarmed",
  schema: v.object({ ...turnFields, deed: v.picklist(DEEDS), target: v.optional(reference) }),
  title: ({ deed }) => t("brawl.title", { deed: t(`brawl.deed.${deed}.name`) }),
  run(play, order) {
    const { deed } = order;
    const { actor, bout, round } = beginTurn(play, "brawling", order);
    const target = order.target ? play.creature(order.target) : undefined;
    refuseIf(actor, `brawl.deed.${deed}.name`, deedRefusal(play.stage, bout, actor, deed, target));
    getUp(play, actor);
    const second = tallyEntry(actor, "secondDeed");
    if (target && isAttack(deed)) {
      const mayReact = !(second?.count === ANSWERED && second.other === target.id);
      const { isCritical, hasReacted } = punch(play, actor, target, deed === "improvise", mayReact);
      if (isCritical && !second && !outcomeOf(bout)) {
        setTally(play, actor, "secondDeed", hasReacted ? ANSWERED : UNANSWERED, target.id);
        return play.log?.say(actor, t("brawl.actsAgain"), "good");
      }
    } else if (target) OTHER_DEEDS[deed]?.(play, actor, target);
    endTurn(play, bout, actor, round);
    sayWhatIsNext(play, bout);
  },
});

/** `mugs` is how many the user saw that it had drunk. */
export const drinkMug = defineAction({
  kind: "drinkMug",
  askedBy: "owner",
  icon: "healing",
  schema: v.object({ actor: reference, mugs: wholeNumber(0, MOST_MUGS - 1) }),
  title: () => t("step.drinkMug"),
  run(play, { actor: id, mugs }) {
    const { actor } = requireBout(play, id, ["brawling"]);
    refuseIf(
      actor,
      "step.drinkMug",
      exitOf(actor) ? why("outOfBout") : mugs !== tally(actor, "mugs") && why("mugIsEmpty"),
    );
    countUp(play, actor, "mugs");
    play.log?.say(actor, t(isDrunk(actor) ? "brawl.drinksDrunk" : "brawl.drinks", { mugs: mugs + 1 }));
  },
});
