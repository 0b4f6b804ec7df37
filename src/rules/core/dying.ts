import * as v from "valibot";
import { activeBoons, isPaced } from "../boons/circumstances";
import { partOf } from "../boons/held";
import type { BoonKey } from "../boons/vocabulary";
import { abilityModifier, type Creature, condition, mortalCondition } from "../creature";
import { rollD20 } from "../dice/d20";
import { defineAction, reference } from "../engine/action";
import { findAll } from "../engine/find";
import type { Play, Procedure } from "../engine/play";
import type { Edge } from "../engine/record";
import type { Ruleset } from "../ruleset";
import { type Explained, explained, Refusal, t } from "../text";
import { type Due, dueConditions } from "./clock";
import { cannotBeStabilized, comeBack, DEATH_SAVES, failDeathSaves, isSmothered, noteDying, stabilize } from "./life";
import { STABILIZE_DC, treatmentSchema, tryMedicine } from "./medicine";

export function deathSaveDc(creature: Creature, rules: Ruleset): Explained {
  const constitution = abilityModifier(creature, "con");
  return explained([
    { label: t("part.base"), value: 12 },
    { label: t("part.aid"), value: -creature.system.attributes.death.aid },
    { label: t("ability.con"), value: constitution < 0 ? -constitution : -Math.floor(constitution / 2) },
    ...rules.on.deathSaveDc.flatMap((hook) => hook(creature)),
  ]);
}

/** The natural die must meet the DC, so no bonus counts. What changes the die itself does. */
function luckInDying(creature: Creature): { edges: Edge[]; mustReroll: number } {
  const held = (key: BoonKey) => activeBoons(creature, key, ["save", "death"]).filter((boon) => !isPaced(boon));
  return {
    edges: [
      ...held("advantage").map(({ name }): Edge => ({ label: name, sign: 1 })),
      ...held("disadvantage").map(({ name }): Edge => ({ label: name, sign: -1 })),
    ],
    mustReroll: Math.max(0, ...held("lucky").map((boon) => partOf(creature, boon).value)),
  };
}

function rollDeathSave(play: Play, creature: Creature): void {
  const dc = deathSaveDc(creature, play.rules);
  const label = t("roll.deathSave");
  const luck = play.recall("luck", luckInDying(creature));
  const roll = rollD20(play, { key: "save", actor: creature.id, label, parts: [], ...luck, press: true, retry: true });
  const { natural } = roll;
  if (luck.edges.length + luck.mustReroll > 0) play.log?.explain(creature, roll.sum());
  const rallies = natural === 20 && !isSmothered(creature);
  const holds =
    rallies ||
    (natural > 1 && natural >= dc.total) ||
    play.rules.on.deathSaveFails.some((hook) => hook(play, creature, dc.total - natural));
  const outcome = rallies ? "rallies" : holds ? "holds" : natural === 1 ? "failsTwice" : "fails";
  const sum = { label: t("sum.deathSaveDc"), ...dc };
  const veiled = t(`deathSave.${outcome}`);
  const text = t("roll.against", { test: veiled, dc: dc.total });
  play.log?.say(creature, text, holds ? "good" : "grave", { total: natural, sum, veiled, offer: "dying" });

  if (outcome === "rallies") {
    play.add(creature, "hp", 1, "deathSave");
    comeBack(play, creature, "deathSave");
  } else if (outcome === "holds") {
    const isLast = creature.system.attributes.death.success + 1 >= DEATH_SAVES;
    const hindrance = isLast && cannotBeStabilized(creature);
    if (hindrance) play.log?.say(creature, hindrance, "grave");
    else {
      play.add(creature, "successes", 1, "deathSave");
      noteDying(play, creature);
      if (isLast) stabilize(play, creature);
    }
  } else failDeathSaves(play, creature, outcome === "fails" ? 1 : 2, "deathSave");
}

/** A `quiet` save lapses without a word, as its own card tells what became of the creature. */
type SaveCall = { actor: string; quiet?: boolean };

