import { SYSTEM_ID } from "../icons";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
export type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState;

/** Extending the mixin directly overflows the compiler, so it is applied here and declared as what we use of it. */
declare class Templated extends ApplicationV2 {
  static PARTS: Parts;
  protected _configureRenderParts(options: object): Parts;
  protected _preSyncPartState(part: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void;
  protected _syncPartState(part: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void;
}

declare class TemplatedSheet<Document> extends Templated {
  get document(): Document;
  get isEditable(): boolean;
  protected _processFormData(
    event: Event | null,
    form: HTMLFormElement,
    data: { object: Record<string, unknown> },
  ): object;
}

declare class TemplatedActorSheet extends TemplatedSheet<Actor.Implementation> {
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation | null>;
}

function templated(base: unknown): unknown {
  const Mixed = (HandlebarsApplicationMixin as (base: unknown) => unknown)(base) as typeof Templated;
  return class GritApplication extends Mixed {
    /** Foundry makes a selector of the focused id without escaping it, and a field's id has its path's dots. */
    protected override _preSyncPartState(part: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      super._preSyncPartState(part, fresh, prior, state);
      const id = prior.querySelector(":focus")?.id;
      if (id) state.focus = `#${CSS.escape(id)}`;
    }
  };
}

export const TemplatedApplication = templated(ApplicationV2) as typeof Templated;
export const BaseActorSheet = templated(ActorSheetV2) as typeof TemplatedActorSheet;
export const BaseItemSheet = templated(ItemSheetV2) as typeof TemplatedSheet<Item.Implementation>;

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

export function renderTemplate(name: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

export function redrawMessage(message: ChatMessage.Implementation): void {
  // The types for 13 leave the chat log's methods out; those for 14 declare this one.
  void (ui.chat as unknown as { updateMessage(message: ChatMessage.Implementation): Promise<void> }).updateMessage(
    message,
  );
}

export function showInSidebar(tab: { activate(): void }): void {
  ui.sidebar.expand();
  tab.activate();
}

const PARTIALS = ["sections", "field", "figure", "locations", "wounds", "entries", "item-tools", "factions"];

/** Windows list these too, so that none is drawn before they have arrived. */
export const PARTIAL_PATHS = PARTIALS.map((name) => templatePath(`parts/${name}`));

/** Handlebars compiles a template when it is first drawn, so each is drawn empty here to spare the first sheet the wait. */
export async function preloadTemplates(): Promise<void> {
  const { handlebars } = foundry.applications;
  const sheets = ["header", "combat", "skills", "features", "spells", "gear", "story", "details"].map((part) =>
    templatePath(`creature/${part}`),
  );
  const paths = [...PARTIAL_PATHS, ...sheets];
  await handlebars.loadTemplates(paths);
  await Promise.all(paths.map((path) => handlebars.renderTemplate(path, {})));
}
