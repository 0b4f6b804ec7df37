import { type CreatureActor, isCreature } from "../../referee/actors";
import { Refusal } from "../../rules/text";
import { word } from "../../words";
import { Prompt } from "../dialogs/prompt";
import { field } from "../form";

/** The user's creatures on this scene, and those of the sidebar. Of a GM's sidebar, only the characters count. */
function everyOwn(): unknown[] {
  const placed = game.scenes.current?.tokens.map(({ actor }) => actor) ?? [];
  const unplaced = game.actors.filter(({ id }) => !placed.some((actor) => actor?.id === id));
  return [...placed, ...unplaced.filter(({ type }) => !game.user.isGM || type === "character")];
}

interface Wanted {
  title: string;
  admits?: (actor: CreatureActor) => boolean;
  /** Thrown when there is nobody. */
  lack?: Refusal;
  several?: boolean;
}

/**
 * Who does something that was not started from a sheet: the selected tokens, else the user's character, else any of
 * the user's creatures. Where that leaves a choice, the user is asked.
 */
export async function performers({ title, admits = () => true, lack, several }: Wanted): Promise<CreatureActor[]> {
  const fit = (actors: unknown[]) =>
    [...new Set(actors)].filter(isCreature).filter((each) => each.isOwner && admits(each));
  const selected = fit(canvas.tokens?.controlled.map(({ actor }) => actor) ?? []);
  if (selected.length === 1 || (several && selected.length > 1)) return selected;
  const actors = [selected, fit([game.user.character]), fit(everyOwn())].find(({ length }) => length > 0);
  if (!actors) throw lack ?? new Refusal("nobodyToRoll");
  // A GM owns everybody, and must not act for a player's character by accident.
  if (actors.length === 1 && (!game.user.isGM || actors[0] === game.user.character)) return actors;

  const options = actors.map(({ uuid, token, name }) => ({ value: uuid, label: token?.name ?? name }));
  const chosen = await Prompt.ask({
    title,
    submit: word("link.continue"),
    sections: [{ fields: [field(several ? "chips" : "select", "who", "performer", [], { options, wide: true })] }],
    read(entries) {
      const ticked = actors.filter(({ uuid }) => entries.all("who").includes(uuid));
      if (ticked.length === 0) throw new Refusal("nobodyChosen");
      return ticked;
    },
  });
  return chosen ?? [];
}
