import { SYSTEM_ID } from "../icons";

const EVENT = `system.${SYSTEM_ID}`;

/** Signals between tabs. A sender cannot be verified, so nothing that changes the world travels this way. */
interface Signal {
  topic: string;
  body: unknown;
  /** Set on a question, and repeated on its reply. */
  nonce?: string;
}

type Listener = (body: unknown) => unknown;

const listeners = new Map<string, Listener>();
const openQuestions = new Map<string, (reply: unknown) => void>();

/** What a listener returns, other than undefined, goes back as the reply. */
export function listen(topic: string, listener: Listener): void {
  listeners.set(topic, listener);
}

export function tell(topic: string, body: unknown, nonce?: string): void {
  game.socket.emit(EVENT, { topic, body, nonce } satisfies Signal);
}

/** Resolves to the first reply, or to undefined if none comes in time. */
export function question(topic: string, body: unknown, milliseconds: number): Promise<unknown> {
  const nonce = foundry.utils.randomID();
  return new Promise((resolve) => {
    const timer = setTimeout(() => openQuestions.get(nonce)?.(undefined), milliseconds);
    openQuestions.set(nonce, (reply) => {
      clearTimeout(timer);
      openQuestions.delete(nonce);
      resolve(reply);
    });
    tell(topic, body, nonce);
  });
}

export function openChannel(): void {
  game.socket.on(EVENT, async ({ topic, body, nonce }: Signal) => {
    if (topic === "reply") return openQuestions.get(nonce ?? "")?.(body);
    const reply = await listeners.get(topic)?.(body);
    if (nonce && reply !== undefined) tell("reply", reply, nonce);
  });
}
