/** Foundry's settings want a class at start-up. This one only fetches the window and opens it. */
export class RulesMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    const { RulesWindow } = await import("./window");
    const shown = foundry.applications.instances.get(RulesWindow.DEFAULT_OPTIONS.id);
    await (shown ?? new RulesWindow()).render({ force: true });
    return this;
  }
}
