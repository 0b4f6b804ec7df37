import { dequal } from "dequal";
import { Postponement, Refusal, t } from "../text";
import { applyToStage, type Change, inverseOf } from "./changes";
import { type GameEvent, type Oracle, Play, type Procedure, type Sequel, type Stage, Transcript } from "./play";
import { type Answer, type Ask, type Card, isRoll, newStep, type Step } from "./record";
import { dependantsOf, type Placed, revert } from "./undo";

/** Gives the dice that are still missing or the option chosen, or nothing to leave the step waiting. */
export type Supplier = (ask: Ask, step: Step) => Promise<Answer["value"] | undefined> | Answer["value"] | undefined;

export interface DraftOptions {
  stage: Stage;
  procedures: ReadonlyMap<string, Procedure>;
  /** Adds to `procedures`, where a step is of a kind that is not among them. */
  loadProcedures?: () => Promise<void>;
  /** Every trusted card, for finding dependants. They are copied before any is changed. */
  history: () => Iterable<Card>;
  nextOrder: () => number;
  /** Asked once before a step first runs; false cancels the step. */
  permit?: (step: Step) => boolean;
}

class Unanswered {
  constructor(readonly ask: Ask) {}
}

/**
 * Work on one card, tried out on snapshots. Nothing is stored until the caller commits `changes` and the cards,
 * so a Refusal thrown from any method leaves the world as it was.
 */
export class Draft {
  readonly card: Card;
  readonly changes: Change[] = [];
  readonly events: GameEvent[] = [];
  /** Steps of other cards that were taken back. */
  readonly undoneElsewhere: { card: string; step: string }[] = [];
  readonly #options: DraftOptions;
  #others?: Card[];

  constructor(card: Card, options: DraftOptions) {
    this.card = structuredClone(card);
    this.#options = options;
  }

  /** Runs every unfinished step as far as the answers go. Steps that follow from it join the card behind it. */
  async advance(supply: Supplier): Promise<void> {
    const { steps } = this.card;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index] as Step;
      if (!this.#options.procedures.has(step.kind)) await this.#options.loadProcedures?.();
      if (this.#options.procedures.get(step.kind)?.gathers && !this.#gather(step)) continue;
      if (step.state === "ready" && this.#options.permit?.(step) === false) {
        this.#abandon(step, new Refusal("cancelled"));
      } else if (this.#hasMissedItsTurn(step)) {
        this.#lapse(step);
      } else if (step.state === "ready" || step.state === "waiting") {
        await this.#run(step, supply);
      }
    }
  }

  /** Takes back the whole card, and first whatever it caused. */
  undo(): void {
    const live = this.card.steps.filter((step) => step.state !== "undone");
    if (live.length === 0) throw new Refusal("alreadyUndone");
    this.#takeBack(live, true);
  }

  /** Sets a step to run again on new input with the dice that it has. What then comes out the same is left alone. */
  revise(step: Step, input: object): void {
    if (step.state === "done") this.#takeBack([step], false);
    Object.assign(step, { input, state: "ready" });
  }

  /** Takes a twist that a finished step offers. */
  twist(id: string, key: string, mayAnswer: (actor: string) => boolean): void {
    const step = this.card.steps.find((other) => other.id === id && other.state === "done");
    const twist = step?.twists?.find((other) => other.key === key);
    if (!step || !twist) throw new Refusal("noTwist");
    if (!mayAnswer(twist.actor)) throw new Refusal("notYours");
    if (twist.inspired && this.#options.stage.party.inspiration < 1) throw new Refusal("noInspiration");
    // A step that pays a turn's costs reads everything afresh, so it needs its own turn and none of its outcome.
    if (this.#options.procedures.get(step.kind)?.acts) {
      if (step.turn !== this.#options.stage.turn) throw new Refusal("noTwist");
      this.#takeBack([step], true);
    }
    this.card.answers.push({ key: `${id}!${key}`, value: "taken" });
    this.revise(step, step.input);
  }

  /** Hands a gathering step its siblings' results. Returns false while they, or what follows from them, are open. */
  #gather(step: Step): boolean {
    const siblings = this.card.steps.filter((other) => other.parent === step.parent && other !== step);
    if (step.state === "undone" || siblings.some(({ state }) => state !== "done")) return false;
    const holdsUp = ({ id, state, ask }: Step) =>
      (state === "ready" || (state === "waiting" && !(ask && "optional" in ask && ask.optional))) &&
      siblings.some((sibling) => id.startsWith(`${sibling.id}/`));
    if (this.card.steps.some(holdsUp)) return false;
    const input = { ...step.input, results: siblings.flatMap(({ result }) => result ?? []) };
    if (!dequal(step.input, input)) this.revise(step, input);
    return true;
  }

  #diceScope(step: Step): string {
    const parent = this.card.steps.find(({ id }) => id === step.parent);
    return !parent || this.#options.procedures.get(step.kind)?.sharesDice ? step.id : this.#diceScope(parent);
  }

