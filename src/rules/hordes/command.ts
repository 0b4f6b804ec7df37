import { attackOrder, declareAttack } from "../core/attack";
import { setUpAttack } from "../core/attack-setup";
import { takeHealing } from "../core/healing";
import { why } from "../core/moves";
import { speedOf } from "../core/speed";
import { UNARMED } from "../core/weapon";
import { abilityModifier, type Creature, condition, has, isBloodied, isUnconscious } from "../creature";
import type { Play, Stage } from "../engine/play";
import { itemsOfType } from "../items";
import { ownChallenge } from "../opponents/challenge";
import type { PowerPlan } from "../powers/plan";
import { explained, type Phrase, t, unlessRefused } from "../text";
import { feetAcross } from "../zones/board";
import { dashesApart, isCrowd, isSwarm } from "./crowd";
import { armsOf, commandFeatures, idFrom, KEYS } from "./features";

const EARSHOT = 60;

export const ORDERS: readonly string[] = [KEYS.attack, KEYS.charge, KEYS.rally];

/** A commander's features come and go with its mark. One that has legendary actions already pays from those. */
export function syncCommand(play: Play, creature: Creature): void {
  if (isCrowd(creature)) return;
  const owns = (key: string) => creature.items.some(({ system }) => system.key === key);
  if (has(creature, "commanding") === owns(KEYS.rally)) return;
  if (has(creature, "commanding")) {
    for (const item of commandFeatures("commander", armsOf(creature)))
      if (!owns(item.system.key)) play.insert(creature, "items", item, "command");
    return;
  }
  const given = [...ORDERS, KEYS.legendary].map(idFrom);
  for (const item of creature.items.filter(({ _id }) => given.includes(_id)))
    play.remove(creature, "items", item, "command");
}

const hordeOf = (stage: Stage, commander: Creature) => stage.find(condition(commander, "commanding")?.other ?? "");

export function orderRefusal(stage: Stage, user: Creature): Phrase | undefined {
  if (isSwarm(user)) return isBloodied(user) ? why("unable", { status: t("status.bloodied") }) : undefined;
  const horde = hordeOf(stage, user);
  if (!horde || isUnconscious(horde)) return why("noHorde");
  const distance = feetAcross(dashesApart(stage, user, horde));
  return distance > EARSHOT ? why("tooFar", { name: horde.name, distance, limit: EARSHOT }) : undefined;
}

/** The horde goes for the commander's target, and shoots if the commander does. */
function attackAlong(play: Play, horde: Creature, { user, strikes, targets }: PowerPlan): void {
  const shoots = itemsOfType(user, "weapon").some(({ _id, system }) => _id === strikes[0] && system.ranged);
  const arms = armsOf(horde).sort((a, b) => Number(b.system.ranged === shoots) - Number(a.system.ranged === shoots));
  const order = [...arms.map(({ _id }) => _id), UNARMED]
    .map((weapon) => attackOrder(horde, weapon, targets.slice(0, 1), { costs: [] }))
    .find((attack) => unlessRefused(() => setUpAttack(play.stage, attack)));
  if (order) play.next(declareAttack, order, "horde");
  else play.log?.say(horde, t("crowd.cannotJoin"), "warning");
}

function rally(play: Play, horde: Creature, commander: Creature): void {
  const rank = Math.floor(ownChallenge(commander));
  const charisma = abilityModifier(commander, "cha");
  const amount = Math.max(1, rank + charisma);
  const parts = [
    { label: t("field.cr"), value: rank },
    { label: t("ability.cha"), value: charisma },
    { label: t("part.floor"), value: amount - rank - charisma },
  ];
  play.log?.explain(commander, { label: t("damageType.temphp"), ...explained(parts) });
  play.next(takeHealing, { actor: horde.id, amount, temporary: true });
}

export function carryOutOrder(play: Play, plan: PowerPlan): void {
  const { user, item } = plan;
  const horde = hordeOf(play.stage, user);
  if (item.system.key === KEYS.charge) {
    for (const mover of horde ? [user, horde] : [user])
      play.log?.say(mover, t("crowd.charges", { feet: speedOf(mover, play.rules).total }), undefined, {
        veiled: t("crowd.advances"),
      });
  } else if (horde && item.system.key === KEYS.rally) rally(play, horde, user);
  else if (horde) attackAlong(play, horde, plan);
}
