/** Checks a world file and fills in what it may leave out. */
import { embeddedIn, WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import { isPlainObject, isValidId, randomID } from "../common/objects.ts";
import type { Data, WorldData } from "../common/types.ts";
import { USERS } from "../users.ts";

/** Checks a list of sources and all that is embedded in them, giving an id to any that has none. */
export function checkSources(documentName: string, sources: unknown, where: string): Data[] {
  if (!Array.isArray(sources)) throw new Error(`${where} must be a list.`);
  const seen = new Set<string>();
  for (const [index, source] of sources.entries()) {
    const at = `${where}[${index}]`;
    if (!isPlainObject(source)) throw new Error(`${at} must be an object.`);
    source._id ??= randomID();
    if (!isValidId(source._id)) throw new Error(`${at} has the id "${source._id}"; ids are 16 letters or digits.`);
    if (seen.has(source._id)) throw new Error(`${at} repeats the id "${source._id}".`);
    seen.add(source._id);
    checkEmbedded(documentName, source, at);
  }
  return sources;
}

export function checkEmbedded(documentName: string, source: Data, at: string): void {
  for (const [childName, key] of Object.entries(embeddedIn(documentName))) {
    if (source[key] !== undefined) checkSources(childName, source[key], `${at}.${key}`);
  }
  if (documentName === "Token" && isPlainObject(source.delta)) checkEmbedded("Actor", source.delta, `${at}.delta`);
}

export function parseWorld(text: string): WorldData {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error("This is not a world file: it is not JSON.");
  }
  if (!isPlainObject(file)) throw new Error("This is not a world file: it must hold one JSON object.");
  const known = [...Object.values(WORLD_COLLECTIONS), "settings", "time"];
  // Loading some other JSON file by mistake must not pass as an empty world and wipe this one.
  const stranger = Object.keys(file).find((key) => !known.includes(key));
  if (stranger) throw new Error(`This is not a world file: "${stranger}" is none of ${known.join(", ")}.`);

  const world = { settings: file.settings ?? {}, time: file.time ?? 0 } as WorldData;
  if (!isPlainObject(world.settings)) throw new Error("settings must be an object.");
  if (!Number.isFinite(world.time)) throw new Error("time must be a number of seconds.");
  for (const [name, key] of Object.entries(WORLD_COLLECTIONS)) world[key] = checkSources(name, file[key] ?? [], key);
  world.users = USERS.map((user) => {
    const saved = world.users.find(({ _id }) => _id === user._id);
    return {
      ...user,
      color: saved?.color ?? user.color,
      character: saved?.character ?? null,
      hotbar: saved?.hotbar ?? {},
      flags: saved?.flags ?? {},
    };
  });
  return world;
}
