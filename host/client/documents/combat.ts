import { equals, mergeObject } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/html.ts";
import { CONFIG, game, isV14, ui } from "../core/state.ts";
import { type DocumentCollection, EmbeddedCollectionField, ForeignDocumentField } from "../data/document-fields.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import { flag, identity, number, optionalNumber, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { runTurnEvents } from "./turn-events.ts";

export interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  static override documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: CombatState;
  declare previous: CombatState;

  static override defineSchema() {
    return {
      ...identity(),
      ...typed("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: optionalNumber({ integer: true, min: 0 }),
      sort: number(0),
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.isView);
  }

  override get visible(): boolean {
    return true;
  }

  get settings(): Data {
    return game.settings.get("core", Combat.CONFIG_SETTING);
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= this._getCurrentState();
    this.previous ??= this.current;
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    return this.turns;
  }

  /** Called without `this`. */
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(combatant = this.combatant): CombatState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(
      (each) => (each.actorId ?? each.token?.actorId) === (typeof actor === "string" ? actor : actor.id),
    );
  }

  activate(): Promise<Document[]> {
    return Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async #goTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  #canAct(combatant: Combatant): boolean {
    return !(this.settings.skipDefeated && combatant.isDefeated);
  }

  startCombat(): Promise<this> {
    return this.#goTo("combatStart", 1, 0, 1);
  }

  async nextTurn(): Promise<this> {
    const turn = this.turns.findIndex((each, index) => index > (this.turn ?? -1) && this.#canAct(each));
    return !this.started || turn < 0 ? this.nextRound() : this.#goTo("combatTurn", this.round, turn, 1);
  }

  async nextRound(): Promise<this> {
    const turn = Math.max(
      0,
      this.turns.findIndex((each) => this.#canAct(each)),
    );
    return this.#goTo("combatRound", this.round + 1, this.turns.length ? turn : null, 1);
  }

  async previousTurn(): Promise<this> {
    return this.turn ? this.#goTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.#goTo(
      "combatRound",
      this.round - 1,
      this.round > 1 && this.turns.length ? this.turns.length - 1 : null,
      -1,
    );
  }

  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the turn tracker?</p>";
    await DialogV2.confirm({
      window: { title: "COMBAT.EndTitle" },
      content,
      modal: true,
      yes: { callback: () => this.delete() },
    });
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<void> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
      { turnEvents: false },
    );
  }

  async rollInitiative(
    ids: string | string[],
    { formula = null, updateTurn = true, messageOptions = {} }: Data = {},
  ): Promise<this> {
    const Message = CONFIG.ChatMessage.documentClass;
    const updates: Data[] = [];
    const messages: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const speaker = Message.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const flavor = `${escapeHTML(combatant.name)} rolls for Initiative!`;
      const data = mergeObject({ speaker, flavor, flags: { core: { initiativeRoll: true } } }, messageOptions);
      const privately = combatant.hidden && (isV14 ? { messageMode: "gm" } : { rollMode: "gmroll" });
      messages.push(await roll.toMessage(data, { ...privately, ...messageOptions, create: false }));
    }
    await this.updateEmbeddedDocuments("Combatant", updates, {
      turnEvents: false,
      ...(!updateTurn && { combatTurn: this.turn }),
    });
    await Message.createDocuments(messages);
    return this;
  }

  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.turns.filter((each) => each.initiative === null).map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.turns.filter((each) => each.isNPC && each.initiative === null).map(({ id }) => id),
      options,
    );
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.combat?.render();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (options.worldTime?.delta && game.user.isActiveGM) void game.time.advance(options.worldTime.delta);
    this.#afterChange(options);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void ui.combat?.render();
  }

  override _onDescendantsChanged(options: Data): void {
    super._onDescendantsChanged(options);
    this.#afterChange(options);
  }

  #afterChange(options: Data): void {
    const state = this._getCurrentState();
    if (!equals(state, this.current)) {
      [this.previous, this.current] = [this.current, state];
      // Not awaited: `nextTurn` resolves before the events have run.
      if (options.turnEvents !== false) void this._manageTurnEvents();
    }
    if (options.render !== false) void ui.combat?.render();
  }

  /** With no GM connected, the events never run. */
  async _manageTurnEvents(): Promise<void> {
    if (!this.started) return;
    const { previous, current } = this;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}
