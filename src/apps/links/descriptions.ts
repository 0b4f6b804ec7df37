const LINKS = /\[\[\/[^\]]+]](?:{[^}]+})?/g;

async function fill(element: Element, text: string, relativeTo: unknown): Promise<void> {
  const { implementation } = foundry.applications.ux.TextEditor;
  element.innerHTML = await implementation.enrichHTML(foundry.utils.escapeHTML(text), { relativeTo } as never);
}

/** Descriptions are plain text, in which only links come alive. Those of a text that can be edited are listed under it. */
export async function enrichDescriptions(sheet: HTMLElement, subject: unknown): Promise<void> {
  for (const stale of sheet.querySelectorAll(".gg-roll-links")) stale.remove();
  const lists = [...sheet.querySelectorAll("textarea")].map((area) => {
    const links = area.value.match(LINKS);
    if (!links) return undefined;
    const list = Object.assign(document.createElement("p"), { className: "gg-roll-links gg-wide" });
    (area.closest("label") ?? area).after(list);
    return fill(list, links.join(" "), subject);
  });
  const texts = [...sheet.querySelectorAll(".gg-as-written, .gg-town-notes")]
    .filter(({ children, textContent }) => children.length === 0 && textContent.includes("[[/"))
    .map((text) => fill(text, text.textContent, subject));
  await Promise.all([...lists, ...texts]);
}
