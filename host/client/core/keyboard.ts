const held = { Alt: false, Control: false, Shift: false };

function remember(event: KeyboardEvent | MouseEvent): void {
  Object.assign(held, { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey });
}

for (const type of ["keydown", "keyup", "pointerdown"] as const) addEventListener(type, remember, true);
addEventListener("blur", () => Object.assign(held, { Alt: false, Control: false, Shift: false }));

export const MODIFIER_KEYS = { ALT: "Alt", CONTROL: "Control", SHIFT: "Shift" } as const;

export const keyboard = {
  /** While this is false, Foundry's own keybindings take the keys. The practice table has none. */
  get hasFocus(): boolean {
    const focused = document.activeElement as HTMLButtonElement;
    const { keyboardFocus } = focused.dataset;
    if (keyboardFocus !== undefined) return keyboardFocus !== "false";
    return focused.isContentEditable || focused.matches("input, select, textarea, form button");
  },

  isModifierActive(modifier: string): boolean {
    const key = (MODIFIER_KEYS as Record<string, string>)[modifier] ?? modifier;
    return held[key as keyof typeof held] ?? false;
  },
};
