/** The asking half of a write: the `_pre` methods and hooks, validation and diffing. Nothing local changes here. */
import { deepClone, expandObject, isEmpty, isPlainObject, mergeObject, randomID } from "../../common/objects.ts";
import type { Action, Data, Loose } from "../../common/types.ts";
import { requestChange } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/html.ts";
import { game, isV14, ui } from "../core/state.ts";
import { SchemaField } from "../data/container-fields.ts";
import { DataModel } from "../data/model.ts";
import type { Document } from "./document.ts";

type DocumentClass = typeof Document;

/** The documents of one type under one parent. A token holds exactly one actor, outside any collection. */
export function siblings(documentName: string, parent: Loose): Map<string, Document> {
  if (parent?.documentName === "Token") return new Map(parent.actor ? [[parent.actor.id, parent.actor]] : []);
  const collection = parent ? parent.getEmbeddedCollection(documentName) : game.collections.get(documentName);
  if (!collection) throw new Error(`A ${documentName} must have a parent document.`);
  return collection;
}

function existing({ documentName }: DocumentClass, id: string, { parent }: Data): Document {
  if (!id) throw new Error(`You must provide an _id for every ${documentName} that you change.`);
  const document = siblings(documentName, parent).get(id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

function begin(action: Action, list: unknown, options: Data): Data {
  if (!Array.isArray(list)) throw new Error(`The data to ${action} must be an Array.`);
  if (options.pack) throw new Error(`You may not ${action} documents in the locked compendium "${options.pack}".`);
  return {
    render: true,
    parent: null,
    ...(action === "update" && { diff: true, recursive: true }),
    ...options,
    action,
  };
}

/** An invalid entry is reported and skipped; it does not reject the call. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    ui.notifications.error(escapeHTML((error as Error).message));
    return undefined;
  }
}

async function submit(cls: DocumentClass, data: Data[], operation: Data): Promise<Document[]> {
  if (!data.length) return [];
  cls._beforeSend(operation.action, data, operation);
  const { parent, pack, action, ...options } = operation;
  return requestChange({
    kind: "write",
    action,
    documentName: cls.documentName,
    parent: parent?.uuid ?? null,
    data,
    options,
  });
}

export async function sendCreate(cls: DocumentClass, list: Data[], given: Data): Promise<Document[]> {
  const options = begin("create", list, given);
  const documents: Document[] = [];
  for (const entry of list) {
    const data = expandObject(entry instanceof DataModel ? entry.toObject() : entry);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => new cls(data, { parent: options.parent }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${cls.documentName}`, document, data, options, game.userId)) continue;
    documents.push(document);
  }
  if (!documents.length || (await cls._preCreateOperation(documents, options, game.user)) === false) return [];
  const sources = documents.map((document) => ({ ...document.toObject(), _id: document._source._id ?? randomID() }));
  return submit(cls, sources, options);
}

function dropUndeclared(schema: unknown, changes: unknown): void {
  if (!(schema instanceof SchemaField) || !isPlainObject(changes)) return;
  for (const key of Object.keys(changes)) {
    if (schema.has(key.replace(/^[-=]=/, ""))) dropUndeclared(schema.get(key), changes[key]);
    else delete changes[key];
  }
}

/** The stored values at the paths that an update names: what `diff: false` sends even though they did not change. */
function restate(changes: Data, source: Data): Data {
  const kept = Object.keys(changes).filter((key) => key in source);
  const value = (key: string) =>
    isPlainObject(changes[key]) && isPlainObject(source[key]) ? restate(changes[key], source[key]) : source[key];
  return Object.fromEntries(kept.map((key) => [key, value(key)]));
}

export async function sendUpdate(cls: DocumentClass, list: Data[], given: Data): Promise<Document[]> {
  const options = begin("update", list, given);
  const diffs: Data[] = [];
  for (const entry of list) {
    const document = existing(cls, entry._id, options);
    const changes = document._migrate(expandObject(entry));
    if (isV14) {
      dropUndeclared(document.schema, changes);
      dropUndeclared(document.system?.schema, changes.system);
    }
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${cls.documentName}`, document, changes, options, game.userId))
      continue;
    const { _stats, ...wanted } = changes;
    const diff = unlessInvalid(() => {
      const found = document.updateSource(wanted, { dryRun: true, recursive: options.recursive });
      if (found.type && document.system && !wanted["==system"] && options.recursive) {
        throw new Error("A document's type can change only when its system data is replaced whole.");
      }
      return options.diff ? found : mergeObject(deepClone(restate(wanted, document._source)), found);
    });
    if (diff && !isEmpty(diff)) diffs.push({ ...diff, _id: document.id });
  }
  const documents = diffs.map(({ _id }) => existing(cls, _id, options));
  const operation = Object.assign(options, { updates: diffs });
  if (!diffs.length || (await cls._preUpdateOperation(documents, operation, game.user)) === false) return [];
  const { updates, ...rest } = operation;
  return submit(cls, updates, rest);
}

export async function sendDelete(cls: DocumentClass, ids: string[], given: Data): Promise<Document[]> {
  const options = begin("delete", ids, given);
  const doomed: Data[] = [];
  for (const id of new Set(options.deleteAll ? siblings(cls.documentName, options.parent).keys() : ids)) {
    const document = existing(cls, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preDelete${cls.documentName}`, document, options, game.userId)) continue;
    doomed.push({ _id: id });
  }
  return submit(cls, doomed, options);
}
