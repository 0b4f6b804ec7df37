import { modeNamed } from "../../foundry/visibility";
import { type CreatureActor, currentRoster, isCreature } from "../../referee/actors";
import { start } from "../../referee/requests";
import { snapshotStage, viewedStage } from "../../referee/snapshot";
import { conditionThat } from "../../rules/core/conditions";
import type { tendDying } from "../../rules/core/dying";
import type { Creature } from "../../rules/creature";
import { gatherModifiers } from "../../rules/dice/d20";
import { findAll } from "../../rules/engine/find";
import { Refusal } from "../../rules/text";
import { word } from "../../words";
import { field, optionsByName } from "../form";
import { byMedicine } from "./care-choice";
import { Prompt } from "./prompt";
import { describeRoll, modeFrom, type RollOptions, readSituation, situationFrom, situationSections } from "./situation";

/** The user's creatures that could help, the likeliest first: the one whose turn it is, then those selected. */
export function healersFor(patient: CreatureActor): Creature[] {
  const stage = viewedStage();
  const candidates = [
    game.combat?.started && game.combat.combatant?.actor?.type === patient.type && game.combat.combatant.actor,
    ...(canvas.tokens?.controlled ?? []).map(({ actor }) => actor),
    game.user.character,
    patient,
    ...game.actors.filter(({ type }) => type === "character"),
    ...[...currentRoster().values()].map(({ actor }) => actor),
  ];
  const owned = candidates.flatMap((actor) => (isCreature(actor) && actor.isOwner ? actor.uuid : []));
  return findAll(stage, [...new Set(owned)]).filter((healer) => !conditionThat(healer, "incapacitates"));
}

/** A Medicine check by one of the user's creatures on any patient. */
export async function treat(action: typeof tendDying, patient: CreatureActor, options: RollOptions, dc?: number) {
  const healers = byMedicine(healersFor(patient));
  const [likeliest] = healers;
  if (!likeliest) throw new Refusal("noHealer");
  const stage = snapshotStage();
  const given = { actor: likeliest.id, situation: situationFrom(options), mode: modeFrom(options) };
  const answer = options.skipDialog
    ? given
    : await Prompt.ask({
        title: `${stage.find(patient.uuid)?.name}: ${word(`action.${action.kind}`)}`,
        submit: word("action.roll"),
        sections: [
          {
            fields: [
              field("select", "healer", "healer", given.actor, {
                options: optionsByName(healers),
                wide: true,
              }),
            ],
          },
          ...situationSections(given.situation, "test", { mode: given.mode }),
        ],
        preview(entries) {
          const creature = healers.find(({ id }) => id === entries.text("healer")) ?? likeliest;
          const roll = describeRoll(
            creature,
            gatherModifiers({ kind: "check", creature, ability: "wis", skill: "med" }, stage.rules),
            readSituation(entries),
          );
          return dc ? [word("roll.against", { test: word("skill.med"), dc }), ...roll] : roll;
        },
        read: (entries) => ({
          actor: entries.text("healer"),
          situation: readSituation(entries),
          mode: modeNamed(entries.text("mode")),
        }),
      });
  if (answer)
    await start(
      action,
      { actor: answer.actor, patient: patient.uuid, situation: answer.situation },
      { mode: answer.mode },
    );
}
