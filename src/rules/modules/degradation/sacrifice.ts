import { isInBothHands, meleeWeapons, wielded } from "../../core/hands";
import { hits } from "../../core/strike";
import type { Creature } from "../../creature";
import { parseFormula } from "../../dice/formula";
import type { Play, Procedure } from "../../engine/play";
import type { Blow, Modifiers, Reaction, RollContext, Ruleset } from "../../ruleset";
import { t } from "../../text";
import type { Trait } from "../../traits";
import type { Material } from "../../vocabulary";
import { canDegrade, degrade, findWeapon } from "./levels";

const hint = t("sacrifice.hint");

/** Pushing a weapon past its limit. Both are offered after the roll, and read the same dice again. */
export const strain: Trait = {
  landed(play, landing) {
    const owner = play.stage.find(landing.actor);
    const { swing, weapon } = landing;
    const strained = (key: string) => {
      const item = owner && findWeapon(owner, weapon.item);
      if (!item || !canDegrade(item) || swing.index > 0) return false;
      return play.twist({ key, actor: owner.id, label: t(`sacrifice.${key}`), hint }, () =>
        degrade(play, owner, item, key),
      );
    };
    const [own] = landing.terms;
    if (!own) return;
    // A blow that is being pulled cannot also be driven home, and Sunder counts the weapon's own dice alone.
    const isPulled = landing.nonlethal && !weapon.nonlethal?.evenOnCritical;
    const isDiverted = landing.traits.some(({ key }) => play.rules.traits[key]?.diverts);
    if (landing.outcome === "exceptional" && !isPulled && strained("critical")) landing.outcome = "critical";
    if (!isDiverted && swing.melee && swing.dominance === "attacker" && strained("damage")) {
      landing.terms = [
        ...landing.terms,
        { type: own.type, formula: parseFormula("1d6"), bonuses: [], source: t("sacrifice.damage") },
      ];
    }
  },
};

function blockWith(defender: Creature, rules: Ruleset) {
  const weapon = meleeWeapons(defender).find(canDegrade);
  return weapon && { weapon, ac: isInBothHands(defender, weapon, rules) ? 3 : 2 };
}

export const sacrificeBlock: Reaction = {
  id: "sacrificeBlock",
  offer({ rules }, defender, { swing: { dominance, natural, total, ac, sure } }) {
    const block = blockWith(defender, rules);
    if (!block || dominance !== "defender" || natural === 20 || sure) return undefined;
    return t(hits(natural, total, ac + block.ac) ? "shield.wouldHit" : "shield.wouldMiss");
  },
  take(play, defender, landing) {
    const block = blockWith(defender, play.rules);
    if (!block) return;
    degrade(play, defender, block.weapon);
    landing.swing.ac += block.ac;
  },
};

export function braceWithWeapon(play: Play, { kind, ability, creature }: RollContext, into: Modifiers): void {
  const weapon =
    kind === "save" && (ability === "str" || ability === "dex") ? wielded(creature).find(canDegrade) : undefined;
  const label = t("sacrifice.save");
  if (weapon && play.twist({ key: "brace", actor: creature.id, label, hint }, () => degrade(play, creature, weapon)))
    into.edges.push({ label, sign: 1 });
}

const ENDURES: Record<Material, number> = {
  standard: 25,
  silvered: 25,
  wood: 25,
  mithral: 25,
  bone: 10,
  stone: 15,
  adamantine: 40,
};

const scorched = (creature: Creature, amount: number) =>
  wielded(creature).filter((weapon) => canDegrade(weapon) && amount > ENDURES[weapon.system.material]);

export const offerScorching: Procedure<{ actor: string; amount: number; turn: string }> = {
  kind: "offerScorching",
  run(play, { actor, amount, turn }) {
    const creature = play.creature(actor);
    const options = [{ id: "degrade", label: t("sacrifice.scorch"), hint: t("choice.gmsCall") }];
    if (
      turn !== play.stage.turn ||
      play.choose({ key: "scorch", actor: null, label: creature.name, options, optional: true }) !== "degrade"
    )
      return;
    for (const weapon of scorched(creature, amount)) degrade(play, creature, weapon, weapon._id);
  },
};

export function scorchWeapons(play: Play, creature: Creature, { type, amount }: Blow): void {
  const isElemental = type === "acid" || type === "fire" || type === "lightning" || type === "thunder";
  if (isElemental && scorched(creature, amount).length > 0)
    play.next(offerScorching, { actor: creature.id, amount, turn: play.stage.turn });
}
