import { SYSTEM_ID } from "../icons";
import { FORMAT_VERSION, isNewer } from "../rules/format";
import { t } from "../rules/text";
import { notify, word } from "../words";

/** Keeps this release from writing over what a newer one stored. */

let isLocked = false;

export const isNewerWorld = () => isLocked;

const recordedFormat = () => game.settings.get(SYSTEM_ID, "formatVersion");

/** The world's own version also speaks for our settings and flags. */
export async function recordFormat(): Promise<void> {
  if (recordedFormat() < FORMAT_VERSION) await game.settings.set(SYSTEM_ID, "formatVersion", FORMAT_VERSION);
}

/** Reads the data as the server sent it, since a document that our models reject is in no collection. */
function holdsNewerDocument(): boolean {
  const { actors = [], items = [], messages = [], scenes = [] } = game.data;
  return [actors, items, messages, scenes].some((sources) => sources.some(isNewer));
}

/** One notice for a whole batch. */
const refuse = foundry.utils.debounce((cause: string) => notify(t(`refusal.${cause}`)), 0);

/** Whether data may be written. If not, the user is told why. */
export function admits(...sources: unknown[]): boolean {
  if (!isLocked && !sources.some(isNewer)) return true;
  refuse(isLocked ? "newerWorld" : "importNewer");
  return false;
}

type Written = { _source?: unknown; type?: string; key?: string; render?: () => void };

const always = () => true;
const GUARDED: Record<string, (document: Written) => unknown> = {
  Actor: always,
  Item: always,
  ActiveEffect: always,
  Scene: always,
  Token: always,
  Combat: always,
  Combatant: always,
  ChatMessage: ({ type }) => type !== "base",
  Setting: ({ key }) => key?.startsWith(`${SYSTEM_ID}.`),
};

/** Call before anything else listens, so that no other hook acts on a write that is then refused. */
export function registerFormatGuard(): void {
  game.settings.register(SYSTEM_ID, "formatVersion", { scope: "world", config: false, type: Number, default: 0 });
  isLocked = recordedFormat() > FORMAT_VERSION || holdsNewerDocument();

  for (const [name, isOurs] of Object.entries(GUARDED)) {
    const guard = (document: Written, changes: unknown) => {
      if (!isOurs(document) || admits(document._source, changes)) return true;
      // An open sheet still shows what was typed.
      document.render?.();
      return false;
    };
    for (const operation of isLocked ? ["Create", "Update", "Delete"] : ["Create", "Update"])
      Hooks.on(`pre${operation}${name}` as "preUpdateActor", guard);
  }
  if (isLocked)
    Hooks.once(
      "ready",
      () => void ui.notifications.error(word("format.newerWorld"), { permanent: true, console: false }),
    );
}
