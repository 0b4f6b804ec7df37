import { itemKey } from "../../catalog";
import { MINUTE } from "../../core/clock";
import { mark } from "../../core/conditions";
import { takeDamage } from "../../core/damage";
import { die } from "../../core/life";
import { why } from "../../core/moves";
import { saveAgainst } from "../../core/saves";
import { type Creature, has, isDead, isUnconscious } from "../../creature";
import { findAll } from "../../engine/find";
import type { Play } from "../../engine/play";
import type { Points } from "../../points";
import { rollTerms } from "../../powers/amounts";
import { originOf } from "../../powers/lasting";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { DAMAGE_TYPES, isOneOf } from "../../vocabulary";
import { BERRIES, CHANGED_CASTINGS, nextShiftAt } from "./changed-castings";
import { releaseContingency } from "./contingency";
import { endMourning, familiarDies } from "./familiar";
import { commandHands } from "./mage-hand";
import { offerMaterials } from "./materials";
import { forgetMendings } from "./mending";
import { JINXES, NEW_CASTINGS } from "./new-castings";
import { revises } from "./revisions";
import { dcIn, laidBy, refundSlot } from "./spell-tools";
import { bendMissile, spellReductions, turnCantripAside } from "./spell-wards";

const CASTINGS = new Map(Object.entries({ ...NEW_CASTINGS, ...CHANGED_CASTINGS }));
/** Changes that the table has a part in, which the card therefore reads out. */
const READ_OUT = [
  "continual-flame",
  "find-traps",
  "gentle-repose",
  "hunters-mark",
  "locate-animals-or-plants",
  "spike-growth",
];
const CURSES = ["bane", "bestow-curse", "hex"];
const BREATHLESS = ["construct", "undead"];
/** What each round in the vacuum threatens, from the second. The next kills. */
const VACUUM = ["incapacitated", "blinded", "stunned", "paralyzed"];

const shrugged = ({ system }: Creature, cantrip = "") =>
  system.conditions.find(({ key, source }) => key === "shruggedOff" && source === cantrip);

const forbidsPower: Points["forbidsPower"] = (stage, { user, item, targets, anchor, delivery: { key } }) => {
  if (item.type !== "spell") return undefined;
  const others = findAll(stage, targets);
  if (anchor && key === "control-weather" && stage.now < nextShiftAt(anchor))
    return why("weatherSettling", { minutes: Math.ceil((nextShiftAt(anchor) - stage.now) / MINUTE) });
  if (anchor && key === "goodberry" && anchor.count >= BERRIES) return why("noneLeft");
  if (anchor) return key === "goodberry" && others.some(isUnconscious) ? why("cannotEat") : undefined;
  if (key === "gentle-repose" && !others.every(isDead)) return why("notACorpse");
  if (key === "find-familiar" && has(user, "bereft")) return why("bereft");
  for (const [cantrip, component] of Object.entries(JINXES)) {
    const status = laidBy(user, cantrip)?.origin?.name;
    if (status && item.system.components.includes(component)) return why("unable", { status });
  }
  const proof = others.find((other) => shrugged(other, key));
  return proof && why("immune", { name: proof.name });
};

const boggled: Points["spoilsPower"] = (play, plan) => {
  const { user, item, anchor } = plan;
  const entry = item.type === "spell" && !anchor ? laidBy(user, "boggle") : undefined;
  if (!entry?.origin) return false;
  const saving = { label: entry.origin.name, key: "boggle", tags: ["concentration"] } as const;
  if (saveAgainst(play, user, dcIn(entry), saving) >= 0) return false;
  play.log?.say(user, t("casting.boggled"), "bad");
  refundSlot(play, plan);
  return true;
};

