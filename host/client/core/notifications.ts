import type { Data } from "../../common/types.ts";
import { h, withHTML } from "./html.ts";
import { game } from "./state.ts";

const LIFETIME_MS = 5000;

export class Notifications {
  /** As in Foundry the message is HTML: a caller that includes user text must escape it. */
  notify(message: string | Error, type = "info", { localize, format, permanent, console: log = true }: Data = {}) {
    let text = message instanceof Error ? message.message : String(message);
    if (format) text = game.i18n.format(text, format);
    else if (localize) text = game.i18n.localize(text);
    const remove = () => element.remove();
    const element = h("li", { class: `notification ${type}`, onclick: remove }, withHTML(h("p"), text));
    document.getElementById("notifications")?.append(element);
    if (!permanent) setTimeout(remove, LIFETIME_MS);
    if (log) console[type === "error" ? "error" : type === "warning" ? "warn" : "info"](text);
    return { message: text, type, element, remove };
  }

  info(message: string, options?: Data) {
    return this.notify(message, "info", options);
  }

  success(message: string, options?: Data) {
    return this.notify(message, "success", options);
  }

  warn(message: string, options?: Data) {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Data) {
    return this.notify(message, "error", options);
  }

  clear(): void {
    document.getElementById("notifications")?.replaceChildren();
  }
}
