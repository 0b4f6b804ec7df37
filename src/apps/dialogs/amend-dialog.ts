import { type CardMessage, cardOf, speaksFor } from "../../referee/cards";
import { amend } from "../../referee/requests";
import { rolledAttack } from "../../rules/core/amend";
import { type Attack, adjustmentsSchema, COVERS } from "../../rules/core/attack";
import { parseFormula } from "../../rules/dice/formula";
import { parseInput } from "../../rules/engine/action";
import { DAMAGE_TYPES } from "../../rules/vocabulary";
import { say, word } from "../../words";
import { type Entries, field, options } from "../form";
import { Prompt } from "./prompt";
import { readSituation, situationFields } from "./situation";

const owns = (actor: string) => speaksFor(game.user, actor);

export function mayAmend(message: CardMessage): boolean {
  const attack = rolledAttack(cardOf(message))?.input;
  return Boolean(attack && (owns(attack.actor) || attack.aims.some(({ target }) => owns(target))));
}

function attackerFields({ adjustments: { situation, damage, damageType } }: Attack) {
  const types = [{ value: "", label: word("field.weaponsType") }, ...options(DAMAGE_TYPES, "damageType")];
  return [
    ...situationFields(situation, "attack"),
    field("text", "damage", "extraDamage", damage, { placeholder: "2d6" }),
    field("select", "damageType", "damageType", damageType ?? "", { options: types }),
  ];
}

function readAdjustments({ actor, adjustments }: Attack, entries: Entries) {
  parseFormula(entries.text("damage"));
  const own = owns(actor) && {
    situation: readSituation(entries),
    damage: entries.text("damage"),
    damageType: entries.text("damageType") || undefined,
  };
  const targets = adjustments.targets.map(({ cover, ac }, index) => ({
    cover: entries.text(`cover${index}`) || cover,
    ac: entries.has(`ac${index}`) ? (entries.number(`ac${index}`, "acChange", { min: -30, max: 30 }) ?? 0) : ac,
  }));
  return parseInput(adjustmentsSchema, { ...adjustments, ...own, targets });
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
    sections: [...targets, { legend: word("roll.attack"), fields: owns(attack.actor) ? attackerFields(attack) : [] }],
    preview: () => [word("card.amendHint")],
    read: (entries) => readAdjustments(attack, entries),
  });
  if (adjustments) await amend(message, adjustments);
}
