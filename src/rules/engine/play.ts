import { dequal } from "dequal";
import { type Condition, type Creature, condition, type Entry, endOf, entriesOf } from "../creature";
import { deriveFigures, type Figures } from "../figures";
import { itemById } from "../items";
import { addUp } from "../numbers";
import type { Ruleset } from "../ruleset";
import { Refusal, type Text } from "../text";
import type { Board } from "../zones/board";
import {
  appendChange,
  applyChange,
  type Change,
  type Counter,
  type ItemCounter,
  idOf,
  itemField,
  type ListName,
  type Lists,
  listOf,
  PARTY,
} from "./changes";
import type { ChoiceAsk, Note, Report, RollAsk, Sum, Tone, Twist } from "./record";

/** What the rules are played on: snapshots of the table's actors, or a forecast's copies of them. */
export interface Stage {
  rules: Ruleset;
  /** World time in seconds. */
  now: number;
  /** Names the turn under way. It is empty outside combat. */
  turn: string;
  party: { inspiration: number };
  find(id: string): Creature | undefined;
  /** Everyone in a combat that has begun. */
  fighters(): string[];
  /** The dead that the players can know of. */
  fallen?(): string[];
  /** The zones of a fight that has no map. */
  board?: Board;
  newId(): string;
}

/** Where rolls and choices come from. Either call may throw to pause the procedure until there is an answer. */
export interface Oracle {
  /** A `shared` roll is made once for the whole card, however many steps ask for it. */
  roll(ask: RollAsk, shared: boolean): readonly number[];
  choose(ask: ChoiceAsk): string;
  /** Left out where no step is ever run twice. */
  recall?<Fact>(key: string, now: Fact): Fact;
  isTwisted?(key: string): boolean;
}

export interface Procedure<Input extends object = object> {
  kind: string;
  /** It only follows from earlier steps, so undoing those takes it back too. */
  consequence?: boolean;
  /** Its open roll is made for the creature once that creature acts, or its turn or the combat ends. */
  urgent?: boolean;
  /** The creature spends effort on it, so its open rolls are made first. */
  acts?: boolean;
  /** Shared rolls are shared among the steps below it, and no further. */
  sharesDice?: boolean;
  /** It runs once the steps beside it and below those are done. What the former reported joins its input as `results`. */
  gathers?: boolean;
  run(play: Play, input: Input): void;
}

export interface Sequel {
  procedure: Procedure;
  input: object;
  name: string;
  forced: boolean;
}

export interface GameEvent {
  hook: "attack" | "damage" | "wound" | "injury" | "rest";
  actor: string;
  data: object;
}

/** All that one run of a procedure said and did. A forecast keeps none. */
export class Transcript {
  readonly notes: Note[] = [];
  readonly changes: Change[] = [];
  readonly uses = new Set<string>();
  readonly events: GameEvent[] = [];
  readonly twists: Twist[] = [];
  readonly seenTwists = new Set<string>();
  result?: Report;
  secret: boolean;

  constructor(secret: boolean) {
    this.secret = secret;
  }

  say(about: Creature | null, text: Text, tone?: Tone, more?: Omit<Note, "about" | "text" | "tone">): void {
    this.#note(about, { text, ...(tone && { tone }), ...more });
  }

  explain(about: Creature | null, sum: Sum): void {
    this.#note(about, { sum });
  }

  announce(hook: GameEvent["hook"], creature: Creature, data: object): void {
    this.events.push({ hook, actor: creature.id, data });
  }

  #note(about: Creature | null, note: Omit<Note, "about">): void {
    this.notes.push({ about: about?.id ?? null, ...note, ...(about?.hidden && { hidden: true }) });
  }
}

/** A procedure's only way to read the stage, roll, and change anything. */
export class Play {
  readonly rules: Ruleset;
  readonly sequels: Sequel[] = [];

  constructor(
    readonly stage: Stage,
    readonly oracle: Oracle,
    readonly log?: Transcript,
  ) {
    this.rules = stage.rules;
  }

  creature(id: string): Creature {
    const creature = this.stage.find(id);
    if (!creature) throw new Refusal("missingCreature");
    return creature;
  }

  figures(creature: Creature): Figures {
    creature.figures ??= deriveFigures(creature, this.rules);
    return creature.figures;
  }

  roll(ask: RollAsk, shared = false): readonly number[] {
    return this.oracle.roll(ask, shared);
  }

  rollTotal(ask: RollAsk, shared = false): number {
    return addUp(this.roll(ask, shared));
  }

  choose(ask: ChoiceAsk): string {
    return this.oracle.choose(ask);
  }

  /** A fact as it stood when this step first finished, so that an amendment is not judged by what happened since. */
  recall<Fact>(key: string, now: Fact): Fact {
    return this.oracle.recall?.(key, now) ?? now;
  }

  /** Whether this twist has been taken, in which case `pay` runs, once. Otherwise the card offers it. */
  twist(twist: Twist, pay: () => void): boolean {
    if (!this.log) return false;
    const isTaken = this.oracle.isTwisted?.(twist.key) ?? false;
    if (this.log.seenTwists.has(twist.key)) return isTaken;
    this.log.seenTwists.add(twist.key);
    if (isTaken) pay();
    else this.log.twists.push(twist);
    return isTaken;
  }

  report(result: Report): void {
    if (this.log) this.log.result = result;
  }

  /** Runs another procedure after this one, as a step of its own. `name` tells siblings of one kind apart. */
  next<Input extends object>(
    procedure: Procedure<Input>,
    input: Input,
    name: string | number = "",
    forced = false,
  ): void {
    this.sequels.push({ procedure, input, name: String(name), forced });
  }

