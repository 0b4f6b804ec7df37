import { attempt, GRAPPLE_EDGE, passive } from "../../core/contest";
import { provoke } from "../../core/follow-up";
import { meleeWeapons } from "../../core/hands";
import { breakGrapples, letGo, snares } from "../../core/holds";
import { fallProne } from "../../core/life";
import { type Move, type MoveContext, why } from "../../core/moves";
import { optionRefusal } from "../../core/options";
import { named, sizeGap, workingProperty } from "../../core/trait-tools";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { findProperty } from "../../items";
import { t } from "../../text";

export const tooBigToShove = ({ actor, target }: MoveContext) =>
  sizeGap(target, actor) > 1 ? why("tooBig") : undefined;
export const resistsShove = ({ target, rules }: MoveContext) => passive(target, ["ath", "acr"], rules, GRAPPLE_EDGE);

/** The token is the GM's to move. Being pushed loosens a brace, ends a grapple, and tears a creature off a weapon that holds it. */
export function push(play: Play, creature: Creature, feet: number): void {
  play.log?.say(creature, t("shove.pushed", { feet }), "bad");
  if (feet > 5) play.removeCondition(creature, "braced", "released");
  breakGrapples(play, creature);
  for (const hook of play.rules.on.moved) hook(play, creature, "forced");
  for (const { other, item, source } of snares(creature)) {
    const holder = play.stage.find(other);
    const weapon = holder?.items.find(({ _id }) => _id === item);
    if (
      !holder ||
      weapon?.type !== "weapon" ||
      source === "thrown" ||
      workingProperty(weapon, "hooked", play.rules) === undefined
    )
      continue;
    letGo(play, other, creature.id, item);
    provoke(play, holder, creature, { sure: named("hooked") });
  }
}

/** A polearm, or a weapon already wound round the target, shoves with its attack roll. */
function shovingWeapon({ actor, target, rules }: MoveContext) {
  const mayUsePolearm = rules.tuning.shovesWithPolearms && !optionRefusal(actor, "shove", rules);
  return meleeWeapons(actor).find((weapon) => {
    const isPolearm = weapon.system.group === "polearm" || findProperty(weapon.system, "reach");
    return (
      weapon.system.proficient &&
      ((mayUsePolearm && isPolearm) ||
        snares(target).some(({ item, other }) => item === weapon._id && other === actor.id))
    );
  });
}

export const shove: Move = {
  costs: ["attack"],
  target: "other",
  superiority: true,
  weapon: shovingWeapon,
  variants: () => ["trip", "push"],
  forbids: (context) =>
    tooBigToShove(context) ?? (context.order.superiority && !context.weapon ? why("noPolearm") : undefined),
  run(play, context) {
    const { target, variant, weapon } = context;
    const how = {
      using: weapon ?? (["ath"] as const),
      tags: ["footing" as const, "grapple" as const],
      label: t(`variant.${variant}`),
    };
    if (!attempt(play, context, how, resistsShove(context)).success) return;
    if (variant === "push") push(play, target, 5);
    else fallProne(play, target, true);
  },
};
