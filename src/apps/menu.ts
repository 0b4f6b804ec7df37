/** Foundry's settings want a window's class at start-up. This one only runs `open`, which can fetch the real thing. */
export function menuThat(open: () => Promise<unknown>) {
  return class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  };
}
