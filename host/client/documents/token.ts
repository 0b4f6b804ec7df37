import { applyDelta } from "../../common/hierarchy.ts";
import { getProperty } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { forgetToken, type Token, tokenFor } from "../core/canvas.ts";
import { CONFIG, game, isV14 } from "../core/state.ts";
import { SchemaField } from "../data/container-fields.ts";
import { DocumentIdField, ObjectField, StringField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { flag, identity, image, number, text } from "./schema.ts";
import type { User } from "./user.ts";

const bar = (key: string) =>
  new SchemaField({
    attribute: new StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: () => game.system[key] ?? null,
    }),
  });

/** The fields that a token shares with an actor's prototype token. */
export const tokenAppearance = () => ({
  name: text(),
  actorLink: flag(),
  displayName: number(0),
  displayBars: number(0),
  disposition: number(-1),
  width: number(1),
  height: number(1),
  lockRotation: flag(),
  appendNumber: flag(),
  texture: new SchemaField({ src: image(), scaleX: number(1), scaleY: number(1), tint: text("#ffffff") }),
  sight: new SchemaField({ enabled: flag(), range: number(0), visionMode: text("basic"), saturation: number(0) }),
  light: new SchemaField({ bright: number(0), dim: number(0), angle: number(360) }),
  bar1: bar("primaryTokenAttribute"),
  bar2: bar("secondaryTokenAttribute"),
  flags: new ObjectField(),
});

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare displayBars: number;
  declare disposition: number;
  declare texture: Data;

  static override defineSchema() {
    const place = { x: number(0), y: number(0), elevation: number(0), rotation: number(0), sort: number(0) };
    return {
      ...identity(),
      ...tokenAppearance(),
      ...place,
      ...(isV14 && { level: new DocumentIdField() }),
      actorId: new DocumentIdField(),
      hidden: flag(),
      delta: new ObjectField(),
    };
  }

  static async createCombatants(
    tokens: TokenDocument[],
    { combat: chosen }: { combat?: Combat } = {},
  ): Promise<Combatant[]> {
    let combat = chosen ?? game.combat;
    if (!combat && !game.user.isGM) throw new Error("There is no active encounter in this scene.");
    combat ??= (await CONFIG.Combat.documentClass.create({ scene: game.scenes.viewed?.id, active: true })) as Combat;
    const joining = [...new Set(tokens)].filter((token) => !combat.getCombatantsByToken(token).length);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<Combatant[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  /** An unlinked token's actor is built on first use, and keeps its identity from then on. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    const known = syntheticActors.get(this);
    if (known) return known;
    const context = { parent: this, dropInvalidEmbedded: true, deferPreparation: true, strict: false };
    const actor: Actor = new CONFIG.Actor.documentClass(applyDelta(base._source, this._source.delta), context);
    syntheticActors.set(this, actor);
    actor._safePrepareData();
    return actor;
  }

  /** Rebuilds the synthetic actor after a change to the delta or the base actor. */
  _refreshActor({ render = false } = {}): void {
    const actor = syntheticActors.get(this);
    const base = this.baseActor;
    if (!actor) return;
    if (base?.id === actor.id && !this.actorLink) {
      actor._source = actor._initializeSource(applyDelta(base._source, this._source.delta));
      actor.reset();
      if (render) actor.render();
    } else this.#dropActor();
  }

  #dropActor(): void {
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
    syntheticActors.delete(this);
  }

  override prepareBaseData(): void {
    this._prepareDetectionModes();
  }

  /** With no map there is nothing to detect or to draw again. A system may extend either. */
  _prepareDetectionModes(): void {}
  _onRelatedUpdate(_update: Data = {}, _options: Data = {}): void {}

  get rendered(): boolean {
    return false;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("delta" in changes) this._onRelatedUpdate(changes.delta, options);
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  get object(): Token | null {
    return this.parent?.isView ? tokenFor(this) : null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return !!this.combatant;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: string, { alternative }: Data = {}): Data | null {
    const attribute = alternative ?? (this as Data)[barName]?.attribute;
    const held = getProperty(this.actor?.system, attribute);
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: true };
    if (held?.value === undefined || held.max === undefined) return null;
    return { type: "bar", attribute, value: Number(held.value), max: Number(held.max), editable: true };
  }

  async toggleCombatant({ active = !this.inCombat, ...options }: Data = {}): Promise<boolean> {
    const cls = this.constructor as typeof TokenDocument;
    await (active ? cls.createCombatants([this], options) : cls.deleteCombatants([this], options));
    return this.inCombat;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.#dropActor();
    forgetToken(this);
    if (userId !== game.userId) return;
    for (const combat of game.combats.values()) void TokenDocument.deleteCombatants([this], { combat });
  }
}
