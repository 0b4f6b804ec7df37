import type { BaseItemSheet, PartState } from "../../foundry/applications";
import { orNotice } from "../../words";
import { type Control, isControl } from "./editing";
import { focusedButton, keepRowHeights, TypingKeeper } from "./redrawing";

type SheetClass = typeof BaseItemSheet;

/**
 * A sheet that saves one field at a time. Submitting the whole form would also write back values that
 * the referee has changed in the meantime.
 */
export function savingEachField<Base extends abstract new (...args: never[]) => object>(Sheet: Base) {
  abstract class EditableSheet extends (Sheet as unknown as SheetClass) {
    readonly #typing = new TypingKeeper();

    protected abstract saveField(control: Control): Promise<unknown>;

    protected override _onChangeForm(_config: unknown, { target }: Event): void {
      if (!this.isEditable || !isControl(target) || !this.#typing.accepts(target)) return;
      // Drawn again either way: a refused or unchanged value must not stay on show.
      void orNotice(() => this.saveField(target)).then((saved) => saved || this.render());
    }

    /** The picture is an image that acts as a button, so the keyboard has to be taught to press it. */
    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("keydown", ({ key, target }) => {
        if (key === "Enter" && (target as HTMLElement).matches("img[data-action]")) (target as HTMLElement).click();
      });
    }

    protected override async _onRender(context: never, options: never): Promise<void> {
      await super._onRender(context, options);
      if (this.element.textContent.includes("[[/"))
        await (await import("../links/descriptions")).enrichDescriptions(this.element, this.document);
    }

    /** A token's name may be a disguise, and it tells the GM one of a kind from the next. */
    override get title(): string {
      const { limited, token } = this.document as unknown as Actor.Implementation;
      if (!token) return super.title;
      return limited ? token.name : super.title.replace(this.document.name, () => token.name);
    }

    /** Only Foundry's image picker submits the form. */
    protected override _processFormData(
      _event: Event | null,
      _form: HTMLFormElement,
      { object }: { object: Record<string, unknown> },
    ): object {
      return { img: object.img };
    }

    protected override _preSyncPartState(part: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      super._preSyncPartState(part, fresh, prior, state);
      state.focus ??= focusedButton(prior);
      keepRowHeights(prior, fresh);
      this.#typing.remember(prior, state);
    }

    protected override _syncPartState(part: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      super._syncPartState(part, fresh, prior, state);
      this.#typing.restore(fresh, state);
    }
  }
  return EditableSheet as unknown as Base;
}
