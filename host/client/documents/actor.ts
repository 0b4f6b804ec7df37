import { expandObject, getProperty } from "../../common/objects.ts";
import { ownershipLevel } from "../../common/permissions.ts";
import type { Data, Loose } from "../../common/types.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game, isV14 } from "../core/state.ts";
import { SchemaField } from "../data/container-fields.ts";
import { type DocumentCollection, EmbeddedCollectionField } from "../data/document-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { applyChange } from "./effect-changes.ts";
import type { Item } from "./item.ts";
import { filed, identity, image, typed } from "./schema.ts";
import { type TokenDocument, tokenAppearance } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema() {
    return {
      ...identity(),
      ...filed(),
      ...typed("Actor"),
      img: image((source: Data) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: new SchemaField(tokenAppearance()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  override _initializeSource(data: Data, options?: Data): Data {
    const source = super._initializeSource(data, options);
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(source);
    source.prototypeToken.name ||= source.name;
    source.prototypeToken.texture.src ??=
      source.img === artwork.img ? (artwork.texture?.src ?? source.img) : source.img;
    return source;
  }

  override _initialize(options?: Data): void {
    this.statuses ??= new Set();
    this.overrides ??= {};
    super._initialize(options);
  }

  override getUserLevel(user: User = game.user): number {
    return this.pack ? super.getUserLevel(user) : ownershipLevel(this.ownership, user);
  }

  get isToken(): boolean {
    return !!this.parent;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get inCombat(): boolean {
    return !!game.combat?.getCombatantsByActor(this).length;
  }

  get itemTypes(): Record<string, Item[]> {
    const types: string[] = CONFIG.Item.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects.values();
    for (const item of this.items.values()) yield* item.transferredEffects;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  override prepareData(): void {
    super.prepareData();
    if (isV14) this.applyActiveEffects("final");
  }

  /** Generation 14 clears these here, so a subclass that forgets `super` keeps stale statuses. */
  override prepareBaseData(): void {
    if (!isV14) return;
    this.statuses.clear();
    this.overrides = {};
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14 ? "initial" : undefined);
  }

  applyActiveEffects(phase = "initial"): void {
    const effects = this.appliedEffects;
    if (!isV14) this.statuses.clear();
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect._changesIn(phase)).sort((a, b) => a.priority - b.priority);
    const overrides: Data = {};
    for (const change of changes) Object.assign(overrides, applyChange(this, change));
    this.overrides = expandObject({ ...(isV14 && this.overrides), ...overrides });
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: Data = {},
  ): Promise<ActiveEffect | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }: Data) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId),
    );
    if (existing.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const Effect = CONFIG.ActiveEffect.documentClass;
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const held = getProperty(this.system, attribute);
    const current = isBar ? held.value : held;
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), held.max) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  /** The live object, not a copy: a subclass that adds to it without copying pollutes its own data. */
  getRollData(): Data {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false }: Data = {}): TokenDocument[] {
    if (this.token) return [scenes].flat().includes(this.token.parent) ? [this.token] : [];
    const tokens: TokenDocument[] = [scenes].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  _updateDependentTokens(update: Data = {}, options: Data = {}): void {
    for (const token of this.getDependentTokens()) token._onRelatedUpdate(update, options);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this._updateDependentTokens(changes, options);
  }

  override _onDescendantsChanged(options: Data): void {
    super._onDescendantsChanged(options);
    this._updateDependentTokens({}, options);
  }

  getActiveTokens(linked = false, document = false): Loose[] {
    const tokens = this.getDependentTokens({ scenes: game.scenes.viewed ?? [], linked });
    return document ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data: Data = {}, context: Data = {}): Promise<TokenDocument> {
    const token: TokenDocument = new CONFIG.Token.documentClass(
      { ...this._source.prototypeToken, actorId: this.id },
      context,
    );
    token.updateSource(data);
    return token;
  }

  async rollInitiative({
    createCombatants = false,
    rerollInitiative = false,
    initiativeOptions = {},
  } = {}): Promise<Combat | null> {
    if (createCombatants) await CONFIG.Token.documentClass.createCombatants(this.getActiveTokens(false, true));
    const { combat } = game;
    const due = combat?.getCombatantsByActor(this).filter((each) => rerollInitiative || each.initiative === null) ?? [];
    return (
      combat?.rollInitiative(
        due.map(({ id }) => id),
        initiativeOptions,
      ) ?? null
    );
  }
}
