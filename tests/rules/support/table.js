import { deepStrictEqual } from "node:assert";
import { readUnder } from "../../../src/rules/build.ts";
import { amendAttack, rolledAttack } from "../../../src/rules/core/amend.ts";
import { timePassed } from "../../../src/rules/core/clock.ts";
import { aftermath, catchUp, settle, turnEnd, turnStart } from "../../../src/rules/core/turns.ts";
import { isDead } from "../../../src/rules/creature.ts";
import { seededOracle } from "../../../src/rules/dice/seeded.ts";
import { actorOf, parseInput } from "../../../src/rules/engine/action.ts";
import { applyToStage, PARTY } from "../../../src/rules/engine/changes.ts";
import { Draft } from "../../../src/rules/engine/draft.ts";
import { asStored, isRoll, newCard } from "../../../src/rules/engine/record.ts";
import { ACTIONS, loadProcedures, PROCEDURES } from "../../../src/rules/procedures.ts";
import { buildRuleset } from "../../../src/rules/registry.ts";
import { english } from "./english.js";
import { Script } from "./script.js";
import { Cards, proofread, Seat } from "./views.js";

await loadProcedures();

const stored = ({ system, items }) => asStored({ system, items });

/**
 * The referee's part, on plain data: it tries each step on snapshots, then stores the card and applies its changes.
 *
 * Every call that plays takes `{ dice, choices }` among its last argument, and fails if any is left over. Once the
 * script runs out, a roll with a button and any choice stay open on the card, and any other roll fails the test.
 */
export class Table {
  creatures = new Map();
  history = new Map();
  now = 0;
  party = { inspiration: 0 };
  /** The zones of a mapless fight. */
  board;
  #turns = 0;
  #options;
  #seeded;
  #count = 0;
  #call;

  /**
   * `rules` are choices by id, and `ruleset` a whole one. With a `seed`, unscripted dice are rolled. `automatic` takes
   * each choice's fallback. `keepSilentCards` also stores bookkeeping with nothing to say, which the chat never gets.
   * A `library` is where actions look up the items that they name.
   */
  constructor(options = {}) {
    this.#options = options;
    this.rules = options.ruleset ?? buildRuleset(options.rules);
    if (options.seed !== undefined) this.#seeded = seededOracle(options.seed);
  }

  add(creature) {
    if (this.creatures.has(creature.id)) throw new Error(`${creature.id} is already at the table`);
    this.creatures.set(creature.id, asStored(creature));
    this.#prepare();
    return new Seat(this, creature.id);
  }

  /** Everybody's stored data, for comparing before and after. */
  snapshot() {
    return Object.fromEntries([...this.creatures].map(([id, creature]) => [id, stored(creature)]));
  }

  startCombat(seats = [...this.creatures.values()]) {
    for (const { id } of seats)
      Object.assign(this.creatures.get(id), {
        inCombat: true,
        place: { initiative: null, acted: false, current: false },
      });
  }