  async #run(step: Step, supply: Supplier): Promise<void> {
    const { stage, procedures, nextOrder } = this.#options;
    for (;;) {
      const log = new Transcript(this.card.secret);
      const facts: Answer[] = [];
      const play = new Play(stage, this.#oracle(step, facts), log);
      try {
        const procedure = procedures.get(step.kind);
        if (!procedure) throw new Refusal("unknownStep", { kind: step.kind });
        procedure.run(play, step.input);
      } catch (pause) {
        for (const change of log.changes.toReversed()) applyToStage(stage, inverseOf(change));
        if (pause instanceof Refusal) return this.#abandon(step, pause);
        if (!(pause instanceof Unanswered)) throw pause;
        if (this.#accept(pause.ask, await supply(pause.ask, step))) continue;
        Object.assign(step, { state: "waiting", ask: pause.ask, notes: log.notes, changes: [], uses: [...log.uses] });
        if (procedures.get(step.kind)?.acts && !isRoll(pause.ask)) step.turn ??= stage.turn;
        return this.#adopt(step, []);
      }
      const { changes, uses, events, secret, twists, result } = log;
      const notes = log.notes.filter(({ whileWaiting }) => !whileWaiting);
      Object.assign(step, {
        state: "done",
        ask: null,
        notes,
        changes,
        uses: [...uses],
        order: nextOrder(),
        twists,
        result,
      });
      if (twists.length > 0) step.turn ??= stage.turn;
      this.card.answers.push(...facts);
      this.changes.push(...changes);
      this.events.push(...events);
      this.card.secret = secret;
      return this.#adopt(step, play.sequels);
    }
  }

  /** An action that waits for a choice would be judged afresh in a later turn, and so escape the roll that held it up. */
  #hasMissedItsTurn({ state, kind, ask, turn }: Step): boolean {
    const { procedures, stage } = this.#options;
    const awaitsChoice = state === "waiting" && ask !== null && !isRoll(ask);
    return awaitsChoice && Boolean(procedures.get(kind)?.acts) && turn !== stage.turn;
  }

  #lapse(step: Step): void {
    const notes = [...step.notes.filter(({ sum }) => sum), { about: null, text: t("card.lapsed") }];
    Object.assign(step, { state: "done", ask: null, notes, changes: [], uses: [] });
  }

  /** A refusal of the first step refuses the whole card. A later one only ends that step, and the card says why. */
  #abandon(step: Step, refusal: Refusal): void {
    if (step.parent === null || refusal instanceof Postponement) throw refusal;
    const notes = [{ about: null, text: t("card.skipped", { reason: refusal.reason }) }];
    Object.assign(step, { state: "done", ask: null, notes, changes: [], uses: [] });
    this.#adopt(step, []);
  }

  /** Collects new `facts` apart from the answers, as a step that waits must read them afresh. */
  #oracle(step: Step, facts: Answer[]): Oracle {
    const stored = (key: string) => this.card.answers.find((answer) => answer.key === key)?.value;
    const scope = `${this.#diceScope(step)}*`;
    return {
      isTwisted: (key) => stored(`${step.id}!${key}`) !== undefined,
      roll(ask, shared) {
        const key = `${shared ? scope : step.id}#${ask.key}d${ask.faces}`;
        const faces = (stored(key) ?? []) as number[];
        if (faces.length >= ask.count) return faces.slice(0, ask.count);
        // Dice that an amendment adds to a roll already made need no second press.
        const press = Boolean(ask.press) && faces.length === 0;
        throw new Unanswered({ ...ask, key, count: ask.count - faces.length, press });
      },
      choose(ask) {
        const key = `${step.id}#${ask.key}`;
        const chosen = ask.options.find((option) => option.id === stored(key));
        if (chosen) return chosen.id;
        throw new Unanswered({ ...ask, key });
      },
      recall(name, now) {
        const key = `${step.id}?${name}`;
        const earlier = stored(key);
        if (earlier !== undefined) return JSON.parse(String(earlier));
        facts.push({ key, value: JSON.stringify(now) });
        return now;
      },
    };
  }

  #accept(ask: Ask, value: Answer["value"] | undefined): boolean {
    if (value === undefined) return false;
    const fits = isRoll(ask)
      ? Array.isArray(value) &&
        value.length > 0 &&
        value.every((face) => Number.isInteger(face) && face >= 1 && face <= ask.faces)
      : ask.options.some((option) => option.id === value);
    if (!fits) throw new Refusal("badAnswer");
    const earlier = this.card.answers.find((answer) => answer.key === ask.key);
    if (!earlier) this.card.answers.push({ key: ask.key, value });
    else earlier.value = Array.isArray(earlier.value) ? [...earlier.value, ...(value as number[])] : value;
    return true;
  }

  /** Brings a step's children in line with what its latest run asked for. */
  #adopt(parent: Step, sequels: readonly Sequel[]): void {
    const { steps } = this.card;
    const wanted = sequels.map(({ procedure, input, name, forced }) => {
      const step = newStep(`${parent.id}/${procedure.kind}${name}`, procedure.kind, input, parent);
      return { ...step, forced: step.forced || forced };
    });

    const stale = steps.filter((step) => step.parent === parent.id && !wanted.some(({ id }) => id === step.id));
    if (stale.length > 0) this.#takeBack(stale, true);
    const kept = steps.filter(({ id }) => !stale.some((gone) => `${id}/`.startsWith(`${gone.id}/`)));
    steps.splice(0, steps.length, ...kept);

    for (const step of wanted) {
      const existing = steps.find(({ id }) => id === step.id);
      if (!existing) steps.splice(steps.findLastIndex(({ id }) => `${id}/`.startsWith(`${parent.id}/`)) + 1, 0, step);
      else if (existing.state === "undone" || !dequal(existing.input, step.input)) this.revise(existing, step.input);
    }
  }

  #takeBack(steps: readonly Step[], withChildren: boolean): void {
    const { stage, procedures, history } = this.#options;
    this.#others ??= [...history()]
      .filter(({ id }) => id !== this.card.id)
      .map((card) => ({ ...card, steps: card.steps.map((step) => ({ ...step })) }));

    const roots: Placed[] = steps.map((step) => ({ card: this.card, step }));
    const chain = dependantsOf(roots, [this.card, ...this.#others], { procedures, withChildren });
    this.changes.push(...revert(chain, stage));
    for (const { card, step } of chain) {
      Object.assign(step, { state: "undone", ask: null });
      if (card !== this.card) this.undoneElsewhere.push({ card: card.id, step: step.id });
    }
  }
}
