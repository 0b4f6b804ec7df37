import { TemplatedApplication, templatePath } from "../../foundry/applications";
import type { Report } from "../../import/report";
import type { Text } from "../../rules/text";
import { say } from "../../words";

export interface Arrival {
  actor: Actor.Implementation;
  report: Report;
}

/** A file that was turned away. */
export interface Turned {
  file: string;
  reason: Text;
}

export class ReportWindow extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-import"],
    window: { title: "GG.import.report", resizable: true },
    position: { width: 600, height: 640 },
    actions: { open: ReportWindow.#open },
  };

  static override PARTS = { body: { template: templatePath("import/report"), scrollable: [""] } };

  readonly #arrivals: Arrival[];
  readonly #turned: Turned[];

  constructor(arrivals: Arrival[], turned: Turned[]) {
    super();
    this.#arrivals = arrivals;
    this.#turned = turned;
  }

  static #open(_event: Event, { dataset }: HTMLElement): void {
    void game.actors.get(dataset.actor ?? "")?.sheet?.render(true);
  }

  protected override async _prepareContext() {
    const isAlone = this.#arrivals.length === 1;
    return {
      tabs: {},
      turned: this.#turned.map(({ file, reason }) => ({ file, reason: say(reason) })),
      actors: this.#arrivals.map(({ actor: { id, name }, report }) => ({
        id,
        name,
        sections: report.sections(say).map((section) => ({ ...section, open: isAlone || section.outcome === "check" })),
      })),
    };
  }
}
