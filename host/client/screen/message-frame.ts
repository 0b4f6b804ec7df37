import { timeSince } from "../apps/helpers.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { cleanHTML, h, iconButton, withHTML } from "../core/html.ts";
import { game } from "../core/state.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

/** Rolls are drawn only when the message brings no markup of its own, or must be hidden. */
async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (isPrivate || (message.isRoll && !/<\w/.test(message.content))) {
    return cleanHTML((await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join(""));
  }
  return TextEditor.enrichHTML(cleanHTML(message.content), {
    secrets: message.speakerActor?.isOwner ?? game.user.isGM,
  });
}

export async function renderMessageFrame(message: ChatMessage): Promise<HTMLElement> {
  const shown = message.isContentVisible;
  const author = message.author?.name ?? "";
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const metadata = h(
    "span",
    { class: "message-metadata" },
    h("time", { class: "message-timestamp" }, timeSince(message.timestamp)),
    message.isOwner &&
      iconButton("trash", "Delete message", {
        class: "message-delete icon fa-solid fa-trash",
        "data-action": "deleteMessage",
      }),
  );
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, shown ? message.alias : author),
    metadata,
    shown && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    shown
      ? message.flavor && withHTML(h("span", { class: "flavor-text" }), message.flavor)
      : h("span", { class: "flavor-text" }, `${author} privately rolled some dice`),
  );
  const classes = ["chat-message message flexcol", recipients && "whisper", message.blind && "blind"]
    .filter(Boolean)
    .join(" ");
  return h(
    "li",
    { class: classes, "data-message-id": message.id },
    header,
    Object.assign(h("div", { class: "message-content" }), { innerHTML: await contentOf(message) }),
  );
}
