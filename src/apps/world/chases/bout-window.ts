import { appearanceOf, everyCreature, findActor, viewOf } from "../../../referee/actors";
import { hasWaiting, records } from "../../../referee/cards";
import { start } from "../../../referee/requests";
import { snapshotStage } from "../../../referee/snapshot";
import { type Creature, condition, has } from "../../../rules/creature";
import { actorOf } from "../../../rules/engine/action";
import { findAll } from "../../../rules/engine/find";
import type { Stage } from "../../../rules/engine/play";
import type { Step } from "../../../rules/engine/record";
import type { Phrase } from "../../../rules/text";
import {
  BOUT_RULES,
  type Bout,
  type BoutKind,
  boutOf,
  CAST,
  exitOf,
  nextUp,
  outcomeOf,
  roundOf,
} from "../../../rules/world/chases/bout";
import { endBout, quitBout } from "../../../rules/world/chases/muster";
import { tally } from "../../../rules/world/chases/tally";
import { say, word } from "../../../words";
import { knowsFiguresOf } from "../../bystanders";
import { LiveWindow } from "../../live-window";
import { once } from "../../once";

/** What a button was drawn with, and so what its user saw. */
export type Pressed = { actor: string; choice: string; seen: number; target?: string };
export type Orders = Record<string, (pressed: Pressed) => unknown>;

export const owns = ({ id }: Creature): boolean => Boolean(findActor(id)?.isOwner);
export const isSeen = (creature: Creature): boolean => !creature.hidden || owns(creature);

export function faceOf(bout: Bout, creature: Creature) {
  const { id, name } = creature;
  const actor = findActor(id);
  const exit = exitOf(creature);
  const statuses = ["prone", "restrained", "grappled"].filter((key) => has(creature, key));
  return {
    id,
    name,
    domId: id.replaceAll(".", "-"),
    img: actor && appearanceOf(actor).img,
    isKnown: knowsFiguresOf(creature),
    isOut: Boolean(exit),
    isUp: nextUp(bout) === creature,
    mayAct: owns(creature) && !exit && !outcomeOf(bout),
    state: exit ? word(`bout.exit.${exit}`) : statuses.map((key) => word(`status.${key}`)).join(", "),
  };
}

/** A button for a turn, or with a refusal one that says why not. */
export function turnButton(group: string, id: string, refusal: Phrase | undefined) {
  return {
    id,
    name: word(`${group}.${id}.name`),
    hint: refusal ? say(refusal) : word(`${group}.${id}.hint`),
    refused: Boolean(refusal),
  };
}

function boutsOf(stage: Stage, kind: BoutKind): Bout[] {
  const members = everyCreature().filter((actor) => has(viewOf(actor), kind));
  const bouts = findAll(
    stage,
    members.map(({ uuid }) => uuid),
  ).flatMap((member) => boutOf(stage, member) ?? []);
  return [...new Map(bouts.map((bout) => [bout.cast[0], bout])).values()];
}

/** A card that was left waiting in an earlier bout holds up nothing. */
function isOnACard(creature: Creature): boolean {
  const isThisTurn = ({ input, uses }: Step) =>
    actorOf(input) === creature.id &&
    "deeds" in input &&
    input.deeds === tally(creature, "deeds") &&
    uses.includes(condition(creature, CAST)?.id ?? "");
  return records().some((card) => hasWaiting(card, isThisTurn));
}

const SHARED: Orders = {
  quit: ({ actor }) => start(quitBout, { actor }),
  end: ({ actor }) => start(endBout, { member: actor }),
};

const CARD_CHANGES = ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as "updateChatMessage"[];

/** What the windows of chases and of brawls share: whose turn it is, how it has ended, and the buttons' plumbing. */
export abstract class BoutWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-bout"],
    window: { resizable: true },
    position: { top: 60, left: 20, width: 740, height: "auto" as const },
    actions: { order: BoutWindow.#order },
  };

  protected abstract readonly kinds: readonly BoutKind[];
  protected abstract readonly orders: Orders;
  protected abstract draw(stage: Stage, bout: Bout): object;
  protected abstract offer(stage: Stage, bout: Bout, acting: Creature): object;

  readonly #followCards = foundry.utils.debounce(() => this.rendered && this.redraw(), 30);

  static #order(this: BoutWindow, event: Event, button: HTMLElement): void {
    const { order = "", choice = "" } = button.dataset;
    const { actor = "", seen, target } = button.closest<HTMLElement>("[data-actor]")?.dataset ?? {};
    if (button.ariaDisabled) return;
    void once(`bout ${order} ${actor}`, event, () =>
      (this.orders[order] ?? SHARED[order])?.({ actor, choice, seen: Number(seen), target: target || undefined }),
    );
  }

  #turnOf(stage: Stage, bout: Bout) {
    const acting = nextUp(bout);
    if (!acting) return undefined;
    const isWaiting = isOnACard(acting);
    return {
      id: acting.id,
      deeds: tally(acting, "deeds"),
      heading: isSeen(acting) ? word("bout.turnOf", { name: acting.name }) : word("bout.unseenTurn"),
      isWaiting,
      ...(owns(acting) && !isWaiting && this.offer(stage, bout, acting)),
    };
  }

  protected override async _prepareContext() {
    const stage = snapshotStage();
    const kind = this.kinds.find((each) => stage.rules.active.has(BOUT_RULES[each].id));
    const bouts = (kind ? boutsOf(stage, kind) : []).map((bout) => {
      const outcome = outcomeOf(bout);
      return {
        member: bout.cast[0]?.id,
        heading: outcome ? say(outcome) : word("bout.round", { round: roundOf(bout) }),
        isOver: Boolean(outcome),
        turn: this.#turnOf(stage, bout),
        ...this.draw(stage, bout),
      };
    });
    return { tabs: {}, isGM: game.user.isGM, kind, bouts };
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    for (const hook of CARD_CHANGES) Hooks.on(hook, this.#followCards);
  }

  protected override _onClose(): void {
    super._onClose();
    for (const hook of CARD_CHANGES) Hooks.off(hook, this.#followCards);
  }
}
