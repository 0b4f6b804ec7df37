/** There is no map. Tokens can be selected and targeted, and that is all that `canvas` knows. */
import type { Data } from "../../common/types.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { onMessage, send } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { game } from "./state.ts";
import { lacks, namespace } from "./unimplemented.ts";

const objects = new WeakMap<TokenDocument, Token>();

function mark(user: User, token: Token, targeted: boolean): void {
  if (user.targets.has(token) === targeted) return;
  if (targeted) user.targets.add(token);
  else user.targets.delete(token);
  Hooks.callAll("targetToken", user, token, targeted);
}

function setTargets(user: User, tokenIds: string[]): void {
  for (const token of [...user.targets]) if (!tokenIds.includes(token.id)) mark(user, token, false);
  for (const token of tokenIds.map((id) => tokens.get(id))) if (token) mark(user, token, true);
}

export class Token {
  controlled = false;

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get scene() {
    return this.document.parent;
  }

  get combatant() {
    return this.document.combatant;
  }

  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  setTarget(targeted = true, { releaseOthers = true }: Data = {}): void {
    tokens.setTargets([this.id], { mode: !targeted ? "release" : releaseOthers ? "replace" : "acquire" });
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of tokens.controlled) if (other !== this) other.release();
    if (!this.controlled) {
      this.controlled = true;
      Hooks.callAll("controlToken", this, true);
    }
    return true;
  }

  release(): boolean {
    if (this.controlled) {
      this.controlled = false;
      Hooks.callAll("controlToken", this, false);
    }
    return true;
  }
}

lacks(Token.prototype, "Token", ["center", "bounds", "x", "y", "w", "h", "checkCollision"]);

export function tokenFor(document: TokenDocument): Token {
  const token = objects.get(document) ?? new Token(document);
  objects.set(document, token);
  return token;
}

export function forgetToken(document: TokenDocument): void {
  for (const user of game.users.values()) mark(user, tokenFor(document), false);
}

const tokens = {
  get placeables(): Token[] {
    return game.scenes?.viewed?.tokens.map(tokenFor) ?? [];
  },
  get controlled(): Token[] {
    return tokens.placeables.filter((token) => token.controlled);
  },
  get: (id: string): Token | undefined => tokens.placeables.find((token) => token.id === id),
  releaseAll(): void {
    for (const token of tokens.controlled) token.release();
  },
  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const given = [...ids];
    const kept = mode === "replace" ? [] : game.user.targets.ids.filter((id) => !given.includes(id));
    setTargets(game.user, mode === "release" ? kept : [...kept, ...given]);
    send({ kind: "targets", tokenIds: game.user.targets.ids });
  },
};

export const canvas = namespace("canvas", {
  ready: false,
  // As when Foundry runs with its canvas disabled.
  grid: null,
  dimensions: null,
  tokens: namespace("canvas.tokens", tokens),
  get scene() {
    return game.scenes?.viewed ?? null;
  },
});

onMessage("targets", ({ userId, tokenIds }) => setTargets(game.users.get(userId) as User, tokenIds));
