import { templatePath } from "../../foundry/applications";
import { appearanceOf, findActor } from "../../referee/actors";
import { start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { switchCondition } from "../../rules/core/switch-condition";
import { type Creature, condition, has } from "../../rules/creature";
import type { Stage } from "../../rules/engine/play";
import { isSenseless, passivePerception } from "../../rules/stealth/perception";
import { isHiddenFrom, stealthOf, watchersOf } from "../../rules/stealth/unseen";
import { Refusal } from "../../rules/text";
import { areFriends } from "../../rules/zones/company";
import { orNotice, shown, word } from "../../words";
import { bySideAndName, livingPeople } from "../bystanders";
import { takeAction } from "../dialogs/move-dialog";
import { LiveWindow } from "../live-window";
import { once } from "../once";
import { askToHide } from "./hide-dialog";

const LEVELS = ["unaware", "low", "high"] as const;
const MOST_SENSES = 6;
const LONGEST_SENSE = 40;

function faceOf({ id, name }: Creature) {
  const actor = findActor(id);
  return { id, name, img: actor && appearanceOf(actor).img };
}

function watcherRow({ rules }: Stage, creature: Creature) {
  const { watch } = creature.system;
  const lookout = condition(creature, "alert")?.source;
  return {
    ...faceOf(creature),
    isNpc: creature.kind === "npc",
    levels: LEVELS.map((id) => ({ id, name: word(`alertness.${id}`), selected: id === watch.alertness })),
    busy: watch.busy,
    senses: watch.senses.join(", "),
    lookout: lookout && word("stealth.alertFor", { what: word(`lookout.${lookout}`) }),
    perception: isSenseless(creature)
      ? { value: "–", why: word("stealth.senseless") }
      : shown(passivePerception(creature, rules)),
  };
}

function hiderRow({ rules }: Stage, hider: Creature, all: readonly Creature[]) {
  const stealth = stealthOf(hider);
  const chosen = watchersOf(hider);
  const watchers = all
    .filter((other) => other !== hider && (!areFriends(other, hider) || chosen.includes(other.id)))
    .map((other) => ({
      name: other.name,
      sees: !isHiddenFrom(hider, other, rules),
      why:
        chosen.length > 0 && !chosen.includes(other.id)
          ? word("stealth.notChosen")
          : word("stealth.of", { what: word("stealth.perception"), name: passivePerception(other, rules).total }),
    }));
  return {
    ...faceOf(hider),
    stealth: stealth ? shown(stealth) : { value: "–", why: word("stealth.noRoll") },
    seenBy: watchers.filter(({ sees }) => sees),
    unseenBy: watchers.filter(({ sees }) => !sees),
  };
}

function readSenses(typed: string): string[] {
  const senses = [...new Set(typed.split(",").map((sense) => sense.trim()))].filter(Boolean);
  if (senses.length <= MOST_SENSES && senses.every(({ length }) => length <= LONGEST_SENSE)) return senses;
  throw new Refusal("tooManySenses", { limit: MOST_SENSES, length: LONGEST_SENSE });
}

const actorAt = (element: Element) =>
  findActor(element.closest<HTMLElement>("[data-creature]")?.dataset.creature ?? "");

function act(event: Event, target: HTMLElement): void {
  const actor = actorAt(target);
  const { deed } = target.dataset;
  if (!actor) return;
  void once(`${deed} ${actor.uuid}`, event, () => {
    if (deed === "reveal") return start(switchCondition, { actor: actor.uuid, key: "hiding", on: false });
    return deed === "hide" ? askToHide(actor) : takeAction(actor, deed);
  });
}

async function alertAll(_event: Event, { dataset }: HTMLElement): Promise<void> {
  const npcs = livingPeople(snapshotStage()).filter(({ kind }) => kind === "npc");
  for (const { id } of npcs)
    await findActor(id)?.update({ system: { watch: { alertness: dataset.level, busy: false } } });
}

/** The GM's view of who is alert, who is hiding, and who sees whom. */
export class WatchWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "gg-watch",
    tag: "form",
    classes: ["gg", "gg-watch"],
    window: { title: "GG.stealth.title", resizable: true },
    position: { width: 700, height: 560 },
    actions: { act, alertAll },
  };

  static override PARTS = { body: { template: templatePath("stealth/watch"), scrollable: [""] } };

  protected override async _prepareContext() {
    const stage = snapshotStage();
    const all = game.user.isGM ? livingPeople(stage) : [];
    return {
      tabs: {},
      levels: LEVELS.map((id) => ({ id, name: word(`alertness.${id}`) })),
      watchers: all.toSorted(bySideAndName).map((creature) => watcherRow(stage, creature)),
      hiders: all.filter((creature) => has(creature, "hiding")).map((hider) => hiderRow(stage, hider, all)),
    };
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    const input = target as HTMLInputElement;
    const { field = "" } = input.dataset;
    void orNotice(() => {
      const value = field === "busy" ? input.checked : field === "senses" ? readSenses(input.value) : input.value;
      return actorAt(input)?.update({ system: { watch: { [field]: value } } });
    });
  }
}
