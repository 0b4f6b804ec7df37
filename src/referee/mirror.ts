import { activeRules } from "../active-rules";
import { iconShown } from "../foundry/effects";
import { ICONS, iconPath, SYSTEM_ID } from "../icons";
import type { StatusKey } from "../rules/content/conditions";
import { statusesOf } from "../rules/core/conditions";
import { word } from "../words";
import { type CreatureActor, isMirror, viewOf } from "./actors";

function effectFor(status: StatusKey) {
  const flags = { core: { overlay: status === "dead" }, [SYSTEM_ID]: { mirror: true } };
  return { name: word(`status.${status}`), img: iconPath(ICONS[status]), statuses: [status], flags, ...iconShown() };
}

/** Makes an actor's status icons show what its data says. The effects are only a mirror, so this is safe to repeat. */
export async function mirrorStatuses(actor: CreatureActor): Promise<void> {
  const missing = new Set(statusesOf(viewOf(actor), activeRules()) as StatusKey[]);
  const stale = actor.effects.filter(
    (effect) => isMirror(effect) && !missing.delete([...effect.statuses][0] as StatusKey),
  );
  const wanted = [...missing].map(effectFor);

  if (stale.length > 0 && stale.length === wanted.length) {
    // One status giving way to another, such as Dying to Dead, takes one call.
    await actor.updateEmbeddedDocuments(
      "ActiveEffect",
      stale.map(({ id }, index) => ({ _id: id, ...wanted[index] })),
    );
    return;
  }
  if (stale.length > 0)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      stale.flatMap(({ id }) => id ?? []),
    );
  if (wanted.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", wanted);
}
