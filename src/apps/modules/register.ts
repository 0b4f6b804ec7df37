interface Babele {
  registerMapping(mapping: Record<string, Record<string, string>>): void;
}

const itemPiles = () => import("./item-piles");

export function registerModules(): void {
  // Fetched ahead, as Item Piles looks for the integration a moment after its hook.
  if (game.modules.get("item-piles")?.active) void itemPiles();
  Hooks.once("item-piles-ready", async () => (await itemPiles()).integrate());
}

/** Babele takes mappings only during its own hook, which may come before this system's `init`. */
export function registerBabele(): void {
  Hooks.once("babele.init", (babele) =>
    (babele as Babele).registerMapping({
      Item: { description: "system.description", materials: "system.materials" },
      Actor: { description: "system.details.notes" },
    }),
  );
}
