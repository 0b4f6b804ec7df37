import { conditionThat } from "../../core/conditions";
import { type Hit, resistances } from "../../core/damage";
import { loseHitPoints, sufferAtZero } from "../../core/hit-points";
import { die } from "../../core/life";
import { saveAgainst } from "../../core/saves";
import { type Creature, has, isAtZero, isDead, proficiencyBonus, suffersWounds } from "../../creature";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { saveBonus } from "../../figures";
import type { Blow } from "../../ruleset";
import { explained, type Part, sumOf, type Text, t } from "../../text";
import { callInjuryCheck } from "./injury-check";
import { debilitatingAbove, maximumWounds, noteFelled, review, woundsLeft } from "./pool";

const LEAST_SURPRISE_DC = 10;

/** Returns how many were lost. */
export function loseWounds(play: Play, creature: Creature, causes: Part[], reason: string): number {
  const count = Math.min(sumOf(causes), woundsLeft(creature));
  if (count <= 0) return 0;
  play.add(creature, "woundPoints", count, reason);
  play.log?.say(creature, t("vigor.loses", { count, left: woundsLeft(creature) }), "grave", {
    sum: {
      label: t("counter.woundPoints"),
      ...explained([...causes, { label: t("vigor.noMore"), value: count - sumOf(causes) }]),
    },
    veiled: t("vigor.losesVeiled"),
    offer: "stanch",
  });
  return count;
}

/** Why the damage passes Vigor by, if it does. */
function bypass(play: Play, creature: Creature, { amount, hit }: Blow): Text | undefined {
  const { hp } = creature.system.attributes;
  if (hp.value === 0 || amount <= hp.temp) return undefined;
  if (hit.facts?.includes("falling")) return t("vigor.fall");
  const helpless = conditionThat(creature, "incapacitates");
  if (helpless) return t(`status.${helpless}`);
  if (!play.recall("surprised", has(creature, "surprised"))) return undefined;
  const ability = saveBonus(creature, "dex").total > saveBonus(creature, "con").total ? "dex" : "con";
  const dc = Math.max(LEAST_SURPRISE_DC, Math.floor(amount / 2));
  const label = t("vigor.surpriseSave", { ability: t(`ability.${ability}`) });
  return saveAgainst(play, creature, dc, { label, key: "surprise", ability }) < 0 ? t("status.surprised") : undefined;
}

/** What an attack costs whatever Vigor is left. */
function deepCuts(play: Play, creature: Creature, { amount, critical, hit: { attack } }: Blow): Part[] {
  if (!attack) return [];
  const attacker = critical ? play.stage.find(attack.actor) : undefined;
  const above = debilitatingAbove(creature).total;
  return [
    { label: t("vigor.debilitating", { above }), value: Number(Math.min(attack.own, amount) > above) },
    { label: t("vigor.critical"), value: attacker ? proficiencyBonus(attacker) : 0 },
  ];
}

/** Read off what resistance and vulnerability would do to the blow. */
function edgesAgainst(creature: Creature, { type, hit }: Blow): Edge[] {
  return resistances(creature, type, 2, hit).map(({ label, value }) => ({ label, sign: value < 0 ? 1 : -1 }));
}

export function suffer(play: Play, creature: Creature, blow: Blow): void {
  review(play, creature);
  const { hp } = creature.system.attributes;
  const { amount, nonlethal, hit } = blow;
  const [wasDown, left] = [isAtZero(creature), woundsLeft(creature)];
  const mayKill = !nonlethal && !hit.spares && !hit.facts?.includes("finishing");
  const overwhelms = mayKill && amount - hp.temp - hp.value >= maximumWounds(creature).total;
  const direct = overwhelms ? undefined : bypass(play, creature, blow);
  const onVigor = direct ? Math.min(amount, hp.temp) : amount;
  const reaching = amount - onVigor + loseHitPoints(play, creature, onVigor, "damage");
  const causes = [
    { label: direct ? t("vigor.direct", { why: direct }) : t("vigor.pastVigor"), value: reaching },
    ...deepCuts(play, creature, blow),
  ];
  const isFelling = !wasDown && !overwhelms && sumOf(causes) >= left;
  if (isFelling && (hit.spares || play.rules.on.holdsOn.some((hook) => hook(play, creature))))
    causes.push({ label: t("vigor.holdsOn"), value: left - 1 - sumOf(causes) });

  const lost = loseWounds(play, creature, causes, "damage");
  // Noted before it dies, so that one who is raised has a Wound point again.
  if ((overwhelms || wasDown) && woundsLeft(creature) === 0) noteFelled(play, creature);
  if (overwhelms) die(play, creature, "overwhelmed");
  else if (wasDown && reaching > 0) sufferAtZero(play, creature, blow);
  if (!nonlethal && creature.inCombat && woundsLeft(creature) > 0)
    play.add(creature, "freshWoundPoints", lost, "damage");
  review(play, creature, nonlethal);
  if (lost === 0 || nonlethal || isDead(creature)) return;
  for (const hook of play.rules.on.woundOpened) hook(play, creature, blow);
  callInjuryCheck(play, creature, { type: blow.type, edges: edgesAgainst(creature, blow), mild: false });
}

/** A Coup de Grâce is measured in hit points, and here takes the Wound points instead. */
export function finishOff(_play: Play, creature: Creature, hit: Hit): void {
  const [first] = hit.damage;
  if (!first || !hit.facts?.includes("finishing") || !suffersWounds(creature)) return;
  const { value, temp } = creature.system.attributes.hp;
  const shielding = conditionThat(creature, "incapacitates") ? temp : temp + value;
  hit.damage = [{ ...first, value: shielding + woundsLeft(creature) }];
}
