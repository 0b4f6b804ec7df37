import { ICONS, iconPath } from "../icons";
import { isCreature, isParty } from "../referee/actors";
import type { Leave } from "../referee/handle";
import { idle } from "../referee/queue";
import { t } from "../rules/text";
import { notify } from "../words";
import { withRules } from "./on-demand";

/** Written before the deletion, so that the aftermath is owed even if every GM drops out the moment after. */
async function requestAftermath(
  after: string,
  combatants: Combatant.Implementation[],
  everyone: boolean,
): Promise<void> {
  await idle();
  const actors = [...new Set(combatants.flatMap(({ actor }) => (isCreature(actor) ? actor.uuid : [])))];
  if (actors.length === 0) return;
  const heading = { title: t("step.aftermath"), icon: iconPath(ICONS.aftermath) };
  const { post } = await import("./doings");
  await post({
    verb: "leave",
    card: foundry.utils.randomID(),
    input: { after, actors, everyone } satisfies Leave,
    heading,
  });
}

export class GritCombat extends Combat {
  /** One card for all who roll. A formula of the caller's own, or an actor with two rows anywhere, is left to Foundry. */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    const rows = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id) ?? [])
      .filter(({ isOwner }) => isOwner);
    const everyRow = game.combats.contents.flatMap(({ turns }) => turns);
    const isOurs = ({ actor }: Combatant.Implementation) =>
      !options.formula && isCreature(actor) && everyRow.filter((row) => row.actor === actor).length === 1;
    const actors = rows.filter(isOurs).flatMap(({ actor }) => actor?.uuid ?? []);
    if (actors.length > 0) await withRules(({ rollInitiativeFor }) => rollInitiativeFor(actors));
    const others = rows.filter((row) => !isOurs(row)).flatMap(({ id }) => id ?? []);
    return others.length > 0 ? super.rollInitiative(others, options) : this;
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<Combat["_preUpdate"]>) {
    if (("turn" in changes || "round" in changes) && !game.users.activeGM) {
      notify(t("refusal.noGmForTurn"));
      return false;
    }
    return super._preUpdate(changes, options, user);
  }

  protected override async _preDelete(...[options, user]: Parameters<Combat["_preDelete"]>) {
    if ((await super._preDelete(options, user)) === false) return false;
    if (this.started) await requestAftermath(this.uuid, this.turns, true);
    return undefined;
  }
}

export class GritCombatant extends Combatant {
  protected override async _preCreate(...[data, options, user]: Parameters<Combatant["_preCreate"]>) {
    if (!isParty(this.actor)) return super._preCreate(data, options, user);
    notify(t("refusal.partyInCombat", { name: this.actor.name }));
    return false;
  }

  protected override async _preDelete(...[options, user]: Parameters<Combatant["_preDelete"]>) {
    if ((await super._preDelete(options, user)) === false) return false;
    // The referee says so as it undoes a row, and would otherwise wait for itself.
    if (this.parent?.started && !("noAftermath" in options)) await requestAftermath(this.uuid, [this], false);
    return undefined;
  }
}
