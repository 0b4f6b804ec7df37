import { SYSTEM_ID } from "../icons";
import type { CreatureActor } from "../referee/actors";
import { idle } from "../referee/queue";
import { holdsSeat } from "../referee/seat";

const SETTINGS = ["automation", "rules", "masteries", "party"] as const;

/** One check's hold on the world. It makes the documents, and at the end takes away all that the check changed. */
export class Sandbox {
  /** What Foundry caught and only logged, such as an error while it prepared an actor. */
  errors: string[] = [];
  readonly #undoings: (() => unknown)[] = [];
  #dice: number[] = [];

  async open(): Promise<void> {
    await idle();
    if (!holdsSeat()) throw new Error("Run this as the only GM, in one tab.");
    // Time and the rules act on every creature, and turning the clock back would not undo that.
    if (game.actors.size + game.combats.size > 0) throw new Error("Run this in a world with no actors or combats.");

    this.errors = [];
    const listener = Hooks.on("error", (...[where, error]) => void this.errors.push(`${where}: ${error.message}`));
    this.#undoings.push(() => Hooks.off("error", listener));
    this.#keepChat();
    const time = game.time.worldTime;
    this.#undoings.push(() => game.time.worldTime === time || game.time.advance(time - game.time.worldTime));
    await this.#useDefaults();

    const { randomUniform } = CONFIG.Dice;
    this.#dice = [];
    CONFIG.Dice.randomUniform = () => this.#dice.shift() ?? 0.5;
    this.#undoings.push(() => Object.assign(CONFIG.Dice, { randomUniform }));
  }

  /** Latest first. One that fails holds up no other. */
  async close(): Promise<void> {
    const failures: unknown[] = [];
    for (const undoing of this.#undoings.splice(0).reverse()) {
      await idle()
        .then(undoing)
        .catch((error) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  #keepChat(): void {
    const earlier = new Set(game.messages.keys());
    this.#undoings.push(() => {
      const made = game.messages.filter(({ id, type }) => !earlier.has(id) && ["card", "request"].includes(type));
      return ChatMessage.implementation.deleteDocuments(made.map(({ id }) => id));
    });
  }

  async #useDefaults(): Promise<void> {
    for (const key of SETTINGS) {
      const before = structuredClone(game.settings.get(SYSTEM_ID, key));
      this.#undoings.push(() => game.settings.set(SYSTEM_ID, key, before));
      const initial = game.settings.settings.get(`${SYSTEM_ID}.${key}`)?.default as typeof before;
      await game.settings.set(SYSTEM_ID, key, key === "automation" ? "auto" : initial);
    }
  }

  /** The next dice of this size show these faces. Any others show their middle one. */
  roll(size: number, ...faces: number[]): void {
    this.#dice.push(...faces.map((face) => 1 - (face - 0.5) / size));
  }

  afterwards(undoing: () => unknown): void {
    this.#undoings.push(undoing);
  }

  /** Deleting a document also closes its sheets. */
  async own<Made extends { delete(): Promise<unknown> }>(creation: Promise<unknown>): Promise<Made> {
    const made = (await creation) as Made | undefined;
    if (!made) throw new Error("Foundry refused to create a document.");
    this.#undoings.push(() => made.delete());
    await idle();
    return made;
  }

  actor(type: string, data: object = {}): Promise<CreatureActor> {
    return this.own(Actor.implementation.create({ name: `Trial ${type}`, type, ...data } as Actor.CreateData));
  }

  item(type: string): Promise<Item.Implementation> {
    return this.own(Item.implementation.create({ name: `Trial ${type}`, type } as Item.CreateData));
  }

  /** Level 4, 30 hit points, AC 10, Wound Threshold 14, and a dagger that is +5 to hit for 1d4 + 3. */
  async fighter(type: "character" | "npc", more: object = {}): Promise<CreatureActor> {
    const system = {
      abilities: { str: { value: 16 }, con: { value: 14 } },
      attributes: { hp: { max: 30 }, hd: { faces: 10 } },
      details: { level: 4 },
    };
    const items = [await wornCopy("weapons", "dagger")];
    return this.actor(type, { system: foundry.utils.mergeObject(system, more), items });
  }

  /** A token for each actor, on a scene that nobody is shown. Only a character's is linked. */
  async place(...actors: CreatureActor[]): Promise<TokenDocument.Stored[]> {
    const scene = await this.own<Scene.Stored>(Scene.implementation.create({ name: "Trial", active: false }));
    const data = actors.map(({ id, name, type }) => ({ name, actorId: id, actorLink: type === "character" }));
    const tokens = await scene.createEmbeddedDocuments("Token", data);
    await idle();
    return tokens;
  }

  /** Begun, with the tokens in this order. */
  async fight(tokens: TokenDocument.Stored[]): Promise<Combat.Stored> {
    const combat = await this.own<Combat.Stored>(Combat.implementation.create({ active: true }));
    // A combat that has not begun leaves no aftermath.
    this.#undoings.push(() => combat.update({ round: 0, turn: null }));
    const rows = tokens.map(({ id, actorId, parent }, index) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      initiative: 20 - index,
    }));
    await combat.createEmbeddedDocuments("Combatant", rows);
    await combat.startCombat();
    await idle();
    return combat;
  }
}

/** By its key, which a translation leaves alone. */
export async function packItem(pack: string, key: string): Promise<Item.Stored> {
  const items = (await game.packs.get(`${SYSTEM_ID}.${pack}`)?.getDocuments()) as Item.Stored[] | undefined;
  const item = items?.find(({ system }) => foundry.utils.getProperty(system, "key") === key);
  if (!item) throw new Error(`The compendium "${pack}" has no "${key}".`);
  return item;
}

async function wornCopy(pack: string, key: string): Promise<object> {
  return foundry.utils.mergeObject((await packItem(pack, key)).toObject(), { system: { equipped: true } });
}

/** For what Foundry does a moment after the call that caused it has returned. */
export async function eventually<T>(what: string, read: () => T): Promise<NonNullable<T>> {
  for (let tries = 0; tries < 200; tries++) {
    const found = read();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`Waited in vain for ${what}.`);
}
