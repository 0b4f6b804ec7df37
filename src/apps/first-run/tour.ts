import { SYSTEM_ID } from "../../icons";
import { word } from "../../words";

export type Place = "sheet" | "card" | "tracker" | "rules" | "party";

const STEPS: [id: string, place: Place, selector: string][] = [
  ["sheet", "sheet", ".gg-banner"],
  ["armor", "sheet", ".gg-armor"],
  ["attack", "sheet", ".gg-to-hit"],
  ["card", "card", ".gg-group"],
  ["working", "card", "details"],
  ["undo", "card", ".gg-card-tools"],
  ["tracker", "tracker", ".gg-tracker-tools"],
  ["rules", "rules", ".gg-buttons"],
  ["party", "party", ".gg-tabs"],
];

/** Whose sheet the tour shows: the user's own character if there is one, and a party that they may read. */
export function actorAt(place: Place) {
  const [type, level] = place === "party" ? (["party", "OBSERVER"] as const) : (["character", "OWNER"] as const);
  return [game.user.character, ...game.actors].find(
    (actor) => actor?.type === type && actor.testUserPermission(game.user, level),
  );
}

const places = () => import("./tour-places");

type Step = foundry.nue.Tour.Step & { place: Place };

class GritTour extends foundry.nue.Tour {
  #window?: HTMLElement;

  /** Without an actor to show, its steps are left out. */
  override get steps(): Step[] {
    return (super.steps as Step[]).filter(({ place }) => !["sheet", "party"].includes(place) || actorAt(place));
  }

  override async start(): Promise<void> {
    await (await places()).offerStarter();
    await super.start();
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const { place, selector = "" } = this.currentStep as Step;
    this.#window = await (await places()).visit(place);
    this._getTargetElement(selector)?.scrollIntoView({ block: "nearest" });
  }

  /** Other sheets and cards may be open. */
  protected override _getTargetElement(selector: string): Element | null {
    return this.#window?.querySelector(selector) ?? null;
  }

  override async progress(index: number): Promise<void> {
    await super.progress(index);
    if (!this.currentStep) await (await places()).leave();
  }

  override exit(): void {
    super.exit();
    void places().then(({ leave }) => leave());
  }
}

export function registerTour(): void {
  const steps = STEPS.map(([id, place, selector]) => ({
    id,
    place,
    selector,
    title: word(`tour.step.${id}.title`),
    content: word(`tour.step.${id}.text`),
    restricted: place === "rules",
  }));
  const [namespace, id] = [SYSTEM_ID, "first-evening"];
  const texts = { title: "GG.tour.title", description: "GG.tour.hint" };
  game.tours.register(namespace, id, new GritTour({ namespace, id, ...texts, display: true, steps }));
}
