import { activeRules } from "../../active-rules";
import { PARTIAL_PATHS, TemplatedApplication, templatePath } from "../../foundry/applications";
import { keyOf } from "../../rules/catalog";
import { parseInput } from "../../rules/engine/action";
import { type Encounter, MAX_FIGHTS, settingsSchema, TACTICS } from "../../rules/forecast/encounter";
import type { Forecast } from "../../rules/forecast/tally";
import { totalOf } from "../../rules/numbers";
import type { ChallengeModifiers } from "../../rules/opponents/rating";
import { Refusal } from "../../rules/text";
import { isOneOf } from "../../rules/vocabulary";
import { orNotice, say, signed, word } from "../../words";
import { Entries, type Field, field, options } from "../form";
import { type Control, isControl } from "../sheets/editing";
import { chartsOf, leftOutUnder, ratingOf, unusedIn } from "./charts";
import { encounterOf } from "./gather";
import { runForecast } from "./run";
import { actorsOn, enlist, recruits, SIDES, type Side, troopsAtTheTable, withoutDeleted } from "./sides";

const REDRAW_MILLISECONDS = 250;

/** Who fights, and how that is likely to end. It starts again whenever the sides change, and writes nothing. */
export class ForecastWindow extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    id: "gg-forecast",
    tag: "form",
    classes: ["gg", "gg-forecast"],
    window: { title: "GG.forecast.title", resizable: true },
    position: { width: 900, height: 660 },
    form: { handler: () => Promise.resolve(), closeOnSubmit: false },
    actions: {
      count: ForecastWindow.#count,
      stop: ForecastWindow.#stop,
      reload: ForecastWindow.#reload,
      rerun: ForecastWindow.#rerun,
    },
  };
  static override PARTS = {
    sides: { template: templatePath("forecast/sides"), templates: PARTIAL_PATHS, scrollable: [""] },
    status: { template: templatePath("forecast/status") },
    charts: { template: templatePath("forecast/charts"), scrollable: [""] },
  };

  #troops = troopsAtTheTable();
  #settings = parseInput(settingsSchema, {});
  #modifiers: ChallengeModifiers = {};
  #running?: AbortController;
  #figures?: Forecast;
  /** What does not change while the fights are played. */
  #standing: object = {};
  #drawnAt = 0;

  static #count(this: ForecastWindow, _event: Event, { dataset }: HTMLElement): void {
    const troop = this.#troops.find(({ key }) => key === dataset.key);
    if (troop) troop.count = Math.max(0, troop.count + Number(dataset.by));
    this.start();
  }

  static #stop(this: ForecastWindow): void {
    this.#running?.abort();
    this.#running = undefined;
    void this.render({ parts: ["status", "charts"] });
  }

  static #reload(this: ForecastWindow): void {
    this.#troops = troopsAtTheTable();
    this.start();
  }

  static #rerun(this: ForecastWindow): void {
    this.start();
  }

  start(): void {
    this.#running?.abort();
    [this.#running, this.#figures] = [undefined, undefined];
    this.#troops = withoutDeleted(this.#troops);
    try {
      const encounter = encounterOf(actorsOn(this.#troops, "party"), actorsOn(this.#troops, "foes"), this.#settings);
      this.#standing = { rating: ratingOf(encounter, this.#modifiers), unused: unusedIn(encounter) };
      void orNotice(() => this.#run(encounter));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#standing = { problem: say(error.reason) };
    }
    void this.render({ force: true });
  }

  async #run(encounter: Encounter): Promise<void> {
    const running = new AbortController();
    this.#running = running;
    const onProgress = (partial: Forecast) => {
      const isDue = !this.#figures || performance.now() - this.#drawnAt > REDRAW_MILLISECONDS;
      this.#figures = partial;
      if (isDue) this.#showProgress();
    };
    try {
      const figures = await runForecast(encounter, { signal: running.signal, onProgress });
      if (figures) this.#figures = figures;
    } finally {
      if (this.#running === running) {
        this.#running = undefined;
        void this.render({ parts: ["status", "charts"] });
      }
    }
  }

  /** The Stop button is not drawn again, or a click on it could be lost. */
  #showProgress(): void {
    this.#drawnAt = performance.now();
    this.element?.querySelector("progress")?.setAttribute("value", String(this.#figures?.fights ?? 0));
    void this.render({ parts: ["charts"] });
  }

  #sideContext(side: Side) {
    const tactic = side === "party" ? "partyTactic" : "foeTactic";
    const troops = this.#troops
      .filter((troop) => troop.side === side)
      .map((troop) => {
        const { key, model, actors, count } = troop;
        const { attributes, wounds } = (actors[0] ?? model).system;
        const note = word(wounds.open.length > 0 ? "forecast.wounded" : "forecast.health", {
          ...attributes.hp,
          wounds: wounds.open.length,
        });
        const pools = actorsOn([troop], side).map(({ system }) => system.attributes.hp);
        const total = (part: "value" | "max") => totalOf(pools, (hp) => hp[part]);
        return {
          key,
          count,
          name: model.name,
          img: model.img,
          note: count > 1 ? word("forecast.allHealth", { value: total("value"), max: total("max") }) : note,
        };
      });
    return {
      side,
      troops,
      label: word(`forecast.side.${side}`),
      tactic: field("select", tactic, "tactic", this.#settings[tactic], { options: options(TACTICS, "tactic") }),
    };
  }

  protected override async _prepareContext({ parts = [] }: { parts?: string[] }) {
    const { fights, seed } = this.#settings;
    const { resistant, cunning, ground = 0, optimized = 0 } = this.#modifiers;
    const steps = [0, 1, 2].map((value) => ({ value, label: signed(value) }));
    const modifier = (kind: Field["kind"], name: string, value: unknown) => ({
      ...field(kind, name, "amount", value, kind === "select" ? { options: steps } : { wide: true }),
      label: word(`rating.option.${name}.name`),
      hint: word(`rating.option.${name}.hint`),
    });
    const sides = parts.includes("sides") && {
      sides: SIDES.map((side) => this.#sideContext(side)),
      recruits: [...recruits().keys()],
      settings: [field("number", "fights", "fights", fights), field("number", "seed", "seed", seed)],
      modifiers: [
        modifier("check", "resistant", resistant),
        modifier("check", "cunning", cunning),
        modifier("select", "ground", ground),
        modifier("select", "optimized", optimized),
      ],
    };
    return {
      tabs: {},
      rootId: this.id,
      ...sides,
      ...this.#standing,
      fights,
      isRunning: this.#running !== undefined,
      played: this.#figures?.fights ?? 0,
      isCutShort: !this.#running && this.#figures?.fights !== fights,
      charts: this.#figures && chartsOf(this.#figures),
      leftOut: leftOutUnder(activeRules()),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
      const side = (event.target as Element).closest<HTMLElement>("[data-side]")?.dataset.side;
      if (uuid) void orNotice(() => this.#add(uuid, side === "party" ? side : "foes"));
    });
  }

  async #add(uuid: string, side: Side): Promise<void> {
    enlist(this.#troops, await foundry.utils.fromUuid(uuid as never), side);
    this.start();
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    if (isControl(target)) void orNotice(() => this.#read(target));
  }

  #read({ name, value }: Control): Promise<void> | undefined {
    if (isOneOf(SIDES, name)) {
      if (value.trim() === "") return undefined;
      const [, uuid] = [...recruits()].find(([known]) => keyOf(known) === keyOf(value)) ?? [];
      if (!uuid) throw new Refusal("forecast.noSuchActor", { name: value.slice(0, 40) });
      return this.#add(uuid, name);
    }
    const entries = new Entries(this.element as HTMLFormElement);
    this.#settings = parseInput(settingsSchema, {
      fights: entries.number("fights", "fights", { min: 1, max: MAX_FIGHTS }),
      seed: entries.number("seed", "seed", { min: 0, max: 2 ** 31 - 1 }),
      partyTactic: entries.text("partyTactic"),
      foeTactic: entries.text("foeTactic"),
    });
    this.#modifiers = {
      resistant: entries.has("resistant"),
      cunning: entries.has("cunning"),
      ground: Number(entries.text("ground")),
      optimized: Number(entries.text("optimized")),
    };
    this.start();
    return undefined;
  }

  protected override _onClose(): void {
    this.#running?.abort();
    this.#running = undefined;
  }
}
