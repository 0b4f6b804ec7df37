import { SYSTEM_ID } from "../icons";
import { lazy } from "../lazy";
import { isNewer } from "../rules/format";
import { word } from "../words";

const cards = lazy(() => import("../apps/cards/card-element"));

export class GritMessage extends ChatMessage {
  /** Foundry draws the frame and hides what this user may not read. The card goes inside. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (!this.isContentVisible) return element;
    if (this.getFlag(SYSTEM_ID, "welcome"))
      await (await import("../apps/first-run/welcome")).fillWelcome(this, element);
    if (this.type !== "card" && this.type !== "request") return element;
    if (isNewer(this._source)) element.querySelector(".message-content")?.replaceChildren(word("format.newerCard"));
    else await (await cards()).fillCard(this, element);
    return element;
  }
}