/** The save that a turn called for. It lapses if the creature is no longer dying when it comes to be rolled. */
export const owedDeathSave: Procedure<SaveCall> = {
  kind: "owedDeathSave",
  consequence: true,
  urgent: true,
  run(play, { actor, quiet }) {
    const creature = play.creature(actor);
    const dying = mortalCondition(creature, "dying");
    if (!dying?.due) return quiet ? undefined : play.log?.say(creature, t("deathSave.lapsed"));
    play.patch(creature, "conditions", dying, { due: false }, "deathSave");
    if (play.rules.vitality.decline) failDeathSaves(play, creature, 1, "turn");
    else rollDeathSave(play, creature);
  },
};

export const callDeathSave: Procedure<SaveCall> = {
  kind: "callDeathSave",
  consequence: true,
  run(play, call) {
    const creature = play.creature(call.actor);
    const dying = mortalCondition(creature, "dying");
    if (!dying) return;
    if (play.rules.vitality.decline) return failDeathSaves(play, creature, 1, "turn");
    play.patch(creature, "conditions", dying, { due: true }, "turn");
    play.next(owedDeathSave, call);
  },
};

/** Outside combat no turn calls for the save, so a person does. */
export const deathSave = defineAction({
  kind: "deathSave",
  askedBy: "owner",
  consequence: true,
  schema: v.object({ actor: reference }),
  title: (_, { rules }) => t(rules.vitality.decline ? "action.decline" : "roll.deathSave"),
  run(play, { actor }) {
    const creature = play.creature(actor);
    if (!mortalCondition(creature, "dying")) throw new Refusal("notDying", { name: creature.name });
    play.next(callDeathSave, { actor });
  },
});

/** Goes on with the rounds after a combat until nobody is dying. The pause between rounds is the time to help. */
export const lastRound: Procedure<{ actors: string[]; round: number }> = {
  kind: "lastRound",
  consequence: true,
  run(play, { actors, round }) {
    const dying = findAll(play.stage, actors).filter((creature) => mortalCondition(creature, "dying"));
    if (dying.length === 0) return;
    if (round > 1) {
      const options = [{ id: "next", label: t("choice.nextRound") }];
      const chosen = play.choose({
        key: "next",
        actor: null,
        label: t("choice.stillDying"),
        options,
        fallback: "next",
      });
      if (chosen !== "next") return;
    }
    // A save left open from the round before is made now, or this round's would replace it.
    for (const [index, { id }] of dying.entries()) {
      if (condition(play.creature(id), "dying")?.due) play.next(owedDeathSave, { actor: id }, index, true);
      play.next(callDeathSave, { actor: id, quiet: true }, index);
    }
    play.next(lastRound, { actors, round: round + 1 });
  },
};

export const tendDying = defineAction({
  kind: "tendDying",
  askedBy: "owner",
  acts: true,
  schema: treatmentSchema,
  title: () => t("action.tendDying"),
  run(play, order) {
    const patient = play.creature(order.patient);
    const dying = mortalCondition(patient, "dying");
    if (!dying) throw new Refusal("notDying", { name: patient.name });
    const why = cannotBeStabilized(patient);
    if (why) throw new Refusal("illegal", { name: play.creature(order.actor).name, what: t("action.tendDying"), why });
    play.use(dying);
    const { decline } = play.rules.vitality;
    if (decline) return decline.tend(play, order);
    const attempt = tryMedicine(play, order, STABILIZE_DC);
    if (!attempt?.success) return;
    const { healer, roll } = attempt;
    if (roll.natural === 20 || roll.isExceptional(STABILIZE_DC)) return stabilize(play, patient);
    const aid = healer.system.skills.med.value > 0 ? 4 : 2;
    play.add(patient, "aid", Math.max(0, aid - patient.system.attributes.death.aid), "medicine");
    const text = t("deathSave.aided", { dc: deathSaveDc(patient, play.rules).total });
    play.log?.say(patient, text, "good", { veiled: t("deathSave.aidedVeiled") });
  },
});

export function stableClock(creature: Creature): Due[] {
  return dueConditions(
    creature,
    (key) => key === "stable",
    (play) => {
      play.add(creature, "hp", 1, "timeUp");
      comeBack(play, creature, "timeUp");
      noteDying(play, creature);
    },
  );
}
