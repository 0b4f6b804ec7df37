import { withMap } from "../../foundry/scenes";
import { STARTER_MAP, SYSTEM_ID } from "../../icons";
import { t } from "../../rules/text";
import { notify } from "../../words";

export async function starterAdventure() {
  const adventures = await game.packs.get(`${SYSTEM_ID}.starter`)?.getDocuments();
  return adventures?.[0] as Adventure.Implementation | undefined;
}

/** Resolves to its journal in the world. */
export async function importStarter() {
  const adventure = await starterAdventure();
  await adventure?.import();
  return game.journal.get(adventure?.toObject().journal[0]?._id ?? "");
}

/** A second import brings back what was deleted and overwrites nothing. A fight that is over stays over. */
export function whatIsMissing({ toCreate }: Adventure.ImportData): Adventure.ImportData {
  const { Scene: scenes, Combat: combats, ...others } = toCreate as typeof toCreate & { Combat?: object[] };
  // Foundry creates them in this order, and a combat's rows look for their tokens as they arrive.
  const missing = {
    ...others,
    ...(scenes && { Scene: scenes.map((scene) => withMap(scene, STARTER_MAP)) }),
    ...(scenes && combats && { Combat: combats }),
  };
  return { toCreate: missing, toUpdate: {}, documentCount: Object.values(missing).flat().length };
}

/** The scene is shown to everybody only in a world that had no actors of its own. */
export async function afterImport({ Actor: actors, Scene: scenes }: Adventure.ImportResult["created"]): Promise<void> {
  if (actors?.length === game.actors.size) await scenes?.[0]?.activate();
  notify(t(scenes ? "welcome.imported" : "welcome.kept"), "info");
}
