import { PasteWindow } from "./paste-window";

let shown: PasteWindow | undefined;

/** A second click brings back the window that is open, with its text. */
export async function open(): Promise<void> {
  if (shown?.rendered) shown.bringToFront();
  else {
    shown = new PasteWindow();
    await shown.render({ force: true });
  }
  shown.element.querySelector("textarea")?.focus();
}
