import { rollDice, showDice } from "../foundry/dice";
import { type Audience, gmIds } from "../foundry/visibility";
import { ICONS, iconPath } from "../icons";
import { type Hit, takeDamage } from "../rules/core/damage";
import { catchUp } from "../rules/core/turns";
import { actorOf } from "../rules/engine/action";
import type { Draft, Supplier } from "../rules/engine/draft";
import type { Procedure, Stage } from "../rules/engine/play";
import { type Answer, type Card, isRoll, newCard, type Step } from "../rules/engine/record";
import { PROCEDURES } from "../rules/procedures";
import { t } from "../rules/text";
import { isAutomatic } from "../settings";
import { findActor, isOffStage, type Roster } from "./actors";
import { type CardMessage, cardOf, draftOf, hasWaiting, isOwedBy, records, speaksFor } from "./cards";
import { commitNew, commitTo } from "./commit";
import { snapshotStage } from "./snapshot";

function permit({ kind, input }: Step): boolean {
  const actor = kind === takeDamage.kind ? findActor((input as Hit).actor) : undefined;
  return !actor || Hooks.call("gritAndGlory.preDamage", actor, input as Hit);
}

/** A draft that will be committed: its steps are numbered after all before them, and modules may cancel its damage. */
export function refereeDraft(card: Card, stage: Stage = snapshotStage()): Draft {
  let order: number | undefined;
  const latest = () =>
    records().reduce((most, { system }) => Math.max(most, ...system.steps.map((step) => step.order)), 0);
  const nextOrder = () => {
    order = (order ?? latest()) + 1;
    return order;
  };
  return draftOf(card, stage, { permit, nextOrder });
}

interface Supplies {
  audience: () => Audience;
  offered?: { user: User.Implementation; answers: readonly Answer[] };
  automatic?: boolean;
}

/** Takes a user's answers where they are that user's to give, and makes the rolls that need no button. Never waits. */
export function supplier({ audience, offered, automatic = isAutomatic() }: Supplies): Supplier {
  const unused = [...(offered?.answers ?? [])];
  return async (ask, step) => {
    const index = unused.findIndex(({ key }) => key === ask.key);
    if (offered && index >= 0 && speaksFor(offered.user, ask.actor)) return unused.splice(index, 1)[0]?.value;
    if (!isRoll(ask)) return automatic ? ask.fallback : undefined;
    if (ask.press && !step.forced && !automatic) return undefined;
    const { roll, results } = await rollDice(ask, false);
    showDice(roll, audience());
    return results;
  };
}

export function audienceOf({ whisper, blind }: CardMessage): Audience {
  return { whisper: whisper.flatMap((id) => id ?? []), blind };
}

interface EventOptions {
  /** Names a turn event, so that a second delivery of it is recognised. */
  event?: string;
  forced?: boolean;
  secret?: boolean;
  roster?: Roster;
  card?: string;
  icon?: string;
}

/** Runs something that nobody asked for, such as the start of a turn, on a card of its own. */
export async function runEvent<Input extends object>(
  procedure: Procedure<Input>,
  input: Input,
  options: EventOptions = {},
) {
  const { event, forced, roster, card = foundry.utils.randomID(), icon = ICONS.turn } = options;
  const stage = snapshotStage(roster);
  const actor = actorOf(input);
  if (actor && !stage.find(actor)) return;
  const secret = options.secret ?? Boolean(actor && (stage.find(actor)?.hidden || isOffStage(findActor(actor))));
  const draft = refereeDraft(newCard(card, procedure.kind, input, { secret, forced }), stage);
  const audience = () => ({ whisper: draft.card.secret ? gmIds() : [], blind: false });
  await draft.advance(supplier({ audience }));
  const heading = { title: t(`step.${procedure.kind}`), icon: iconPath(icon) };
  await commitNew(draft, { heading, audience: audience(), ...(event && { event }) });
}

/** Makes every roll that a creature has left open: on its card, or on a new one if that card is gone. */
export async function hurry(actor: string, roster?: Roster): Promise<void> {
  const isOwed = isOwedBy(actor);
  for (const message of records().filter((card) => hasWaiting(card, isOwed))) {
    const draft = refereeDraft(cardOf(message));
    for (const step of draft.card.steps) if (step.state === "waiting" && isOwed(step)) step.forced = true;
    await draft.advance(supplier({ audience: () => audienceOf(message) }));
    await commitTo(message, draft);
  }
  await runEvent(catchUp, { actor }, { forced: true, roster });
}

/** Lets waiting steps see what has changed, so that a button which no longer applies goes away. */
export function refreshWaiting(changed: ReadonlySet<string>): Promise<void> {
  return refresh(({ kind, input }) => {
    const actor = actorOf(input);
    return actor ? changed.has(actor) : Boolean(PROCEDURES.get(kind)?.consequence);
  });
}

/** Takes away the optional buttons that were for a turn now over. */
export function lapseOffers(): Promise<void> {
  return refresh(({ input }) => "turn" in input);
}

async function refresh(isAffected: (step: Step) => boolean): Promise<void> {
  for (const message of records().filter((card) => hasWaiting(card, isAffected))) {
    const draft = refereeDraft(cardOf(message));
    await draft.advance(supplier({ audience: () => audienceOf(message), automatic: false }));
    await commitTo(message, draft);
  }
}
