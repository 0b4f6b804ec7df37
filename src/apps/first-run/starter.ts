import { SYSTEM_ID } from "../../icons";
import { t } from "../../rules/text";
import { notify } from "../../words";

/** Resolves to its journal in the world. */
export async function importStarter() {
  const [adventure] = ((await game.packs.get(`${SYSTEM_ID}.starter`)?.getDocuments()) ??
    []) as Adventure.Implementation[];
  await adventure?.import();
  return game.journal.get(adventure?.toObject().journal[0]?._id ?? "");
}

/** The scene is shown to everybody only in a world that had no actors of its own. */
export async function afterImport({ Actor: actors, Scene: scenes }: Adventure.ImportResult["created"]): Promise<void> {
  if (actors?.length === game.actors.size) await scenes?.[0]?.activate();
  notify(t(scenes ? "welcome.imported" : "welcome.kept"), "info");
}
