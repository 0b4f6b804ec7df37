import { itemKey } from "../../catalog";
import { ROUND } from "../../core/clock";
import { wielded } from "../../core/hands";
import { proficiencyBonus } from "../../creature";
import type { Play } from "../../engine/play";
import { layPower } from "../../powers/lasting";
import type { PowerPlan } from "../../powers/plan";
import { t } from "../../text";
import { rollAmount, rollCheck } from "../trial";
import { divineItem } from "./divining";
import { type Casting, noteDc, offerSequels, refundSlot, type Sequel, SPELL_LEVELS, termOf } from "./spell-tools";

const AURA_DC = 10;
const SHRUGGED_SECONDS = 600;

/** By cantrip: the component of spells that it denies. */
export const JINXES = { "fumble-fingers": "somatic", "sticky-fingers": "material", "tongue-tied": "verbal" } as const;

const targetsOf = (play: Play, { targets }: PowerPlan) => targets.map((id) => play.creature(id));

/** No point reports a save that is made, so the mark is laid first and a failure takes it off. */
const jinx: Casting = (play, plan) => {
  const more = { source: plan.delivery.key, endsAt: play.stage.now + SHRUGGED_SECONDS };
  for (const id of plan.shotsAt) play.addCondition(play.creature(id), "shruggedOff", "cast", more);
};

const entropy: Casting = (play, plan) => {
  const { user, item, delivery } = plan;
  const [rival] = targetsOf(play, plan);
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

const water: Casting = (play, plan) => {
  const { user, delivery, figures } = plan;
  const targets = targetsOf(play, plan).flatMap(({ id, system }) =>
    system.details.type.value === "elemental" ? id : [],
  );
  const save = { ability: "con", dc: figures.dc.total } as const;
  const attacks: Sequel[] = [
    {
      label: t("casting.scour"),
      targets,
      terms: [termOf(`${delivery.level}d12`, "cold")],
      does: { save, onSave: "half" },
    },
    {
      label: t("casting.mire"),
      targets,
      does: { boons: [{ key: "speed", value: "-10", when: "" }], effects: { until: "turnEnd" } },
    },
  ];
  const shield: Sequel = {
    label: t("casting.waterShield"),
    targets: [user.id],
    does: { boons: [{ key: "resistance", value: "fire", when: "" }], effects: { until: "turnStart" } },
  };
  offerSequels(play, plan, [...(targets.length > 0 ? attacks : []), shield]);
};

const warpWood: Casting = (play, plan) => {
  const sequels = targetsOf(play, plan).flatMap((target): Sequel[] => {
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

/** By the spell's key, for new spells and changed ones alike. */
export const CASTINGS: Record<string, Casting> = {
  "fumble-fingers": jinx,
  "sticky-fingers": jinx,
  "tongue-tied": jinx,
  entropy,
  "create-or-destroy-water": water,
  "warp-wood": warpWood,
  identify: (play, { user }) => play.next(divineItem, { actor: user.id }),
  boggle(play, plan) {
    plan.delivery.seconds = ROUND * proficiencyBonus(plan.user);
    noteDc(play, plan);
  },
  "coin-a-phrase"(play, { user, item, delivery }) {
    const options = ["sp", "ep", "gp"].map((id) => ({ id, label: t(`casting.coin.${id}`) }));
    delivery.facts.push(
      `coin:${play.choose({ key: "coin", actor: user.id, label: item.name, options, fallback: "ep" })}`,
    );
  },
  "color-spray"(_play, { delivery }) {
    if (delivery.level < 2) return;
    delete delivery.effects.until;
    delivery.seconds = ROUND * delivery.level;
  },
  counterspell(play, plan) {
    const sequels = SPELL_LEVELS.map((level) => ({
      label: t("casting.countered", { level }),
      targets: plan.targets,
      terms: [termOf(`${level}d4`, "force")],
    }));
    offerSequels(play, plan, sequels);
  },
  "enhance-ability"(_play, { delivery: { boons, effects } }) {
    boons.push({ key: "scoreBonus", value: `${effects.picksAbility} 2`, when: "" });
  },
  goodberry(_play, { terms }) {
    for (const term of terms) term.bonuses = [];
  },
  "know-alignment"(play, plan) {
    for (const { name } of targetsOf(play, plan))
      rollCheck(play, plan.user, t("casting.aura", { name }), [{ skill: "ins" }], { dc: AURA_DC });
    plan.shotsAt = [];
  },
  "magnificent-vacuum"(play, plan) {
    noteDc(play, plan);
    const collapse = { label: t("casting.collapse"), targets: plan.targets, terms: [termOf("6d4", "bludgeoning")] };
    offerSequels(play, plan, plan.targets.length > 0 ? [collapse] : []);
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
