import { isAverted, rollTest, sayVerdict } from "../../core/check";
import { mark } from "../../core/conditions";
import { contest } from "../../core/contest";
import { meleeWeapons } from "../../core/hands";
import { dropLostHolds } from "../../core/holds";
import { fallProne } from "../../core/life";
import { type Move, type MoveContext, why } from "../../core/moves";
import { UNARMED, weaponOf } from "../../core/weapon";
import { has } from "../../creature";
import { succeeds } from "../../dice/margin";
import type { Play } from "../../engine/play";
import { canGrab, grab } from "../../modules/actions/grappling";
import { t } from "../../text";
import type { Swing } from "../../traits";
import type { Ability } from "../../vocabulary";

const SAVES: Record<string, Ability> = {
  blinded: "dex",
  suffocating: "dex",
  stunned: "con",
  prone: "con",
  grappled: "str",
};

export function noteMiss(play: Play, { actor, target, melee }: Swing): void {
  const missed = play.stage.find(target);
  if (melee && missed?.inCombat) play.addCondition(missed, "missedBy", "turn", { other: actor, ends: "nextTurnEnd" });
}

/** The miss counts once the turn after it has started, which is when its ending becomes "turnEnd". */
const hasOpening = ({ actor, target }: MoveContext) =>
  has(actor, "prone") ||
  actor.system.conditions.some(
    ({ key, other, ends }) => key === "missedBy" && other === target.id && ends === "turnEnd",
  );

export const dirtyBlow: Move = {
  costs: ["attack", "bonus"],
  target: "other",
  inClose: true,
  variantGroup: "dirtyBlow",
  variants: (context) => Object.keys(SAVES).filter((effect) => effect !== "grappled" || !canGrab(context)),
  forbids: (context) => (hasOpening(context) ? undefined : why("noOpening")),
  run(play, context) {
    const { actor, target, variant, rules } = context;
    const using = meleeWeapons(actor)[0] ?? weaponOf(actor, UNARMED, rules);
    const { success, total: dc } = contest(play, context, { using }, ["ins", "prc"]);
    if (!success) return mark(play, actor, "overreached", { other: target.id, ends: "turnStart" });
    const test = t(`dirtyBlow.${variant}`);
    const roll = rollTest(
      play,
      { kind: "save", creature: target, ability: SAVES[variant] ?? "dex", other: actor },
      { key: "save" },
    );
    const saved = succeeds(roll, dc);
    sayVerdict(play, target, roll, { test, dc, success: saved });
    if (saved || isAverted(play, { kind: "save", creature: target }, "save")) return;
    if (variant === "grappled") return grab(play, actor, target);
    if (variant === "prone") return fallProne(play, target, true);
    mark(play, target, variant, { ends: "nextTurnEnd" });
    dropLostHolds(play, target);
  },
};
