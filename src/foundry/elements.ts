/** In place of `instanceof`, which fails in a window that generation 14 has detached: that has classes of its own. */
export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: EventTarget | null,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] {
  return (target as Element | null)?.localName === tag;
}

/**
 * Outside a form, Foundry takes Tab, Space and the arrows from a focused button, to cycle tokens, pause and pan.
 * A control of ours that the keyboard has reached keeps them. After a click they stay Foundry's.
 */
export function registerKeyboardFocus(): void {
  document.addEventListener("focusin", ({ target }) => {
    const control = target as HTMLElement;
    if (control.closest(".gg")) control.toggleAttribute("data-keyboard-focus", control.matches(":focus-visible"));
  });
}
