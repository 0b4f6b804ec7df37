/** Applies one write to a world: all of it, or none of it. */
import { applyDocumentChanges, embeddedIn, overlay, WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import { deepClone, expandObject, isPlainObject, randomID } from "../common/objects.ts";
import { isAllowed, ownershipLevel } from "../common/permissions.ts";
import type { Data, WorldData, Write, Written } from "../common/types.ts";
import { checkEmbedded, checkSources } from "./world-file.ts";

/** A document, found by UUID. Reading never alters the world; `edit` gives the stored object to change. */
interface Place {
  name: string;
  source: Data;
  edit(): Data;
  ownership?: Data;
  /** Set on a synthetic actor and everything inside it. */
  token?: Data;
}

interface Shelf {
  find(id: string): Place | undefined;
  add(source: Data): void;
  remove(id: string): void;
}

const byId = (list: Data[] | undefined, id: unknown) => list?.find((entry) => entry._id === id);
const without = (list: Data[] | undefined, id: string) => (list ?? []).filter((entry) => entry._id !== id);

function ownershipOf(world: WorldData, name: string, source: Data, parent?: Place): Data | undefined {
  if (name === "ChatMessage") return { [source.author]: 3 };
  if (name === "Macro") return { ...source.ownership, [source.author]: 3 };
  if (name === "User") return { [source._id]: 3 };
  if (name === "Token" || name === "Combatant") {
    const token = name === "Token" ? source : byId(byId(world.scenes, source.sceneId)?.tokens, source.tokenId);
    const actor = byId(world.actors, token?.actorId ?? source.actorId);
    return { ...actor?.ownership, ...(token?.actorLink ? {} : token?.delta?.ownership) };
  }
  return parent ? parent.ownership : source.ownership;
}

/** A synthetic actor's item or effect is the base actor's until first changed; then the delta holds a whole copy. */
function deltaShelf(actor: Place, name: string, key: string): Shelf {
  const put = (entry: Data) => {
    const delta = actor.edit();
    delta[key] ??= [];
    const index = delta[key].findIndex((held: Data) => held._id === entry._id);
    delta[key].splice(index < 0 ? delta[key].length : index, 1, entry);
    return entry;
  };
  return {
    find(id) {
      const source = byId(overlay(actor.source[key], actor.token?.delta?.[key]), id);
      return source && { ...actor, name, source, edit: () => byId(actor.edit()[key], id) ?? put(deepClone(source)) };
    },
    add: put,
    remove(id) {
      if (byId(actor.source[key], id)) put({ _id: id, _tombstone: true });
      else actor.edit()[key] = without(actor.edit()[key], id);
    },
  };
}

function syntheticActor(world: WorldData, { source: token, ownership }: Place, id: string): Place | undefined {
  const source = token.actorId === id && !token.actorLink ? byId(world.actors, id) : undefined;
  const edit = () => {
    token.delta ??= {};
    return token.delta;
  };
  return source && { name: "Actor", source, ownership, token, edit };
}

function shelfOf(world: WorldData, parent: Place | undefined, name: string): Shelf {
  if (parent?.name === "Token" && name === "Actor") {
    const refuse = () => {
      throw new Error("A token's actor can only be updated.");
    };
    return { find: (id) => syntheticActor(world, parent, id), add: refuse, remove: refuse };
  }
  const key = (parent ? embeddedIn(parent.name) : WORLD_COLLECTIONS)[name];
  if (typeof key !== "string") throw new Error(`${name} is not a document of ${parent?.name ?? "the world"}.`);
  if (parent?.token && parent.name === "Actor") return deltaShelf(parent, name, key);
  const holder = (): Data => parent?.edit() ?? world;
  return {
    find(id) {
      const source = byId(((parent?.source ?? world) as Data)[key], id);
      if (!source) return undefined;
      const ownership = ownershipOf(world, name, source, parent);
      return { name, source, ownership, token: parent?.token, edit: () => byId(holder()[key], id) as Data };
    },
    add(source) {
      holder()[key] ??= [];
      holder()[key].push(source);
    },
    remove(id) {
      holder()[key] = without(holder()[key], id);
    },
  };
}

function locate(world: WorldData, uuid: string): Place | undefined {
  const parts = uuid.split(".");
  let place: Place | undefined;
  while (parts.length) {
    const [name = "", id = ""] = parts.splice(0, 2);
    place = shelfOf(world, place, name).find(id);
    if (!place) throw new Error(`${uuid} does not exist.`);
  }
  return place;
}

export function applyWrite(world: WorldData, user: Data, write: Write): Written {
  const { action, documentName } = write;
  if (!["create", "update", "delete"].includes(action)) throw new Error(`"${action}" is not a write.`);
  // Clients expand dotted keys when they read, so permissions must be checked on the expanded form.
  const data: Data[] = expandObject(write.data);
  if (!Array.isArray(data) || !data.every(isPlainObject)) throw new Error("A write needs a list of objects.");
  const parent = write.parent ? locate(world, write.parent) : undefined;
  const shelf = shelfOf(world, parent, documentName);

  if (action === "create") checkSources(documentName, data, documentName);
  for (const entry of data) {
    for (const key of ["_stats", "==_stats", "-=_stats", "==_id", "-=_id"]) delete entry[key];
    entry._id ??= randomID();
    const existing = shelf.find(entry._id);
    if (action === "create" && existing) throw new Error(`The ${documentName} id "${entry._id}" already exists.`);
    if (action !== "create" && !existing) throw new Error(`${documentName} "${entry._id}" does not exist.`);
    if (action === "update") checkEmbedded(documentName, entry, documentName);
    if (action === "create" && documentName === "ChatMessage") entry.author ??= user._id;
    const owns =
      ownershipLevel(existing ? existing.ownership : ownershipOf(world, documentName, entry, parent), user) >= 3;
    if (!isAllowed({ user, action, documentName, owns, embedded: !!parent, changes: entry })) {
      const inside = write.parent ? ` in ${write.parent}` : "";
      throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${entry._id}]${inside}`);
    }
  }

  const now = Date.now();
  let token = parent?.token;
  for (const entry of data) {
    const _stats = { modifiedTime: now, lastModifiedBy: user._id };
    if (action === "delete") shelf.remove(entry._id);
    else if (action === "create") {
      entry._stats = { ..._stats, createdTime: now };
      if (!parent && isPlainObject(entry.ownership)) entry.ownership[user._id] = 3;
      shelf.add(deepClone(entry));
    } else {
      const place = shelf.find(entry._id) as Place;
      token = place.token;
      entry._stats = _stats;
      if (token && documentName === "Actor") adoptChangedChildren(world, place, entry);
      applyDocumentChanges(documentName, place.edit(), entry);
    }
  }

  const options: Data = { ...write.options, modifiedTime: now };
  // A change to the order carries the turn that keeps the same combatant acting.
  if (parent?.name === "Combat") {
    if (Number.isInteger(options.combatTurn)) parent.edit().turn = options.combatTurn;
    if (Number.isInteger(options.combatRound)) parent.edit().round = options.combatRound;
  }
  return { action, documentName, parent: write.parent, data, options, userId: user._id, delta: token?.delta };
}

/** An actor update may carry partial items; the delta needs its whole copy of each before they merge. */
function adoptChangedChildren(world: WorldData, actor: Place, changes: Data): void {
  for (const [name, key] of Object.entries(embeddedIn("Actor"))) {
    for (const child of changes[key] ?? []) shelfOf(world, actor, name).find(child._id)?.edit();
  }
}
