import { rollTest } from "../core/check";
import { type Creature, condition, has } from "../creature";
import { succeeds } from "../dice/margin";
import type { Play, Procedure } from "../engine/play";
import { t } from "../text";

const BASE_DC = 5;

/** The GM's button under the blow that fells a horde. */
export const offerSurvivors: Procedure<{ actor: string; damage: number }> = {
  kind: "offerSurvivors",
  run(play, { actor, damage }) {
    const horde = play.creature(actor);
    if (horde.system.attributes.hp.value > 0 || has(horde, "routed")) return;
    const options = [{ id: "roll", label: t("crowd.rollSurvivors"), hint: t("crowd.survivorsHint") }];
    if (play.choose({ key: "survivors", actor: null, label: horde.name, options, optional: true }))
      play.next(rollSurvivors, { actor, dc: BASE_DC + damage });
  },
};

/** Each survivor is a mark on the horde, and the world is made to match those marks. */
export const rollSurvivors: Procedure<{ actor: string; dc: number }> = {
  kind: "rollSurvivors",
  run(play, { actor, dc }) {
    const horde = play.creature(actor);
    const test = t("roll.save", { ability: t("ability.con") });
    const roll = rollTest(play, { kind: "save", creature: horde, ability: "con" }, { label: test, press: false });
    const saved = succeeds(roll, dc);
    play.log?.say(horde, t(saved ? "test.success" : "test.failure", { test, dc }), undefined, {
      total: roll.total,
      sum: roll.sum(),
      veiled: test,
    });
    play.addCondition(horde, "routed", "slain");
    if (!saved) return play.log?.say(horde, t("crowd.noSurvivors"));
    const label = t("crowd.survivors");
    const count = play.rollTotal({ key: "survivors", actor, label, count: 1, faces: 4 });
    for (let made = 0; made < count; made++) play.addCondition(horde, "survivor", "slain");
    play.log?.say(horde, label, "warning", { total: count });
  },
};

/** A survivor bears its horde's mark under the same id. What it does or suffers then stands in the way of undoing it. */
export function tieToHorde(play: Play, creature: Creature): void {
  const entry = play.log && condition(creature, "survived");
  if (entry) play.use(entry);
}