  use(entry: Entry): void {
    this.log?.uses.add(entry.id);
  }

  add(creature: Creature, counter: Counter, by: number, reason: string): void {
    if (by !== 0) this.change(creature, { op: "add", actor: creature.id, counter, by, reason });
  }

  addToItem(creature: Creature, item: string, field: ItemCounter, by: number, reason: string): void {
    if (by !== 0) this.change(creature, { op: "addToItem", actor: creature.id, item, field, by, reason });
  }

  /** Records only the fields that differ. An item that is not there, such as a bare hand, is passed over. */
  patchItem(creature: Creature, item: string, fields: object, reason: string): void {
    const found = itemById(creature, item);
    const changed = Object.entries(fields).filter(([field, value]) => found && !dequal(itemField(found, field), value));
    if (!found || changed.length === 0) return;
    const before = Object.fromEntries(changed.map(([field]) => [field, itemField(found, field)]));
    this.change(creature, {
      op: "patchItem",
      actor: creature.id,
      item,
      before,
      after: Object.fromEntries(changed),
      reason,
    });
  }

  setInitiative(creature: Creature, after: number, reason: string): void {
    this.change(creature, {
      op: "initiative",
      actor: creature.id,
      before: creature.place?.initiative ?? null,
      after,
      reason,
    });
  }

  /** The stage keeps the time at which the card was played; a step that happens later says so with `at`. */
  advanceClock(seconds: number, reason: string): void {
    const { now } = this.stage;
    this.log?.changes.push({ op: "clock", actor: PARTY, before: now, after: now + seconds, reason });
  }

  /** Does something as of another moment. */
  at(time: number, happen: () => void): void {
    const { now } = this.stage;
    this.stage.now = time;
    try {
      happen();
    } finally {
      this.stage.now = now;
    }
  }

  addInspiration(by: number, reason: string): void {
    this.stage.party.inspiration += by;
    this.log?.changes.push({ op: "inspiration", actor: PARTY, by, reason });
  }

  insert<L extends ListName>(creature: Creature, list: L, entry: Lists[L], reason: string): void {
    const index = listOf(creature, list).length;
    this.change(creature, { op: "insert", actor: creature.id, list, entry, index, reason });
  }

  remove<L extends ListName>(creature: Creature, list: L, entry: Lists[L], reason: string): void {
    const id = idOf(entry);
    const index = listOf(creature, list).findIndex((other) => idOf(other) === id);
    this.log?.uses.add(id);
    this.change(creature, { op: "remove", actor: creature.id, list, entry, index, reason });
  }

  patch<L extends ListName>(
    creature: Creature,
    list: L,
    entry: Lists[L],
    after: Partial<Lists[L]>,
    reason: string,
  ): void {
    const id = idOf(entry);
    const before: Partial<Lists[L]> = {};
    for (const field in after) before[field] = entry[field];
    this.log?.uses.add(id);
    this.change(creature, { op: "patch", actor: creature.id, list, id, before, after, reason });
  }

  addCondition(creature: Creature, key: string, reason: string, more: Partial<Condition> = {}): void {
    const {
      ends = "never",
      turns = 1,
      endsAt = null,
      count = 0,
      source = "",
      other = "",
      item = "",
      due = false,
      manual = false,
      untilRest = false,
      aggravated = 0,
      origin = null,
    } = more;
    this.insert(
      creature,
      "conditions",
      {
        id: this.stage.newId(),
        key,
        ends,
        turns,
        endsAt,
        count,
        source,
        other,
        item,
        due,
        manual,
        untilRest,
        aggravated,
        origin,
        since: this.stage.now,
      },
      reason,
    );
  }

  /** A condition runs out or is used up. That does not tie this step to the one that added it, which can still be undone alone. */
  expire(creature: Creature, entry: Condition): void {
    const index = creature.system.conditions.indexOf(entry);
    if (index >= 0)
      this.change(creature, { op: "remove", actor: creature.id, list: "conditions", entry, index, reason: "timeUp" });
  }

  /** The same for its first entry with this key, if it has one. */
  expireCondition(creature: Creature, key: string): void {
    const entry = condition(creature, key);
    if (entry) this.expire(creature, entry);
  }

  /** A condition draws nearer to its end, with no tie either. */
  tick(creature: Creature, entry: Condition, after: Partial<Condition>): void {
    const wasUsed = this.log?.uses.has(entry.id);
    this.patch(creature, "conditions", entry, after, "turn");
    if (!wasUsed) this.log?.uses.delete(entry.id);
  }

  removeCondition(creature: Creature, key: string, reason: string): void {
    for (const entry of entriesOf(creature, key)) {
      this.remove(creature, "conditions", entry, reason);
    }
  }

  /** Whatever ends a power's anchor ends all that hangs on it, in the same step, so that one undo brings it all back. */
  #release({ id, origin }: Condition): void {
    for (const bearer of origin?.bearers.flatMap((other) => this.stage.find(other) ?? []) ?? []) {
      for (const entry of bearer.system.conditions.filter((other) => other.origin?.anchor === id)) {
        this.expire(bearer, entry);
        this.log?.say(bearer, endOf(entry), "good");
      }
    }
  }

  protected change(creature: Creature, change: Change): void {
    const ended = change.op === "remove" && change.list === "conditions" ? (change.entry as Condition) : undefined;
    const { hp } = creature.system.attributes;
    // Hit points fall before their maximum, so that an undo makes room for them before it gives them back.
    if (ended?.origin?.hitPoints)
      this.add(creature, "hp", Math.min(0, hp.max - ended.origin.hitPoints - hp.value), "timeUp");
    applyChange(creature, change);
    if (this.log) appendChange(this.log.changes, change);
    if (ended) this.#release(ended);
  }
}
