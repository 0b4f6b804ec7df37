import type { Data } from "../../common/types.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { Semaphore } from "../core/async.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML, h, iconButton } from "../core/html.ts";
import { CONFIG, game, ui } from "../core/state.ts";
import { Roll } from "../dice/roll.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { describeModes, MODE_KEY, MODES } from "../documents/message-modes.ts";

const NEAR_BOTTOM_PX = 60;

export class ChatLog extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "chat",
    tag: "section",
    classes: ["tab", "sidebar-tab", "chat-sidebar", "active"],
    window: { frame: false, positioned: false },
    actions: {
      deleteMessage: (_event: Event, target: HTMLElement) =>
        game.messages.get(target.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "")?.delete(),
      rollMode: (_event: Event, target: HTMLElement) => game.settings.set("core", MODE_KEY, target.dataset.mode),
      flush: () =>
        DialogV2.confirm({
          window: { title: "Clear the chat log" },
          content: "<p>Delete every message, for everybody?</p>",
          yes: { callback: () => CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true }) },
        }),
    },
  };

  /** Messages are light whatever the page's theme, as in Foundry 13. */
  #log = h("ol", { class: "chat-log plain themed theme-light", "aria-label": "Chat messages" });
  #scroll = h("div", { class: "chat-scroll" }, this.#log);
  /** One message is drawn at a time, so a slow one cannot be overtaken. */
  #queue = new Semaphore(1);

  override async _renderHTML(): Promise<HTMLElement> {
    const modes = Object.entries(describeModes(MODES)).map(([mode, { label, icon }]) =>
      iconButton("", label, { class: `icon ${icon}`, "data-action": "rollMode", "data-mode": mode }),
    );
    const flush = game.user.isGM && iconButton("trash", "Clear the chat log", { "data-action": "flush" });
    const onkeydown = (event: KeyboardEvent) => event.key === "Enter" && this.#say(input);
    const input: HTMLInputElement = h("input", {
      id: "chat-message",
      type: "text",
      "aria-label": "Chat",
      placeholder: "Say something, or /roll 1d20",
      onkeydown,
    });
    return h(
      "div",
      { class: "chat-form" },
      h("div", { id: "chat-controls" }, h("div", { id: "roll-privacy" }, modes), flush),
      input,
    );
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    if (!content.contains(this.#scroll)) content.append(this.#scroll, form);
  }

  override async _onFirstRender(): Promise<void> {
    Hooks.on("clientSettingChanged", () => this.#showMode());
    this.#showMode();
    await Promise.all(game.messages.map((message) => this.postOne(message)));
  }

  #showMode(): void {
    for (const button of this.element.querySelectorAll<HTMLElement>("#roll-privacy button")) {
      button.ariaPressed = String(button.dataset.mode === game.settings.get("core", MODE_KEY));
    }
  }

  async #say(input: HTMLInputElement): Promise<void> {
    try {
      if (input.value.trim()) await this.processMessage(input.value.trim());
      input.value = "";
    } catch (error) {
      ui.notifications.warn(escapeHTML((error as Error).message));
    }
  }

  async processMessage(text: string): Promise<unknown> {
    const Message = CONFIG.ChatMessage.documentClass;
    const speaker = Message.getSpeaker();
    if (!Hooks.call("chatMessage", this, text, { speaker, user: game.userId })) return undefined;
    const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
    if (formula) return Roll.create(formula, Message.getSpeakerActor(speaker)?.getRollData()).toMessage({ speaker });
    if (text.startsWith("/")) throw new Error("The only chat command on the practice table is /roll.");
    return Message.create({ speaker, content: escapeHTML(text) });
  }

  #elementOf(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  async #draw(message: ChatMessage): Promise<void> {
    const wanted = game.messages.has(message.id) && message.visible;
    const element = wanted ? await message.renderHTML() : undefined;
    const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
    const prior = this.#elementOf(message.id);
    if (!element) prior?.remove();
    else if (prior) prior.replaceWith(element);
    else {
      const later = game.messages.contents.slice(game.messages.contents.indexOf(message) + 1);
      const shown = new Map([...this.#log.children].map((row) => [row.getAttribute("data-message-id"), row]));
      this.#log.insertBefore(element, later.map(({ id }) => shown.get(id)).find(Boolean) ?? null);
    }
    if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX || (!prior && message.isAuthor)) this.scrollBottom();
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.updateMessage(message);
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#queue.add(() =>
      this.#draw(message).catch((error) => console.error(`Failed to render ${message.uuid}:`, error)),
    );
  }

  deleteMessage(id: string): Promise<void> {
    return this.#queue.add(() => this.#elementOf(id)?.remove());
  }

  /** It is always in view. */
  activate(): void {}

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }
}
