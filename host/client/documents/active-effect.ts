import type { Data, Loose } from "../../common/types.ts";
import { CONFIG, game, isV14 } from "../core/state.ts";
import { ArrayField, SchemaField, SetField } from "../data/container-fields.ts";
import type { DataField } from "../data/field.ts";
import { TypeDataModel } from "../data/model.ts";
import { AnyField, HTMLField, ObjectField } from "../data/value-fields.ts";
import { Document } from "./document.ts";
import { CHANGE_TYPES, type Change, defaultPriority } from "./effect-changes.ts";
import { flag, identity, image, number, optionalNumber, optionalText, requiredName, text, typed } from "./schema.ts";
import type { User } from "./user.ts";

const UNITS = ["seconds", "rounds", "turns"];
const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

/** Generation 14 keeps an effect's changes in its `system`. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Record<string, DataField> {
    const change = {
      key: text(),
      type: text("add"),
      value: new AnyField({ initial: "" }),
      phase: text("initial"),
      priority: optionalNumber(),
    };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

const shape13 = () => ({
  changes: new ArrayField(new SchemaField({ key: text(), value: text(), mode: number(2), priority: optionalNumber() })),
  duration: new SchemaField({
    ...Object.fromEntries([...UNITS, "startTime", "startRound", "startTurn"].map((key) => [key, optionalNumber()])),
    combat: optionalText(),
  }),
});

const shape14 = () => ({
  duration: new SchemaField({
    value: optionalNumber(),
    units: text("seconds"),
    expiry: optionalText(),
    expired: flag(),
  }),
  start: new ObjectField({ nullable: true, initial: null }),
  showIcon: number(SHOW_ICON.CONDITIONAL),
});

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare start: Data | null;
  declare changes: Data[];

  static override defineSchema() {
    return {
      ...identity(),
      ...typed("ActiveEffect", "base"),
      ...(isV14 ? shape14() : shape13()),
      name: requiredName(),
      img: image(),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      origin: optionalText(),
      tint: text("#ffffff"),
      statuses: new SetField(requiredName()),
      sort: number(0),
    };
  }

  /** Generation 14 accepts data in the shape of 13. */
  static override migrateData(source: Data): Data {
    if (!isV14) return source;
    if (Array.isArray(source.changes)) {
      const changes = source.changes.map(({ mode, ...change }: Data) => ({ type: CHANGE_TYPES[mode ?? 2], ...change }));
      source.system = { ...source.system, changes };
      delete source.changes;
    }
    const units = UNITS.find((key) => typeof source.duration?.[key] === "number");
    if (units) source.duration = { value: source.duration[units], units };
    if (typeof source.duration?.value === "number" && !("expiry" in source.duration))
      source.duration.expiry = "turnStart";
    return source;
  }

  static async fromStatusEffect(statusId: string, context: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }: Data) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, hud, label, icon, ...data } = status;
    if (isV14 && (label || icon)) throw new Error("Generation 14 removed a status's label and icon: use name and img.");
    const statuses = [...new Set([id, ...(data.statuses ?? [])])];
    if (statuses.length > 1 && !data._id) throw new Error("A status that implies others must have a static _id.");
    const shown = isV14 && { showIcon: SHOW_ICON.ALWAYS };
    const source = { img: icon, ...shown, ...data, name: game.i18n.localize(data.name ?? label), statuses };
    return (this.implementation as typeof ActiveEffect)._fromStatusEffect(statusId, source, context);
  }

  static async _fromStatusEffect(_statusId: string, source: Data, context: Data): Promise<ActiveEffect> {
    return new this(source, context);
  }

  override _initialize(options?: Data): void {
    if (isV14) Object.defineProperty(this, "changes", { configurable: true, get: () => this.system.changes ?? [] });
    super._initialize(options);
  }

  get isSuppressed(): boolean {
    return this.system.isSuppressed ?? !!this.duration.expired;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    return (!isV14 && this.statuses.size > 0) || [...UNITS, "value"].some((key) => this.duration[key] > 0);
  }

  /** On tokens and in the tracker. In generation 14 a status alone is not enough. */
  get _showsIcon(): boolean {
    const { showIcon = SHOW_ICON.CONDITIONAL } = this._source;
    return !!this.img && (showIcon === SHOW_ICON.ALWAYS || (showIcon === SHOW_ICON.CONDITIONAL && this.isTemporary));
  }

  get target(): Loose {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  /** This effect's changes for one phase of preparation, in one shape for both generations. */
  _changesIn(phase: string): Change[] {
    return this.changes
      .filter((change) => change.key && (change.phase ?? "initial") === phase)
      .map(({ key, value, mode, type = CHANGE_TYPES[mode], priority }) => {
        return { key, value, type, priority: priority ?? defaultPriority(type), effect: this };
      });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (this.parent?.documentName === "Actor") {
      const { combat } = game;
      const [time, round, turn] = [game.time.worldTime, combat?.round ?? null, combat?.turn ?? null];
      // The combatant is whoever is acting, not the effect's bearer.
      const start = { time, round, turn, combat: combat?.id ?? null, combatant: combat?.combatant?.id ?? null };
      const duration = { startTime: time, startRound: round, startTurn: turn, ...data.duration };
      this.updateSource({ transfer: false, ...(isV14 ? { start: { ...start, ...data.start } } : { duration }) });
    }
    return super._preCreate(data, options, user);
  }
}
