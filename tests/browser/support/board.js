/** The zone board, as a user sees it. */
export const openTool = (page, tool) => page.locator(`#combat [data-tool=${tool}]`).click();
export const board = (page) => page.locator(".gg-board");
export const zone = (page, name) => board(page).getByRole("region", { name, exact: true });
export const piece = (page, name) => board(page).locator(".gg-piece", { has: page.getByText(name, { exact: true }) });
export const labelOf = (page, name) => piece(page, name).locator("[data-action=choose]").getAttribute("aria-label");
