import { activeRules } from "../../active-rules";
import { itemKey } from "../../rules/catalog";
import { abilityModifier, type Creature } from "../../rules/creature";
import { saveBonus } from "../../rules/figures";
import { type ItemOf, itemsOfType } from "../../rules/items";
import type { Opponent } from "../../rules/opponents/build";
import { BEST_SAVE } from "../../rules/opponents/build";
import { challengeText } from "../../rules/opponents/challenge";
import { reviewOpponent } from "../../rules/opponents/review";
import { usesOf } from "../../rules/powers/limit";
import { t } from "../../rules/text";
import { ABILITIES } from "../../rules/vocabulary";
import { dotted, say, shown, signed, word } from "../../words";
import { describePower } from "../powers/describe";
import { attackRows } from "../sheets/gear-context";

const names = (items: { name: string }[]) => items.map(({ name }) => name).join(", ");

function conditionalOf(creature: Creature, weapon: ItemOf<"weapon">, { concept, budget }: Opponent): string {
  if (budget.conditional === 0) return "";
  if (concept.trigger === "save") return describePower(creature, weapon);
  const dice = weapon.system.boons.at(-1)?.value ?? "";
  return word("opponent.extra", { dice, when: t(`opponent.trigger.${concept.trigger}`) });
}

function featureLine(creature: Creature, item: ItemOf<"feature">) {
  const { power, limit, description } = item.system;
  const uses = limit.pool ? undefined : usesOf(creature, item);
  const text = power.activation === "hit" ? describePower(creature, item) : description;
  return { name: item.name, note: uses && `${uses.max}, ${word(`craft.recovery.${limit.per}`)}`, text };
}

/** The opponent as a stat block, with the table's figure under each of its own. */
export function previewOf(built: Opponent) {
  const { source, challenge, hitPoints, hitDice, toHit, dc, concept } = built;
  const { creature, row, ac, hp, damage, warnings } = reviewOpponent(built, activeRules());
  const features = itemsOfType(creature, "feature");
  const learned = features.filter((item) => [...concept.abilities, BEST_SAVE].includes(itemKey(item)));
  const legendary = features.filter((item) => itemKey(item).startsWith("legendary-"));
  const lines = (items: ItemOf<"feature">[]) => items.map((item) => featureLine(creature, item));
  const rows = attackRows(creature, () => "");
  const attacks = itemsOfType(creature, "weapon").map((weapon) => {
    const attack = rows.find((other) => "id" in other && other.id === weapon._id);
    const figures =
      attack && "toHit" in attack ? [word("power.toHit", { bonus: attack.toHit?.value ?? "" }), attack.damage] : [];
    return {
      name: weapon.name,
      text: dotted([...figures, conditionalOf(creature, weapon, built)]),
    };
  });
  const lists = {
    "sheet.list.armor": names(itemsOfType(creature, "armor")),
    "field.opponent.style": concept.style.map((key) => word(`option.${key}`)).join(", "),
    "opponent.page.abilities": names(learned),
    "field.opponent.spells": names(itemsOfType(creature, "spell").sort((a, b) => a.system.level - b.system.level)),
  };
  return {
    source,
    hitDice,
    challenge: shown(challenge, () => challengeText(source.system.details.cr)),
    figures: [
      { id: "ac", ...shown(ac), usual: row.ac },
      { id: "hp", ...shown(hitPoints, () => String(hp)), usual: row.hp },
      { id: "attack", value: signed(toHit), usual: signed(row.attack) },
      { id: "damage", value: damage, why: word("opponent.budget", { ...built.budget }), usual: row.damage },
      { id: "dc", value: dc, usual: row.dc },
    ].map((figure) => ({ ...figure, label: word(`opponent.figure.${figure.id}`) })),
    scores: ABILITIES.map((key) => ({
      label: word(`abilityShort.${key}`),
      value: creature.system.abilities[key].value,
      modifier: signed(abilityModifier(creature, key)),
      save: shown(saveBonus(creature, key), signed),
    })),
    lists: Object.entries(lists).flatMap(([key, text]) => (text ? { name: word(key), text } : [])),
    groups: [
      {
        title: word("field.attacks"),
        lines: [...attacks, ...lines(features.filter((item) => !learned.includes(item) && !legendary.includes(item)))],
      },
      { title: word("opponent.tier.legendary"), lines: lines(legendary) },
    ].filter((group) => group.lines.length > 0),
    warnings: warnings.map(say),
  };
}
