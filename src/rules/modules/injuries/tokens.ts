import { type Creature, suffersWounds } from "../../creature";
import type { Play } from "../../engine/play";
import type { Trauma } from "../../ruleset";
import { t } from "../../text";
import type { DamageType } from "../../vocabulary";

export function gainToken(
  play: Play,
  creature: Creature,
  type: DamageType,
  cause: Trauma | "edited" | "massive" | "blow",
): void {
  if (!suffersWounds(creature)) return;
  const mild = cause === "wounds" || cause === "bledOut";
  const { exhaustion } = creature.system.attributes;
  const secret = play.log?.secret ?? false;
  play.insert(creature, "tokens", { id: play.stage.newId(), type, mild, exhaustion, secret }, cause);
  play.log?.say(creature, t("token.gained", { type: t(`damageType.${type}`), cause: t(`reason.${cause}`) }), "grave", {
    offer: "tokens",
  });
}
