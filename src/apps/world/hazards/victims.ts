import { modeNamed, selectedMode } from "../../../foundry/visibility";
import { isParty } from "../../../referee/actors";
import { rehearse, start } from "../../../referee/requests";
import { snapshotStage } from "../../../referee/snapshot";
import { type Creature, isDead } from "../../../rules/creature";
import type { Action } from "../../../rules/engine/action";
import { findAll } from "../../../rules/engine/find";
import { Refusal } from "../../../rules/text";
import { word } from "../../../words";
import { Prompt } from "../../dialogs/prompt";
import { modeField } from "../../dialogs/situation";
import { type Entries, type Field, field, optionsByName } from "../../form";
import { playerCharacters, selected, targeted } from "../../targets";

/** Each lot of creatures that the GM may mean, the likeliest first. */
export function groupsAtHand(fits = (_creature: Creature) => true): { label: string; creatures: Creature[] }[] {
  const stage = snapshotStage();
  const actors: unknown[] = game.actors.contents;
  const groups = [
    { label: word("hazard.group.targeted"), ids: targeted() },
    { label: word("hazard.group.selected"), ids: selected() },
    ...actors.filter(isParty).map(({ name, system }) => ({ label: name, ids: system.members ?? [] })),
    { label: word("hazard.group.characters"), ids: playerCharacters() },
    { label: word("hazard.group.fighters"), ids: stage.fighters() },
  ]
    .map(({ label, ids }) => ({ label, creatures: findAll(stage, [...new Set(ids)]).filter(fits) }))
    .filter(({ creatures }) => creatures.length > 0);
  if (groups.length === 0) throw new Refusal("noVictims");
  return groups;
}

interface Affliction {
  title: string;
  fields(entries: Entries | undefined, victims: Creature[]): Field[];
  order(entries: Entries, targets: string[]): { action: Action; input: object };
  preview?(entries: Entries, victims: Creature[]): string[];
}

/** Asks whom something befalls and on what terms, and starts its card. The victims press their own buttons. */
export async function afflict({ title, fields, order, preview }: Affliction) {
  const groups = groupsAtHand((creature) => !isDead(creature));
  const chosen = (entries?: Entries) => {
    const index = Number(entries?.text("group") ?? 0);
    const [name, all] = [`victims${index}`, groups[index]?.creatures ?? []];
    const isDrawn = entries !== undefined && entries.offered(name).length > 0;
    return { name, all, victims: isDrawn ? all.filter(({ id }) => entries.all(name).includes(id)) : all };
  };
  const idsOf = (creatures: Creature[]) => creatures.map(({ id }) => id);
  const answer = await Prompt.ask({
    title,
    submit: word("choice.apply"),
    sections(entries) {
      const { name, all, victims } = chosen(entries);
      const options = groups.map(({ label }, value) => ({ value, label }));
      return [
        {
          fields: [
            field("select", "group", "victimGroup", 0, { options }),
            modeField(selectedMode()),
            field("chips", name, "victims", idsOf(all), { options: optionsByName(all) }),
          ],
        },
        { fields: fields(entries, victims) },
      ];
    },
    preview: (entries) => preview?.(entries, chosen(entries).victims) ?? [],
    async read(entries) {
      const { action, input } = order(entries, idsOf(chosen(entries).victims));
      await rehearse(action, input);
      return { action, input, mode: modeNamed(entries.text("mode")) };
    },
  });
  return answer && start(answer.action, answer.input, { mode: answer.mode, presses: "none" });
}
