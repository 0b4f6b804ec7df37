export class GritMessage extends ChatMessage {
  /** Foundry draws the frame and hides what this user may not read. The card goes inside. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (this.isContentVisible && (this.type === "card" || this.type === "request"))
      await (await import("../apps/cards/card-element")).fillCard(this, element);
    return element;
  }
}
