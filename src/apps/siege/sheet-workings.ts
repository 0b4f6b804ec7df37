import { type CreatureActor, findActor, viewOf } from "../../referee/actors";
import { start } from "../../referee/requests";
import type { ObjectData } from "../../rules/siege/data";
import { crewSiege, loadSiege } from "../../rules/siege/loading";
import { ordinarySize } from "../../rules/siege/sources";
import { artilleryOf, type Posting } from "../../rules/siege/station";
import { structureHitPoints } from "../../rules/siege/tables";
import { Refusal } from "../../rules/text";
import { askDamage } from "../dialogs/damage-dialog";
import { optionsFrom } from "../dialogs/situation";
import { objectKinds } from "../rule-views";
import { type Control, readControl } from "../sheets/editing";
import { saveHitPoints } from "../sheets/hit-points";
import { askAim, askPush } from "./crew-dialogs";
import { askFire } from "./fire-dialog";

export { objectContext } from "./sheet-context";

const artilleryItem = (actor: CreatureActor) => actor.items.get(artilleryOf(viewOf(actor))?._id ?? "");

/** The players of a character that the weapon's owner posts to it may then open its sheet. */
async function join(weapon: CreatureActor, posting: Posting): Promise<void> {
  await start(crewSiege, { ...posting, joins: true });
  const member = findActor(posting.actor);
  const strangers = game.users.filter(
    (user) => Boolean(member?.testUserPermission(user, "OWNER")) && !weapon.testUserPermission(user, "OBSERVER"),
  );
  if (!game.user.isGM || strangers.length === 0) return;
  const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = Object.fromEntries(strangers.map(({ id }) => [id, OBSERVER]));
  await (weapon.token?.baseActor ?? weapon).update({ ownership });
}

/** A key that names no button is the crew member to take off. */
export function press(key: string, { actor, worker, event }: { actor: CreatureActor; worker: string; event: Event }) {
  if (key === "damage") return askDamage([actor.uuid]);
  const item = artilleryItem(actor);
  if (key === "edit") return item?.sheet?.render(true);
  if (!worker) throw new Refusal("siegeNobody");
  const posting = { actor: worker, weapon: actor.uuid, item: item?.id ?? undefined };
  const buttons: Record<string, () => unknown> = {
    join: () => join(actor, posting),
    load: () => start(loadSiege, posting),
    loadFully: () => start(loadSiege, { ...posting, fully: true }),
    aim: () => askAim(posting, optionsFrom(event)),
    push: () => askPush(posting),
    fire: () => askFire(posting, optionsFrom(event)),
  };
  return buttons[key] ? buttons[key]() : start(crewSiege, { ...posting, actor: key, joins: false });
}

export async function train(worker: string, siegeProficient: boolean): Promise<void> {
  await findActor(worker)?.update({ system: { siegeProficient } });
}

/** Damage already done stays done, and nothing is mended or wrecked by a new maximum. */
function withMaximum({ system }: CreatureActor, max: number) {
  const { hp } = system.attributes;
  return {
    "system.attributes.hp.max": max,
    "system.attributes.hp.value": hp.value && Math.max(1, max - hp.max + hp.value),
  };
}

async function knockOn(actor: CreatureActor, path: string, value: unknown): Promise<object> {
  if (path === "system.attributes.hp.max") return withMaximum(actor, Number(value));
  const own = (await objectKinds()).map((kind) => kind.knockOn(actor, path, value)).find(Boolean);
  if (own) return own;
  const name = path.replace("system.object.", "");
  const { size, material, thickness }: ObjectData["object"] = { ...actor.system.object, [name]: value };
  if (name === "size") return { "system.traits.size": ordinarySize(size) };
  return ["material", "thickness", "substance"].includes(name)
    ? withMaximum(actor, structureHitPoints(material, thickness))
    : {};
}

export async function saveField(actor: CreatureActor, control: Control): Promise<unknown> {
  const path = control.name;
  const item = control.closest("[data-artillery]") && artilleryItem(actor);
  if (item) return item.update({ [path]: readControl(item, path, control) });
  if (path === "system.attributes.hp.value") return saveHitPoints(actor, control);
  const value = readControl(actor, path, control);
  return actor.update({ [path]: value, ...(await knockOn(actor, path, value)) });
}
