import { SYSTEM_ID } from "../../icons";

/** Opens the rules reference, at a page and a heading if they are given. */
export async function openReference(key?: string, heading?: string) {
  const [journal] = ((await game.packs.get(`${SYSTEM_ID}.reference`)?.getDocuments()) ??
    []) as JournalEntry.Implementation[];
  const pageId = journal?.pages.find((page) => page.getFlag(SYSTEM_ID, "key") === key)?.id;
  const anchor = heading && JournalEntryPage.slugifyHeading(heading);
  const sheet = journal?.sheet as foundry.applications.api.ApplicationV2 | undefined;
  return sheet?.render({ force: true, pageId, anchor } as never);
}
