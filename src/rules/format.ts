/** The shape of stored data. Raise it whenever the last release would misread or drop something that this one stores. */
export const FORMAT_VERSION = 1;

type Stored = { system?: { formatVersion?: unknown }; items?: unknown; delta?: Stored; tokens?: unknown } | null;

const some = (list: unknown, test: (source?: Stored) => boolean) => Array.isArray(list) && list.some(test);

const isAhead = (source?: Stored) => Number(source?.system?.formatVersion) > FORMAT_VERSION;
const withItems = (actor?: Stored) => isAhead(actor) || some(actor?.items, isAhead);
const withActor = (token?: Stored) => withItems(token?.delta);

/** Whether a newer release wrote this document's data, or that of an item or an unlinked token within it. */
export function isNewer(data: unknown): boolean {
  const source = data as Stored | undefined;
  return withItems(source) || withActor(source) || some(source?.tokens, withActor);
}