const rollModifiers: Points["rollModifiers"] = ({ kind, skill, other, attack, facts = [] }, into) => {
  if (kind === "save" && facts.includes("power:bane"))
    into.dice = [...(into.dice ?? []), { label: t("casting.bane"), faces: 4, sign: -1 }];
  if (facts.includes("coin:sp")) into.edges.push({ label: t("casting.coin.sp"), sign: 1 });
  if (facts.includes("coin:gp")) into.edges.push({ label: t("casting.coin.gp"), sign: -1 });
  const cleansed = skill === "med" && other && laidBy(other, "sanitize")?.origin;
  if (cleansed) into.edges.push({ label: cleansed.name, sign: 1 });
  if (!attack?.order.cast?.facts.includes("shadow-of-misfortune") || !other) return;
  into.switches.push(
    { label: t("casting.cursed"), sign: 1, on: CURSES.some((curse) => laidBy(other, curse)) },
    { label: t("casting.sunlit"), sign: -1, on: false },
  );
};

/** A fumbled Inflict Wounds lands on its caster. */
const backfire: Points["attackRolled"] = (play, [swing], weapon) => {
  if (swing?.natural !== 1) return;
  const caster = play.creature(swing.actor);
  const spell = caster.items.find(({ _id }) => _id === weapon.item);
  if (spell?.type !== "spell" || itemKey(spell) !== "inflict-wounds") return;
  play.log?.say(caster, t("casting.backfires"), "bad");
  const terms = [...weapon.damage, ...(weapon.rider?.terms ?? [])];
  const damage = rollTerms(play, caster, terms, false, "backfire").flatMap(({ type, value }) =>
    isOneOf(DAMAGE_TYPES, type) ? { type, value } : [],
  );
  play.next(takeDamage, { actor: caster.id, damage, source: spell.name, facts: ["magic"] }, "backfire");
};

const gasp: Points["turnStart"] = (play, creature) => {
  const entry = laidBy(creature, "magnificent-vacuum");
  if (!entry?.origin || isDead(creature) || BREATHLESS.includes(creature.system.details.type.value)) return;
  const { id, count: rounds, other, origin } = entry;
  play.patch(creature, "conditions", entry, { count: rounds + 1 }, "condition");
  if (rounds > VACUUM.length) return die(play, creature, "slain");
  const threat = VACUUM[rounds - 1];
  if (threat && saveAgainst(play, creature, dcIn(entry), { label: origin.name, key: "vacuum" }) < 0)
    mark(play, creature, threat, { ends: "never", other, origin: originOf(origin, { anchor: id }) }, origin.name);
};

function dropStaleMarks(play: Play, creature: Creature): void {
  forgetMendings(play, creature);
  if (!isDead(creature)) play.expireCondition(creature, "inRepose");
}

export const spells: RuleModule = {
  id: "spells",
  default: false,
  tuning: { revises },
  reactions: [bendMissile],
  moves: { familiarDies, commandHands, releaseContingency },
  on: {
    forbidsPower,
    spoilsPower: boggled,
    powerUsed(play, plan) {
      const { key = "" } = plan.delivery;
      if (plan.item.type !== "spell") return;
      if (READ_OUT.includes(key) && !plan.anchor)
        play.log?.say(plan.user, t("revision.title"), "aside", { detail: t(`revision.${key}`) });
      turnCantripAside(play, plan);
      CASTINGS.get(key)?.(play, plan);
      offerMaterials(play, plan);
    },
    saveFailed(play, creature, against) {
      const entry = shrugged(
        creature,
        Object.keys(JINXES).find((key) => against.includes(`power:${key}`)),
      );
      if (entry) play.remove(creature, "conditions", entry, "cast");
    },
    rollModifiers,
    attackRolled: backfire,
    damageStage: spellReductions,
    turnStart(play, creature) {
      if (creature.system.conditions.some(({ origin }) => origin?.key === "incendiary-cloud" && !origin.anchor))
        play.log?.say(creature, t("casting.steer"));
      dropStaleMarks(play, creature);
      gasp(play, creature);
    },
    rested(play, creature, rest) {
      dropStaleMarks(play, creature);
      endMourning(play, creature, rest);
    },
  },
};