  /** Any action, or its kind. Seats in the input stand for their ids. `secret` makes the card private. */
  do(action, raw, options = {}) {
    return this.#play(options, async () => {
      const { kind, schema, acts, title, resolve } = ACTIONS.get(action.kind ?? action);
      const unseat = (value) => (Array.isArray(value) ? value.map(unseat) : value instanceof Seat ? value.id : value);
      const input = parseInput(schema, Object.fromEntries(Object.entries(raw).map(([k, v]) => [k, unseat(v)])));
      Object.assign(input, await resolve?.(input, this.#options.library));
      english(title(input, this.#stage()));
      if (acts) {
        await this.#draft(newCard("trial", kind, input), this.#stage()).advance(() => undefined);
        await this.#hurry(input.actor);
      }
      await this.#run(kind, input, { secret: options.secret });
    });
  }

  /** The options also take the rest of the attack's order, and `advantage`, `disadvantage` and `bonus`. */
  attack(attacker, weapon, targets, { advantage, disadvantage, bonus, ...options } = {}) {
    const order = {
      actor: attacker,
      item: weapon === "unarmed" ? weapon : attacker.item(weapon)._id,
      targets: [targets].flat(),
      ...options,
    };
    return this.do("declareAttack", { situation: { advantage, disadvantage, bonus }, ...order }, options);
  }

  /** `damage(ada, 14, "fire")`, or `damage(ada, { slashing: 8, fire: "2d6" })`. The options also take `save`. */
  damage(targets, amount, ...rest) {
    const [byType, options] = typeof amount === "object" ? [amount, rest[0]] : [{ [rest[0]]: amount }, rest[1]];
    const amounts = Object.entries(byType).map(([type, value]) => ({ type, value }));
    return this.do("directDamage", { targets: [targets].flat(), amounts, ...options }, options);
  }

  heal(targets, amount, options) {
    return this.damage(targets, amount, "healing", options);
  }

  /** The GM adds `count` entries to "risks", "wounds" or "tokens". The script goes with the last. */
  async give(actor, list, type, { count = 1, ...options } = {}) {
    for (let added = 1; added < count; added++) await this.do("addEntry", { actor, list, type });
    return this.do("addEntry", { actor, list, type }, options);
  }

  switchOn(actor, key, options = {}) {
    return this.do("switchCondition", { actor, key, on: true, ...options }, options);
  }

  startTurn({ id }, options) {
    this.#turns++;
    for (const creature of this.creatures.values()) if (creature.place) creature.place.current = creature.id === id;
    const { place } = this.creatures.get(id);
    if (place) place.acted = true;
    return this.#play(options, async () => {
      await this.#run(turnStart.kind, { actor: id });
      for (const card of this.#waitingOn(({ input }) => "turn" in input)) await this.#commit(this.history.get(card));
    });
  }

  startRound(options) {
    for (const id of this.#fighters()) Object.assign(this.creatures.get(id).place, { acted: false, current: false });
    return this.#play(options, async () => {
      for (const actor of this.#fighters()) await this.#run("roundStart", { actor });
    });
  }

  /** An action other than an attack. The options also take the rest of its order, such as `target` and `variant`. */
  act(actor, move, { advantage, disadvantage, bonus, flip, item, ...options } = {}) {
    const owner = [actor, options.target].find((seat) =>
      this.creatures.get(seat?.id)?.items.some(({ name }) => name === item),
    );
    const order = {
      actor,
      move,
      situation: { advantage, disadvantage, bonus, flip },
      item: owner?.item(item)._id ?? item,
    };
    return this.do("makeMove", { ...options, ...order }, options);
  }

  /** Takes the latest twist that these cards offer under this English label. */
  twist(cards, label, options) {
    const offered = cards.records.flatMap((card) =>
      card.steps.flatMap((step) => (step.twists ?? []).map((twist) => ({ card, step, twist }))),
    );
    const { card, step, twist } = offered.findLast((offer) => english(offer.twist.label) === label) ?? {};
    if (!twist) throw new Error(`No card offers "${label}"`);
    return this.#play(options, () => this.#commit(card, (draft) => draft.twist(step.id, twist.key, () => true)));
  }

  endTurn({ id }, options) {
    return this.#play(options, async () => {
      await this.#hurry(id);
      for (const actor of this.#fighters()) await this.#run(turnEnd.kind, { actor, own: actor === id });
    });
  }

