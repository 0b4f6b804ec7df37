import { statusesOf } from "../../../src/rules/core/conditions.ts";
import { has, isUnconscious } from "../../../src/rules/creature.ts";
import { deriveFigures } from "../../../src/rules/figures.ts";
import { english, partsOf } from "./english.js";

const typesOf = (entries) => entries.map(({ type }) => type);

/** A creature at a Table, always read as it now stands. Lists come as damage types; `system` has the entries. */
export class Seat {
  #table;

  constructor(table, id) {
    this.#table = table;
    this.id = id;
  }

  get data() {
    return this.#table.creatures.get(this.id);
  }
  get system() {
    return this.data.system;
  }
  get hp() {
    return this.system.attributes.hp.value;
  }
  get temp() {
    return this.system.attributes.hp.temp;
  }
  get exhaustion() {
    return this.system.attributes.exhaustion;
  }
  get deathSaves() {
    const { success, failure } = this.system.attributes.death;
    return { passed: success, failed: failure };
  }
  get risks() {
    return typesOf(this.system.wounds.risks);
  }
  get wounds() {
    return typesOf(this.system.wounds.open);
  }
  get tokens() {
    return typesOf(this.system.injuryTokens);
  }
  get injuries() {
    return this.data.items.filter(({ type }) => type === "injury").map(({ name }) => name);
  }
  get figures() {
    return deriveFigures(this.data, this.#table.rules);
  }
  get ac() {
    return this.figures.defense.ac.total;
  }
  get unconscious() {
    return isUnconscious(this.data);
  }
  /** The icons that its token shows. */
  get statuses() {
    return statusesOf(this.data, this.#table.rules);
  }

  has(condition) {
    return has(this.data, condition);
  }

  item(name) {
    const item = this.data.items.find((other) => other.name === name);
    if (!item) throw new Error(`${this.data.name} has no ${name}`);
    return item;
  }
}

/** The card or cards that one call made, always read as they now stand. Undone steps do not show. */
export class Cards {
  #table;

  constructor(table, ids) {
    this.#table = table;
    this.ids = ids;
  }

  get records() {
    return this.ids.flatMap((id) => this.#table.history.get(id) ?? []);
  }
  get steps() {
    return this.records.flatMap(({ steps }) => steps).filter(({ state }) => state !== "undone");
  }
  get notes() {
    return this.steps.flatMap(({ notes }) => notes);
  }
  get lines() {
    return this.notes.filter(({ text }) => text).map(({ text }) => english(text));
  }
  get text() {
    return this.lines.join("\n");
  }
  /** The labels of the rolls and choices that are still open. */
  get waiting() {
    return this.steps.filter(({ ask }) => ask).map(({ ask }) => english(ask.label));
  }

  /** The first piece of arithmetic whose label starts with `label`. */
  sum(label) {
    const sums = this.notes.flatMap(({ sum }) => sum ?? []);
    const sum = sums.find((other) => english(other.label).startsWith(label));
    if (!sum) throw new Error(`No "${label}" among: ${sums.map((other) => english(other.label)).join(", ")}`);
    return { total: sum.total, parts: partsOf(sum), edges: (sum.edges ?? []).map((edge) => english(edge.label)) };
  }
}

/** Every phrase on a card has its wording, and every sum adds up. */
export function proofread({ steps }) {
  for (const { notes, ask, changes } of steps) {
    const sums = notes.flatMap(({ sum }) => sum ?? []);
    const labelled = [ask ?? [], ask?.options ?? [], sums.flatMap((sum) => [sum, ...sum.parts, ...(sum.edges ?? [])])];
    const texts = [
      ...notes.flatMap(({ text, veiled, detail }) => [text, veiled, detail]),
      ...labelled.flat().flatMap(({ label, hint }) => [label, hint]),
      ...changes.map(({ reason }) => ({ key: `reason.${reason}` })),
    ];
    for (const text of texts) if (text !== undefined) english(text);
    for (const { label, parts, total } of sums) {
      const added = parts.reduce((sum, { value }) => sum + value, 0);
      if (added !== total) throw new Error(`The parts of "${english(label)}" come to ${added}, not ${total}`);
    }
  }
}
