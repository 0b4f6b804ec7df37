import { isCreature, viewOf } from "../../referee/actors";
import { type RollLink, readLinks, writeLink } from "../../rules/roll-links";
import { Refusal } from "../../rules/text";
import { say, word } from "../../words";
import { optionsFrom } from "../dialogs/situation";
import { once } from "../once";
import { linkLabel } from "./labels";
import { ROLL_DRAG } from "./register";

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const icon = (name: string) => Object.assign(element("i", `fa-solid fa-${name}`), { inert: true, ariaHidden: "true" });

/** Not a button, as Foundry disables those in a sheet or journal that the user may only read. */
function control(deed: "roll" | "post", link: RollLink, ...children: (Node | string)[]): HTMLElement {
  const anchor = Object.assign(element("a", "", ...children), {
    role: "button",
    tabIndex: 0,
    draggable: deed === "roll",
  });
  const hint = deed === "post" ? "post" : "test" in link ? "roll" : "apply";
  const tooltipText = word(`link.hint.${hint}`, { link: linkLabel(link) });
  Object.assign(anchor.dataset, { ggDeed: deed, ggLink: writeLink(link), tooltipText });
  if (deed === "post") anchor.ariaLabel = tooltipText;
  return anchor;
}

function linkElement(link: RollLink, label?: string): HTMLElement {
  const heals = "amounts" in link && link.amounts.every(({ type }) => type === "healing" || type === "temphp");
  const symbol = "test" in link ? "dice-d20" : heals ? "heart" : "burst";
  const post = game.user.isGM ? [control("post", link, icon("comment-dots"))] : [];
  return element("span", "gg-roll-link", control("roll", link, icon(symbol), label ?? linkLabel(link)), ...post);
}

export function enrich([typed, text = "", label]: RegExpMatchArray, source: unknown): HTMLElement {
  const owner: unknown = source instanceof Item ? source.actor : source;
  try {
    const links = readLinks(text, isCreature(owner) ? viewOf(owner) : undefined);
    if (links.length === 1) return linkElement(links[0] as RollLink, label);
    const choices = links.flatMap((link) => [` ${word("link.or")} `, linkElement(link)]).slice(1);
    return element("span", "", label ? `${label}: ` : "", ...choices);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return element("span", "gg-roll-link gg-mistyped", icon("triangle-exclamation"), `${typed} ${say(error.reason)}`);
  }
}

/** The message holds the link as text, so each reader gets it in their own language. */
function postRequest(link: RollLink): Promise<unknown> {
  const { escapeHTML } = foundry.utils;
  const content = `<div class="gg-roll-request"><p>${escapeHTML(word("link.request"))}</p>[[/${escapeHTML(writeLink(link))}]]</div>`;
  return ChatMessage.implementation.create({ content, speaker: { alias: game.user.name } });
}

const controlAt = ({ target }: Event) => (target as Element).closest?.<HTMLElement>("[data-gg-link]");

function press(event: Event): void {
  const pressed = controlAt(event);
  const { type, key, repeat } = event as KeyboardEvent;
  if (!pressed || (type === "keydown" && key !== "Enter" && key !== " ")) return;
  // Or the space bar would also pause the game.
  event.preventDefault();
  event.stopPropagation();
  if (repeat) return;
  const { ggDeed, ggLink = "" } = pressed.dataset;
  void once(`${ggDeed} ${ggLink}`, event, async () => {
    const link = readLinks(ggLink)[0] as RollLink;
    if (ggDeed === "post") return postRequest(link);
    return (await import("./rolling")).followLink(link, optionsFrom(event), pressed.matches(".gg-roll-request *"));
  });
}

export function dragRoll(event: DragEvent, link: string | undefined): void {
  if (!link) return;
  // A link may lie in a row that drags an item.
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: ROLL_DRAG, link }));
}

const drag = (event: DragEvent) => dragRoll(event, controlAt(event)?.dataset.ggLink);

/** Safe to repeat, as an element may be put on the screen more than once. */
export function listen(enriched: HTMLElement): void {
  enriched.addEventListener("click", press);
  enriched.addEventListener("keydown", press);
  enriched.addEventListener("dragstart", drag);
}
