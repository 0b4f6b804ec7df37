import { mark } from "../core/conditions";
import { type Creature, condition, has } from "../creature";
import type { Play, Procedure } from "../engine/play";
import { t } from "../text";
import { boonsOf, partOf } from "./held";

const FACES = 6;

export const goBerserk: Procedure<{ actor: string; name: string }> = {
  kind: "goBerserk",
  consequence: true,
  run(play, { actor, name }) {
    const creature = play.creature(actor);
    const total = play.rollTotal({ key: "berserk", actor, label: name, count: 1, faces: FACES });
    play.log?.say(creature, t(total === FACES ? "boon.losesControl" : "boon.keepsControl"), undefined, { total });
    if (total === FACES) mark(play, creature, "berserk");
  },
};

export function riskBerserk(play: Play, creature: Creature): void {
  const [boon] = boonsOf(creature, "berserk");
  if (boon && creature.system.attributes.hp.value <= partOf(creature, boon).value && !has(creature, "berserk"))
    play.next(goBerserk, { actor: creature.id, name: boon.name });
}

export function calmIfWhole(play: Play, creature: Creature): void {
  const { value, max } = creature.system.attributes.hp;
  const entry = condition(creature, "berserk");
  if (entry && value >= max) play.expire(creature, entry);
}
