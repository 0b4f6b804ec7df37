import { h, iconButton, withHTML } from "../core/html.ts";

/** Stands in for Foundry's rich text element: the same attributes and `change` event, around an editable block. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  value = "";
  #built = false;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  connectedCallback(): void {
    if (this.#built) return;
    this.#built = true;
    this.value = this.getAttribute("value") ?? "";
    const toggled = this.hasAttribute("toggled");
    const content = withHTML(
      h("div", { class: "editor-content", role: "textbox", "aria-multiline": "true" }),
      toggled ? this.innerHTML : this.value,
    );
    const edit = () => {
      if (this.matches(":disabled")) return;
      withHTML(content, this.value).contentEditable = "true";
      if (toggled) content.focus();
    };
    content.addEventListener("blur", () => {
      if (toggled) content.contentEditable = "false";
      if (content.innerHTML === this.value) return;
      this.value = content.innerHTML;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
    this.replaceChildren(content, toggled ? iconButton("pen-to-square", "Edit", { onclick: edit }) : "");
    if (!toggled) edit();
  }

  formDisabledCallback(disabled: boolean): void {
    if (!this.hasAttribute("toggled"))
      this.querySelector(".editor-content")?.setAttribute("contenteditable", String(!disabled));
  }
}
