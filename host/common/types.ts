// biome-ignore lint/suspicious/noExplicitAny: the shapes of documents, options and hook arguments are declared at run time by a system that the host must not know.
export type Loose = any;
export type Data = Record<string, Loose>;
export type Callback = (...args: Loose[]) => Loose;

export type Action = "create" | "update" | "delete";

/** One call that changes documents of one type under one parent. */
export interface Write {
  action: Action;
  documentName: string;
  /** The parent's UUID, or null for world documents. */
  parent: string | null;
  /** Whole sources for a create, differences for an update, bare `{_id}` for a delete. */
  data: Data[];
  options: Data;
}

/** A write that the server accepted. It carries the token's new delta when it went through a synthetic actor. */
export interface Written extends Write {
  userId: string;
  delta?: Data;
}

export type WorldCollection =
  "actors" | "items" | "scenes" | "combats" | "messages" | "tables" | "journal" | "macros" | "folders" | "users";
export type WorldData = Record<WorldCollection, Data[]> & { settings: Data; time: number };

export type ClientMessage = { request?: number } & (
  | ({ kind: "write" } & Write)
  | { kind: "setting"; key: string; value: unknown }
  | { kind: "time"; delta: number; options: Data }
  | { kind: "emit"; event: string; args: unknown[] }
  | { kind: "targets"; tokenIds: string[] }
  | { kind: "query"; to: string; name: string; data: unknown; timeout?: number }
  | { kind: "answer"; query: number; value?: unknown; error?: string }
);

export interface Welcome {
  kind: "welcome";
  world: WorldData;
  active: string[];
  packIndexes: Record<string, Data[]>;
}

/** `request` is present only on the copy that goes to the tab which asked. */
export type ServerMessage = { request?: number } & (
  | Welcome
  | ({ kind: "write" } & Written)
  | { kind: "setting"; key: string; value: unknown; userId: string }
  | { kind: "time"; time: number; options: Data; userId: string }
  | { kind: "emit"; event: string; args: unknown[]; userId: string }
  | { kind: "targets"; tokenIds: string[]; userId: string }
  | { kind: "query"; query: number; name: string; data: unknown; timeout?: number }
  | { kind: "answer"; value?: unknown }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "error"; message: string }
  | { kind: "reload" }
);
