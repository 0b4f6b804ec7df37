import { renderTemplate } from "../../foundry/applications";
import { type CreatureActor, findActor } from "../../referee/actors";
import { snapshotStage } from "../../referee/snapshot";
import { Refusal } from "../../rules/text";
import { livingMembers, requireParty } from "../../rules/world/company";
import { heldBy } from "../../rules/world/money";
import { settlementOf } from "../../rules/world/settlement";
import { word } from "../../words";
import { sayCopper } from "../money";
import { type Control, readControl } from "../sheets/editing";
import type { PartyPage, PartyView } from "./page";
import { PAGES } from "./pages";
import type { PartySheet } from "./party-sheet";

type Place = PartySheet["place"];

function viewFrom(actor: CreatureActor, place: Place) {
  const stage = snapshotStage();
  const party = requireParty(stage, actor.uuid);
  const own = livingMembers(stage, party).filter(({ id }) => findActor(id)?.isOwner);
  const acting = [place.acting, game.user.character?.uuid].find((id) => own.some((member) => member.id === id));
  const view: PartyView = { actor, stage, party, acting: acting ?? own[0]?.id ?? "" };
  return { view, own };
}

const pagesUnder = ({ stage }: PartyView) =>
  Object.entries(PAGES).filter(([, { rules }]) => rules?.some((id) => stage.rules.active.has(id)) ?? true);

async function pageAt(view: PartyView, place: Place): Promise<{ id: string; page: PartyPage }> {
  const pages = pagesUnder(view);
  const [id, listing] = pages.find(([other]) => other === place.page) ?? (pages[0] as (typeof pages)[number]);
  return { id, page: (await listing.load()).page };
}

const itemAt = (actor: CreatureActor, element: HTMLElement) =>
  actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");

export async function sheetContext(actor: CreatureActor, place: Place, shared: { tabs: Record<string, never> }) {
  const face = { ...shared, name: actor.name, img: actor.img };
  if (actor.pack || !actor.testUserPermission(game.user, "OBSERVER")) return { ...face, isLimited: true };
  const { view, own } = viewFrom(actor, place);
  const { id, page } = await pageAt(view, place);
  const context = { ...shared, isGM: game.user.isGM, acting: view.acting, ...(await page.context(view)) };
  return {
    ...face,
    where: settlementOf(view.party)?.name ?? word("party.inTheWilds"),
    purse: sayCopper(heldBy(view.party)),
    members: own.length > 1 && own.map(({ id: value, name }) => ({ value, name, selected: value === view.acting })),
    pages: pagesUnder(view).map(([key]) => ({ key, label: word(`partyTab.${key}`), isShown: key === id })),
    pageId: id,
    page: await renderTemplate(`party/${id}`, context),
  };
}

export async function press(actor: CreatureActor, place: Place, target: HTMLElement, event: Event): Promise<unknown> {
  const { view } = viewFrom(actor, place);
  const { page } = await pageAt(view, place);
  return page.clicks[target.dataset.press ?? ""]?.({
    ...view,
    item: itemAt(actor, target),
    data: target.dataset,
    event,
  });
}

export async function saveField(actor: CreatureActor, place: Place, control: Control): Promise<unknown> {
  if (control.name === "acting") return void Object.assign(place, { acting: control.value });
  const { view } = viewFrom(actor, place);
  const saved = (await pageAt(view, place)).page.saveField?.(view, control);
  if (saved) return saved;
  const path = control.dataset.path ?? control.name;
  const item = itemAt(actor, control);
  return item
    ? item.update({ [path]: readControl(item, path, control) })
    : actor.update({ [path]: readControl(actor, path, control) });
}

export async function drop(actor: CreatureActor, place: Place, dropped: Item.Implementation | Actor.Implementation) {
  const { view } = viewFrom(actor, place);
  for (const [, { load }] of pagesUnder(view).toSorted(
    ([a], [b]) => Number(b === place.page) - Number(a === place.page),
  )) {
    const taken = (await load()).page.drop?.(view, dropped);
    if (taken) return taken;
  }
  throw new Refusal("notForParty", { name: dropped.name });
}
