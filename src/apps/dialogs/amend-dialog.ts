import { type CardMessage, cardOf, speaksFor } from "../../referee/cards";
import { amend } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { rolledAttack } from "../../rules/core/amend";
import { type Attack, adjustmentsSchema, checkAdjustments } from "../../rules/core/attack-roll";
import { COVERS } from "../../rules/core/cover";
import { parseInput } from "../../rules/engine/action";
import { DAMAGE_TYPES } from "../../rules/vocabulary";
import { say, word } from "../../words";
import { type Entries, field, options } from "../form";
import { Prompt } from "./prompt";
import { readSituation, situationSections } from "./situation";

const owns = (actor: string) => speaksFor(game.user, actor);

export function mayAmend(message: CardMessage): boolean {
  const attack = rolledAttack(cardOf(message))?.input;
  return Boolean(attack && (owns(attack.actor) || attack.aims.some(({ target }) => owns(target))));
}

function attackerSections({ adjustments: { situation, damage, damageType, dominance } }: Attack) {
  const types = [{ value: "", label: word("field.weaponsType") }, ...options(DAMAGE_TYPES, "damageType")];
  const holders = [
    { value: "", label: word("field.asRolled") },
    ...options(["attacker", "defender", "nobody"], "dominanceCall"),
  ];
  const more = [
    field("select", "dominance", "dominance", dominance ?? "", { options: holders }),
    field("text", "damage", "extraDamage", damage, { placeholder: "2d6" }),
    field("select", "damageType", "damageType", damageType ?? "", { options: types }),
  ];
  return situationSections(situation, "attack", { more });
}

function readAdjustments({ actor, adjustments }: Attack, entries: Entries) {
  const own = owns(actor) && {
    situation: { ...readSituation(entries), flip: adjustments.situation.flip },
    dominance: entries.text("dominance") || undefined,
    damage: entries.text("damage"),
    damageType: entries.text("damageType") || undefined,
  };
  const targets = adjustments.targets.map(({ cover, ac }, index) => ({
    cover: entries.text(`cover${index}`) || cover,
    ac: entries.has(`ac${index}`) ? (entries.number(`ac${index}`, "acChange", { min: -30, max: 30 }) ?? 0) : ac,
  }));
  const amended = parseInput(adjustmentsSchema, { ...adjustments, ...own, targets });
  const attacker = snapshotStage().find(actor);
  if (attacker) checkAdjustments(amended, attacker);
  return amended;
}

export async function askAmendment(message: CardMessage): Promise<void> {
  const attack = rolledAttack(cardOf(message))?.input;
  if (!attack) return;
  const targets = attack.aims.map(({ target }, index) => {
    const { cover, ac } = attack.adjustments.targets[index] ?? {};
    const fields = [
      ...(owns(target) || owns(attack.actor)
        ? [field("select", `cover${index}`, "cover", cover, { options: options(COVERS, "cover") })]
        : []),
      ...(owns(target) ? [field("number", `ac${index}`, "acChange", ac)] : []),
    ];
    return { legend: message.system.cast.find(({ id }) => id === target)?.name, fields };
  });
  const adjustments = await Prompt.ask({
    title: word("card.amendTitle", { title: say(message.system.heading.title) }),
    submit: word("card.amend"),
    sections: [...targets, ...(owns(attack.actor) ? attackerSections(attack) : [])],
    preview: () => [word("card.amendHint")],
    read: (entries) => readAdjustments(attack, entries),
  });
  if (adjustments) await amend(message, adjustments);
}