  endCombat(options) {
    return this.#play(options, async () => {
      const actors = this.#fighters();
      for (const actor of actors) Object.assign(this.creatures.get(actor), { inCombat: false, place: undefined });
      for (const actor of actors) await this.#hurry(actor);
      await this.#run(aftermath.kind, { actors, everyone: true });
      for (const actor of actors) this.#call.changed.add(actor);
    });
  }

  passTime(seconds, options) {
    this.now += seconds;
    return this.#play(options, async () => {
      for (const actor of this.creatures.keys()) await this.#run(timePassed.kind, { actor });
    });
  }

  setRules(choices, options) {
    this.rules = buildRuleset(choices);
    this.#prepare();
    return this.#play(options, () => {
      for (const actor of this.creatures.keys()) this.#call.changed.add(actor);
    });
  }

  /** Presses the buttons that are open on these cards. */
  resume(cards, options) {
    return this.#play(options, async () => {
      for (const { id } of cards.records) await this.#commit(this.history.get(id));
    });
  }

  undo(cards, options) {
    return this.#play(options, async () => {
      for (const { id } of cards.records.toReversed()) await this.#commit(this.history.get(id), (d) => d.undo());
    });
  }

  /** Changes only what is named; `ac` and `cover` go to every target. `by` lists what the amender owns, if no GM. */
  amend(cards, { advantage, disadvantage, bonus, ac, cover, ...rest }, { by, ...options } = {}) {
    const card = cards.records.findLast(rolledAttack) ?? cards.records.at(-1);
    const was = rolledAttack(card)?.input.adjustments ?? { targets: [] };
    const situation = { ...was.situation, ...asStored({ advantage, disadvantage, bonus }) };
    const targets = was.targets.map((target) => ({ ...target, ...asStored({ ac, cover }) }));
    const owns = (actor) => by?.some(({ id }) => id === actor) ?? true;
    const revise = (draft, stage) => amendAttack(draft, stage, { ...was, situation, targets, ...rest }, owns);
    return this.#play(options, () => this.#commit(card, revise));
  }

  /** As Foundry prepares an actor after each change. */
  #prepare() {
    for (const creature of this.creatures.values()) readUnder(creature, this.rules);
  }

  #fighters() {
    return [...this.creatures.values()].filter(({ inCombat }) => inCombat).map(({ id }) => id);
  }

  /** Copies of everybody, for asking the rules a question that changes nothing. */
  get stage() {
    return this.#stage();
  }

  #stage() {
    const copies = new Map();
    const find = (id) => {
      if (!copies.has(id) && this.creatures.has(id)) copies.set(id, asStored(this.creatures.get(id)));
      return copies.get(id);
    };
    const turn = this.#fighters().length > 0 ? `turn ${this.#turns}` : "";
    const shared = { rules: this.rules, now: this.now, turn, party: { ...this.party }, board: this.board };
    const fallen = () => [...this.creatures.values()].filter(isDead).map(({ id }) => id);
    return { ...shared, fallen, fighters: () => this.#fighters(), find, copies, newId: () => `id${++this.#count}` };
  }

  #draft(card, stage) {
    const history = () => this.history.values();
    const { permit } = this.#options;
    return new Draft(card, { stage, procedures: PROCEDURES, history, permit, nextOrder: () => ++this.#count });
  }

  /** `hold` leaves buttons unpressed, even on a seeded table. `settle: false` skips the tidying that follows a change. */
  async #play(options, work) {
    const call = { script: new Script(options), hold: options?.hold, ids: [], changed: new Set() };
    this.#call = call;
    await work();
    call.hold = true;
    const changed = new Set(options?.settle === false ? [] : call.changed);
    for (const actor of changed) await this.#run(settle.kind, { actor });
    const isAffected = ({ kind, input }) =>
      actorOf(input) ? changed.has(input.actor) : changed.size > 0 && PROCEDURES.get(kind).consequence;
    for (const id of this.#waitingOn(isAffected)) await this.#commit(this.history.get(id));
    call.script.finish();
    return new Cards(this, call.ids);
  }

  #supply = (ask, step) => {
    const { script, hold } = this.#call;
    if (!isRoll(ask))
      return hold ? undefined : (script.choose(ask) ?? (this.#options.automatic && ask.fallback)) || undefined;
    const hasButton = ask.press && !step.forced;
    if (hasButton && hold) return undefined;
    if (script.dice.length === 0 && this.#seeded) return this.#seeded.roll(ask);
    return script.dice.length === 0 && hasButton ? undefined : script.roll(ask, english(ask.label));
  };

  #waitingOn(matches) {
    const waits = (step) => step.state === "waiting" && matches(step);
    return [...this.history.values()].filter(({ steps }) => steps.some(waits)).map(({ id }) => id);
  }

  async #hurry(actor) {
    const isOwed = (step) => step.state === "waiting" && PROCEDURES.get(step.kind).urgent && step.input.actor === actor;
    for (const id of this.#waitingOn(isOwed)) {
      await this.#commit(this.history.get(id), ({ card }) => {
        for (const step of card.steps.filter(isOwed)) step.forced = true;
      });
    }
    await this.#run(catchUp.kind, { actor }, { forced: true });
  }

  async #run(kind, input, options) {
    const card = newCard(`card${++this.#count}`, kind, input, options);
    await this.#commit(card);
    if (this.history.has(card.id)) this.#call.ids.push(card.id);
  }

  async #commit(card, prepare) {
    const stage = this.#stage();
    const draft = this.#draft(card, stage);
    prepare?.(draft, stage);
    await draft.advance(this.#supply);
    proofread(draft.card);

    const speaks = draft.card.steps.some(({ notes, ask }) => notes.length > 0 || ask);
    const isKept = this.history.has(card.id) || (this.#options.keepSilentCards && draft.changes.length > 0);
    if (speaks || isKept) this.history.set(card.id, asStored(draft.card));
    for (const { card: other, step } of draft.undoneElsewhere) {
      const undone = this.history.get(other).steps.find(({ id }) => id === step);
      Object.assign(undone, { state: "undone", ask: null });
    }
    for (const change of asStored(draft.changes)) {
      applyToStage({ party: this.party, find: (id) => this.creatures.get(id) }, change);
      if (change.op === "clock" && this.now === change.before) this.now = change.after;
      if (change.actor !== PARTY) this.#call.changed.add(change.actor);
    }
    for (const [id, copy] of stage.copies) {
      deepStrictEqual(stored(this.creatures.get(id)), stored(copy), `The record misses a change to ${id}`);
    }
    this.#prepare();
  }
}

/** A table with a combat under way: `const [table, hero, foe] = fight(ada(), bandit())`. Options may come last. */
export function fight(...entries) {
  const [table, ...seats] = camp(...entries);
  table.startCombat();
  return [table, ...seats];
}

/** The same with no combat. */
export function camp(...entries) {
  const table = new Table(entries.at(-1)?.system ? {} : entries.pop());
  return [table, ...entries.map((creature) => table.add(creature))];
}
