import { itemKey } from "../../catalog";
import { MINUTE, ROUND } from "../../core/clock";
import { mark } from "../../core/conditions";
import { wielded } from "../../core/hands";
import { proficiencyBonus } from "../../creature";
import { findAll } from "../../engine/find";
import { layPower } from "../../powers/lasting";
import { t } from "../../text";
import { rollAmount, rollCheck } from "../trial";
import { beginContingency } from "./contingency";
import { type Casting, noteDc, offerSequels, refundSlot, type Sequel, SPELL_LEVELS, termOf } from "./spell-tools";

const AURA_DC = 10;
const SHRUGGED_SECONDS = 10 * MINUTE;

/** By cantrip: the component of spells that it denies. */
export const JINXES = { "fumble-fingers": "somatic", "sticky-fingers": "material", "tongue-tied": "verbal" } as const;

/** No point reports a save that is made, so the mark is laid first and a failure takes it off. */
const jinx: Casting = (play, plan) => {
  const more = { source: plan.delivery.key, endsAt: play.stage.now + SHRUGGED_SECONDS };
  for (const id of plan.shotsAt) play.addCondition(play.creature(id), "shruggedOff", "cast", more);
};

const entropy: Casting = (play, plan) => {
  const { user, item, delivery } = plan;
  const [rival] = findAll(play.stage, plan.targets);
  if (!rival) return;
  const options = [0, ...SPELL_LEVELS].map((level) => ({ id: String(level), label: String(level) }));
  const label = t("casting.theirLevel");
  const value = Number(play.choose({ key: "level", actor: user.id, label, options, fallback: "1" }));
  const own = rollCheck(play, user, item.name, [{ skill: "arc" }], { key: "fray" });
  const terms = { key: "hold", press: false, parts: [{ label, value }] };
  const theirs = rollCheck(play, rival, item.name, [{ skill: "arc" }, { skill: "rel" }], terms);
  const wins = own.total > theirs.total;
  play.log?.say(user, t(wins ? "test.wins" : "test.loses", { test: item.name }), wins ? "good" : "bad");
  plan.shotsAt = [];
  if (!wins) return refundSlot(play, plan);
  const boons = [{ key: "advantage", value: "", when: "save magic next" } as const];
  play.next(layPower, { actor: user.id, delivery: { ...delivery, boons, effects: { until: "turnStart" } } });
};

const warpWood: Casting = (play, plan) => {
  const sequels = findAll(play.stage, plan.targets).flatMap((target): Sequel[] => {
    const targets = [target.id];
    if (target.system.details.type.value === "plant")
      return [
        { label: t("casting.wither"), targets, terms: [termOf("5d6", "necrotic")] },
        { label: t("casting.knit"), targets, terms: [termOf("5d4", "healing")] },
      ];
    return wielded(target)
      .filter(({ system }) => !system.ranged && system.category !== "natural")
      .map((weapon) => {
        const label = t("casting.warp", { item: weapon.name });
        const boons = [{ key: "bonus", value: "-4", when: `attack ${itemKey(weapon)}` } as const];
        return { label, targets, does: { boons, name: `${plan.item.name}: ${weapon.name}` } };
      });
  });
  offerSequels(play, plan, sequels);
};

/** By the spell's key. */
export const NEW_CASTINGS: Record<string, Casting> = {
  "fumble-fingers": jinx,
  "sticky-fingers": jinx,
  "tongue-tied": jinx,
  entropy,
  "warp-wood": warpWood,
  boggle(play, plan) {
    plan.delivery.seconds = ROUND * proficiencyBonus(plan.user);
    noteDc(play, plan);
  },
  "coin-a-phrase"(play, { user, item, delivery }) {
    const options = ["sp", "ep", "gp"].map((id) => ({ id, label: t(`casting.coin.${id}`) }));
    const coin = play.choose({ key: "coin", actor: user.id, label: item.name, options, fallback: "ep" });
    delivery.facts.push(`coin:${coin}`);
    play.log?.say(user, t(`casting.coin.${coin}`));
  },
  "know-alignment"(play, plan) {
    for (const { name } of findAll(play.stage, plan.targets).filter((other) => other !== plan.user))
      rollCheck(play, plan.user, t("casting.aura", { name }), [{ skill: "ins" }], { dc: AURA_DC });
    plan.shotsAt = [];
  },
  "magnificent-vacuum"(play, plan) {
    noteDc(play, plan);
    const terms = [termOf("6d4", "bludgeoning")];
    offerSequels(play, plan, [{ label: t("casting.collapse"), targets: plan.targets, terms, ends: true }]);
  },
  goodbacon(play, { targets }) {
    for (const eater of findAll(play.stage, targets).filter(({ inCombat }) => inCombat))
      mark(play, eater, "incapacitated", { ends: "nextTurnEnd" }, t("casting.savors"));
  },
  "lesser-contingency": beginContingency,
  sanitize(play, { targets }) {
    for (const washed of findAll(play.stage, targets).filter(({ inCombat }) => !inCombat))
      for (const hook of play.rules.on.cleansed) hook(play, washed);
  },
  whim(play, { user, item, delivery }) {
    const chance = 20 + 5 * delivery.level;
    const total = rollAmount(play, user, "1d100", item.name, "whim");
    const comes = total <= chance;
    play.log?.say(user, t(comes ? "casting.comesTrue" : "casting.comesToNothing", { chance }), comes ? "good" : "bad", {
      total,
    });
  },
};
