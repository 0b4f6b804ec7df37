import type { AttackOptions } from "../apps/dialogs/attack-dialog";
import type { MoveOptions } from "../apps/dialogs/move-dialog";
import type { RestOptions } from "../apps/dialogs/rest-dialog";
import type { TestOptions } from "../apps/dialogs/test-dialog";
import type { ActivityOptions } from "../apps/world/activity-dialog";
import { ICONS, iconPath } from "../icons";
import { ACTOR_TYPES, type CreatureActor, isCreature, isMirror } from "../referee/actors";
import { admits } from "../referee/format-guard";
import { CONDITION_KEYS, DERIVED_STATUSES } from "../rules/content/conditions";
import type { RestKind } from "../rules/core/rest";
import { Refusal, t } from "../rules/text";
import { type Ability, isOneOf, type Skill, type Tool } from "../rules/vocabulary";
import { notify, orNotice } from "../words";
import { withRules } from "./on-demand";

type Card = ChatMessage.Implementation | null;

export class GritActor extends Actor {
  static override getDefaultArtwork({ type }: Actor.CreateData) {
    const img = iconPath(ICONS[isOneOf([...ACTOR_TYPES, "party" as const], type) ? type : "character"]);
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isCreature(this as unknown)) return undefined;
    const given = (path: string) => foundry.utils.getProperty(foundry.utils.expandObject(data), path);
    const { OWNER_HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
    const defaults = {
      "system.attributes.hp.value": given("system.attributes.hp.max"),
      "system.attributes.hp.max": given("system.attributes.hp.value") || undefined,
      "prototypeToken.displayBars": OWNER,
      "prototypeToken.displayName": OWNER_HOVER,
      "prototypeToken.actorLink": this.type === "character",
      "prototypeToken.disposition": this.type === "character" ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : undefined,
    };
    const unset = Object.entries(defaults).filter(([path, value]) => value !== undefined && given(path) === undefined);
    this.updateSource(Object.fromEntries(unset));
    return undefined;
  }

  /** Foundry's own import passes the hooks by. */
  override async importFromJSON(json: string): Promise<this> {
    return admits(JSON.parse(json)) ? super.importFromJSON(json) : this;
  }

  override getRollData(): Record<string, unknown> {
    return { ...this.system, prof: foundry.utils.getProperty(this.system, "attributes.prof") };
  }

  /** Damage, or with the type "healing" or "temphp" its opposite. From one who is no owner, it waits for a GM's consent. */
  applyDamage(amounts: { value: number | string; type: string }[]): Promise<Card> {
    return withRules(({ applyDamage }) => applyDamage(this.#creature, amounts));
  }

  /** An action other than an attack, such as "grapple". With none named, the user picks among those that are legal. */
  takeAction(action?: string, options: MoveOptions = {}): Promise<Card> {
    return withRules(({ takeAction }) => takeAction(this.#creature, action, options));
  }

  rest(kind?: RestKind, options: RestOptions = {}): Promise<Card> {
    return withRules(({ takeRest }) => takeRest([this.#creature.uuid], kind, options));
  }

  /** Something done between fights, such as "gamble". With none named, the user picks. */
  undertake(activity?: string, options: ActivityOptions = {}): Promise<Card> {
    return orNotice(async () =>
      (await import("../apps/world/activity-dialog")).askActivity(this.#creature, activity, options),
    );
  }

  strikeUnarmed(options: AttackOptions = {}): Promise<Card> {
    return withRules(({ strikeUnarmed }) => strikeUnarmed(this.#creature, options));
  }

  opportunityAttack(options: AttackOptions = {}): Promise<Card> {
    return withRules(({ opportunityAttack }) => opportunityAttack(this.#creature, options));
  }

  get #creature(): CreatureActor {
    if (!isCreature(this)) throw new Refusal("missingCreature");
    return this;
  }

  resolveInjuries(): Promise<Card> {
    return withRules(({ rollInjuries }) => rollInjuries(this.#creature));
  }

  /** `subskill` is an owned subskill, or its id, key or name. */
  rollSkill(
    skill: Skill,
    { subskill, ...options }: TestOptions & { subskill?: string | Item.Implementation } = {},
  ): Promise<Card> {
    return withRules(({ rollFreeTest }) =>
      rollFreeTest(this, { kind: "skill", skill, subskill: subskill && this.#subskillId(subskill) }, options),
    );
  }

  rollAbilityCheck(ability: Ability, options: TestOptions = {}): Promise<Card> {
    return withRules(({ rollFreeTest }) => rollFreeTest(this, { kind: "check", ability }, options));
  }

  rollToolCheck(tool: Tool, { ability, ...options }: TestOptions & { ability?: Ability } = {}): Promise<Card> {
    return withRules(({ rollFreeTest }) => rollFreeTest(this, { kind: "tool", tool, ability }, options));
  }

  rollSavingThrow(ability: Ability, { against, ...options }: TestOptions & { against?: string } = {}): Promise<Card> {
    return withRules(({ rollFreeTest }) => rollFreeTest(this, { kind: "save", ability, against }, options));
  }

  #subskillId(wanted: string | Item.Implementation): string {
    const name = (typeof wanted === "string" ? wanted : (wanted.id ?? "")).toLowerCase();
    const subskills: Item.Implementation[] = this.items.filter(({ type }) => type === "subskill");
    const names = (item: Item.Implementation) => [item.id, item.name, foundry.utils.getProperty(item.system, "key")];
    const found = subskills.find((item) => names(item).some((known) => String(known).toLowerCase() === name));
    if (!found?.id)
      throw new Refusal("missingSubskill", {
        name: this.name,
        subskill: typeof wanted === "string" ? wanted : wanted.name,
      });
    return found.id;
  }

  get #isInPlay(): boolean {
    return isCreature(this as unknown) && !this.pack;
  }

  /** A token's bar. With no GM to record the edit it is made directly, and its consequences follow when one connects. */
  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    if (!/^attributes\.hp(\.value)?$/.test(attribute) || !this.#isInPlay || !game.users.activeGM) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    await withRules(({ setHitPoints }) => setHitPoints(this.uuid, value, isDelta));
    return this;
  }

  override async toggleStatusEffect(id: string, options: Actor.ToggleStatusEffectOptions = {}) {
    const isSwitchable = id === "stable" || isOneOf(CONDITION_KEYS, id);
    if (!isSwitchable && isOneOf(DERIVED_STATUSES, id)) {
      notify(t("refusal.derivedStatus", { status: t(`status.${id}`) }));
      return undefined;
    }
    if (!isSwitchable || !this.#isInPlay) return super.toggleStatusEffect(id, options);

    const on = options.active ?? !this.statuses.has(id);
    const foreign = this.effects.filter(
      (effect) => !isMirror(effect) && effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (!on && foreign.length > 0)
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        foreign.flatMap((effect) => effect.id ?? []),
      );
    await withRules(({ switchStatus }) => switchStatus(this.uuid, id, on));
    return this.statuses.has(id);
  }
}
