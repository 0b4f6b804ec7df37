/** The receiving half of a write, run on every client: change local data, prepare again, then tell everybody. */
import { embeddedIn } from "../../common/hierarchy.ts";
import { deepClone } from "../../common/objects.ts";
import type { Data, Loose, Written } from "../../common/types.ts";
import { Hooks } from "../core/hooks.ts";
import { game, isV14 } from "../core/state.ts";
import { operatorsAsValues } from "../data/operators.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { fromUuidSync } from "./uuid.ts";
import { siblings } from "./write-requests.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function lineage(document: Document | null): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

/** One failing handler must not keep the others, or the caller's promise, from finishing. */
function guarded(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    console.error(error);
  }
}

function store({ action, documentName, data, options }: Written, parent: Document | null): void {
  const collection = siblings(documentName, parent);
  const world = parent ? undefined : game.collections.get(documentName);
  const key = embeddedIn(parent?.documentName ?? "")[documentName] as string;
  for (const entry of deepClone(data)) {
    if (action === "update")
      collection.get(entry._id)?.updateSource(entry, { validate: false, deferPreparation: !!parent });
    else if (action === "create" && parent) parent._source[key].push(entry);
    else if (action === "create") world?._load(entry);
    else if (parent) parent._source[key] = parent._source[key].filter(({ _id }: Data) => _id !== entry._id);
    else collection.delete(entry._id);
  }
  if (parent?.documentName === "Combat") {
    parent._source.turn = options.combatTurn ?? parent._source.turn;
    parent._source.round = options.combatRound ?? parent._source.round;
  }
  lineage(parent).at(-1)?.reset();
}

/** Unlinked tokens follow their base actor wherever their delta does not override it. */
function refreshTokenActors(written: Written, changed: Document[], root: Document | undefined): void {
  if (written.documentName === "Token" && written.action === "update") {
    for (const token of changed as TokenDocument[]) {
      const changes = written.data.find(({ _id }) => _id === token.id) ?? {};
      if (["delta", "actorId", "actorLink"].some((key) => key in changes)) token._refreshActor({ render: true });
    }
  }
  const actorIds = (root ? [root] : changed).filter((each) => each.documentName === "Actor").map(({ id }) => id);
  if (!actorIds.length) return;
  for (const scene of game.scenes.values()) {
    for (const token of scene.tokens.values())
      if (actorIds.includes(token.actorId)) token._refreshActor({ render: true });
  }
}

export function receiveWrite(written: Written): Document[] {
  const { action, documentName, data, userId } = written;
  const parent: Document | null = written.parent ? fromUuidSync(written.parent) : null;
  // The parent may be a document that was too invalid to load.
  if (written.parent && !parent) return [];
  const ancestors = lineage(parent);
  const find = () => {
    const collection = siblings(documentName, parent);
    return data.map((entry) => collection.get(entry._id));
  };

  let found = find();
  if (written.delta) {
    const token = ancestors.find((each) => each.documentName === "Token") as TokenDocument;
    token._source.delta = written.delta;
    token._initialize();
    token._refreshActor();
  } else store(written, parent);
  if (action !== "delete") found = find();
  const documents = found.filter((document) => document !== undefined);
  if (!written.delta) refreshTokenActors(written, documents, ancestors.at(-1));

  const options = { ...written.options, action, parent };
  const payloads = data.map((entry) => (isV14 && action === "update" ? operatorsAsValues(entry) : entry));
  for (const [index, document] of found.entries()) {
    if (!document) continue;
    const payload = action === "delete" ? [] : [payloads[index]];
    guarded(() => (document as Loose)[`_on${VERBS[action]}`](...payload, options, userId));
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? payload : []), options, userId);
  }
  const key = embeddedIn(parent?.documentName ?? "")[documentName];
  const details = action === "delete" ? data.map(({ _id }) => _id) : payloads;
  for (const ancestor of key ? ancestors : []) {
    guarded(() => ancestor[`_on${VERBS[action]}DescendantDocuments`](parent, key, documents, details, options, userId));
  }
  return documents;
}
