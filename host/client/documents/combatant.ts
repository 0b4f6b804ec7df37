import type { Action, Data } from "../../common/types.ts";
import { CONST } from "../core/constants.ts";
import { CONFIG, game } from "../core/state.ts";
import { DocumentIdField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { flag, identity, image, optionalNumber, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare actorId: string;
  declare tokenId: string;
  declare sceneId: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema() {
    return {
      ...identity(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: optionalNumber(),
      hidden: flag(),
      defeated: flag(),
    };
  }

  /** Works out the turn that keeps the same combatant acting, or passes to the next if that one is leaving. */
  static override _beforeSend(action: Action, data: Data[], options: Data): void {
    const combat: Combat = options.parent;
    const acting = combat.combatant;
    if (!acting || "combatTurn" in options) return;
    const changes = new Map(data.map((entry) => [entry._id, entry]));
    let order = combat.combatants.contents;
    if (action === "create") order = [...order, ...data.map((source) => new this(source, { parent: combat }))];
    else if (action === "delete") order = order.filter(({ id }) => !changes.has(id));
    else
      order = order.map((each) => (changes.has(each.id) ? each.clone(changes.get(each.id), { keepId: true }) : each));
    const ids = order.sort(combat._sortCombatants).map(({ id }) => id);
    const next = combat.turns.slice(combat.turn ?? 0).find(({ id }) => ids.includes(id));
    options.combatTurn = next ? ids.indexOf(next.id) : 0;
    if (!next && ids.length) options.combatRound = combat.round + 1;
  }

  get combat(): Combat {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Combatant";
    this.img ||= this.token?.texture.src || this.actor?.img || CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
