import { PARTIAL_PATHS, TemplatedApplication, templatePath } from "../../foundry/applications";
import { Refusal } from "../../rules/text";
import { orNotice, say } from "../../words";
import { Entries, type Field } from "../form";

export interface Section {
  legend?: string;
  fields: Field[];
}

export interface Question<Result> {
  title: string;
  submit: string;
  sections: Section[];
  /** May refuse, and then the window stays open with what was typed. */
  read(entries: Entries): Result | Promise<Result>;
  /** Lines that say what the present entries would do. */
  preview?(entries: Entries): string[];
  width?: number;
}

/** The one dialog behind every question that the system asks. */
export class Prompt<Result> extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["gg", "gg-prompt"],
    position: { width: 440 },
    form: { handler: Prompt.#submit, closeOnSubmit: false },
  };

  static override PARTS = {
    body: { template: templatePath("dialogs/prompt"), templates: PARTIAL_PATHS, scrollable: [".gg-prompt-sections"] },
  };

  /** Resolves to null if the window is closed instead. */
  static ask<Result>(question: Question<Result>): Promise<Result | null> {
    return new Promise((resolve) => void new Prompt(question, resolve).render({ force: true }));
  }

  static async #submit(this: Prompt<unknown>): Promise<void> {
    const read = await orNotice(async () => ({ result: await this.question.read(this.#entries) }));
    if (!read) return;
    this.resolve(read.result);
    await this.close({ animate: false });
  }

  private constructor(
    private readonly question: Question<Result>,
    private readonly resolve: (result: Result | null) => void,
  ) {
    super({ window: { title: question.title }, position: { width: question.width ?? 440 } });
  }

  get #entries(): Entries {
    return new Entries(this.element as HTMLFormElement);
  }

  protected override async _prepareContext() {
    return {
      tabs: {},
      rootId: this.id,
      sections: this.question.sections.filter(({ fields }) => fields.length > 0),
      submit: this.question.submit,
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", () => this.#showPreview());
    this.#showPreview();
    this.element.querySelector<HTMLElement>("[autofocus], button[type=submit]")?.focus();
  }

  #showPreview(): void {
    const output = this.element.querySelector("output");
    if (!output) return;
    try {
      output.textContent = (this.question.preview?.(this.#entries) ?? []).join("\n");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      output.textContent = say(error.reason);
    }
  }

  protected override _onClose(): void {
    this.resolve(null);
  }
}
