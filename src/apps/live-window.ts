import { TemplatedApplication } from "../foundry/applications";
import { RULES_CHANGED } from "../settings";

const SETTLE_MILLISECONDS = 30;

const DOCUMENTS = ["Actor", "ActiveEffect", "Item", "Token", "Combat", "Combatant"];

const CHANGES = [
  ...DOCUMENTS.flatMap((name) => ["create", "update", "delete"].map((verb) => verb + name)),
  "targetToken",
  "updateWorldTime",
  RULES_CHANGED,
] as "updateActor"[];

/** A window, of which there is one, that follows the table while it is open. */
export class LiveWindow extends TemplatedApplication {
  static show(): Promise<unknown> {
    const shown = [...foundry.applications.instances.values()].find((app) => app instanceof this);
    return (shown ?? new this()).render({ force: true });
  }

  readonly #follow = foundry.utils.debounce(() => {
    if (this.rendered) this.redraw();
  }, SETTLE_MILLISECONDS);

  protected redraw(): void {
    void this.render();
  }

  protected override async _onFirstRender(): Promise<void> {
    for (const hook of CHANGES) Hooks.on(hook, this.#follow);
  }

  protected override _onClose(): void {
    for (const hook of CHANGES) Hooks.off(hook, this.#follow);
  }
}
