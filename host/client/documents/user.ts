import type { Data } from "../../common/types.ts";
import type { Token } from "../core/canvas.ts";
import { request } from "../core/connection.ts";
import { CONST } from "../core/constants.ts";
import { CONFIG, game } from "../core/state.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import { ObjectField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { identity, number, requiredName, text } from "./schema.ts";

const PLAYER_PERMISSIONS = ["QUERY_USER", "MACRO_SCRIPT", "MESSAGE_WHISPER", "SHOW_CURSOR", "PING_CANVAS"];

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map((token) => token.id);
  }

  first(): Token | undefined {
    return [...this][0];
  }
}

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<number, string | null>;
  active = false;
  readonly targets = new UserTargets();

  static override defineSchema() {
    return {
      ...identity(),
      name: requiredName(),
      role: number(1),
      color: text(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  override getUserLevel(user: User = game.user): number {
    return user.id === this.id ? 3 : 0;
  }

  hasRole(role: string | number, { exact = false } = {}): boolean {
    const level = typeof role === "string" ? (CONST.USER_ROLES[role] ?? Infinity) : role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    return this.isGM || PLAYER_PERMISSIONS.includes(permission);
  }

  can(action: string): boolean {
    return action in CONST.USER_ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  async assignHotbarMacro(macro: Document | null, slot: number): Promise<this | undefined> {
    if (!(slot >= 1 && slot <= 50)) throw new Error("A hotbar slot is a number from 1 to 50.");
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }

  async query(name: string, data: Data, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!Object.hasOwn(CONFIG.queries, name)) throw new Error(`The query "${name}" is not registered.`);
    return new Promise((resolve, reject) => {
      if (timeout) setTimeout(() => reject(new Error(`The query "${name}" timed out.`)), timeout);
      request({ kind: "query", to: this.id, name, data, timeout }).then(resolve, reject);
    });
  }
}
