import { loadCatalog } from "../../foundry/catalog";
import { convertExport, readExport } from "../../import";
import { refuseIfLarge } from "../../import/limits";
import { ITEM_MODELS } from "../../models/item-models";
import type { Catalog } from "../../rules/catalog";
import type { ItemType } from "../../rules/items";
import { Refusal, t } from "../../rules/text";
import { notify, orNotice, say } from "../../words";
import { fitToModels } from "./fit-to-models";
import { type Arrival, ReportWindow, type Turned } from "./report-window";

const NOTES = "system.details.notes";

function refuseUnlessAllowed(): true {
  if (!Actor.canUserCreate(game.user)) throw new Refusal("importForbidden");
  return true;
}

const wholeCatalog = () => loadCatalog(Object.keys(ITEM_MODELS) as ItemType[]);

async function create(text: string, catalog: () => Promise<Catalog>): Promise<Arrival> {
  const file = readExport(text);
  const imported = convertExport(file, await catalog(), say);
  const data = fitToModels(imported);
  const { report } = imported;
  if (!file.isOurs || report.under("check").length > 0) {
    const notes = foundry.utils.getProperty(data, NOTES) ?? "";
    foundry.utils.setProperty(data, NOTES, `${notes}\n\n${report.toText(say)}`.trim());
  }
  const actor = await Actor.implementation.create(data as Actor.CreateData).catch(({ message }: Error) => {
    throw new Refusal("importFailed", { cause: message });
  });
  if (!actor) throw new Refusal("importStopped");
  return { actor: actor as unknown as Actor.Implementation, report };
}

/** Resolves to the new actor, or shows why there is none and resolves to null. */
export function importActor(text: string): Promise<Actor.Implementation | null> {
  return orNotice(async () => {
    refuseUnlessAllowed();
    const arrival = await create(text, wholeCatalog);
    await new ReportWindow([arrival], []).render({ force: true });
    return arrival.actor;
  });
}

/** A file that is refused does not stop the others. */
export async function importFiles(files: File[]): Promise<void> {
  if (!(await orNotice(refuseUnlessAllowed))) return;
  const arrivals: Arrival[] = [];
  const turned: Turned[] = [];
  let catalog: Promise<Catalog> | undefined;
  for (const file of files) {
    try {
      refuseIfLarge(file.size);
      arrivals.push(await create(await file.text(), () => (catalog ??= wholeCatalog())));
    } catch (error) {
      turned.push({ file: file.name, reason: error instanceof Refusal ? error.reason : (error as Error).message });
    }
  }
  const [only] = turned;
  if (only && files.length === 1) notify(t("import.refusedFile", { ...only }));
  else await new ReportWindow(arrivals, turned).render({ force: true });
}
