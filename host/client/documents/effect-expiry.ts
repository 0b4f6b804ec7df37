/** Generation 14 ends timed effects by itself; 13 leaves that to the system. */
import type { Data } from "../../common/types.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game } from "../core/state.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";

const SECONDS: Record<string, number> = { seconds: 1, minutes: 60, hours: 3600, days: 86400 };

function hasRunOut({ duration, start }: ActiveEffect, combat?: Combat): boolean {
  if (duration.expired || duration.value === null || !start) return false;
  const unit = SECONDS[duration.units];
  if (unit) return game.time.worldTime - start.time >= duration.value * unit;
  if (!combat) return false;
  const rounds = combat.round - (start.round ?? 1);
  const turns = rounds * combat.turns.length + (combat.turn ?? 0) - (start.turn ?? 0);
  return (duration.units === "rounds" ? rounds : turns) >= duration.value;
}

function expire(actors: (Actor | null)[], isDue: (effect: ActiveEffect) => boolean): void {
  if (!game.user.isActiveGM) return;
  for (const effect of [...new Set(actors)].flatMap((actor) => actor?.effects.filter(isDue) ?? [])) {
    void (CONFIG.ActiveEffect.expiryAction === "delete"
      ? effect.delete()
      : effect.update({ "duration.expired": true }));
  }
}

export function watchEffectExpiry(): void {
  Hooks.on("updateWorldTime", () => {
    const tokenActors = game.scenes.contents.flatMap((scene) => scene.tokens.map((token) => token.actor));
    expire([...game.actors.values(), ...tokenActors], (effect) => !effect.target.inCombat && hasRunOut(effect));
  });
  Hooks.on("combatTurnChange", (combat: Combat, previous: Data, current: Data) => {
    expire(
      combat.turns.map(({ actor }) => actor),
      (effect) => {
        const { expiry } = effect.duration;
        const acting = expiry === "turnEnd" ? previous.combatantId : current.combatantId;
        const moment = expiry?.startsWith("turn")
          ? acting === (effect.start?.combatant ?? acting)
          : !expiry || previous.round !== current.round;
        return moment && hasRunOut(effect, combat);
      },
    );
  });
}
