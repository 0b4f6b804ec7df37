import type { Listed } from "../../catalog";
import { why } from "../../core/moves";
import type { Play } from "../../engine/play";
import { changed } from "../../inventory/arrangement";
import { bringIn } from "../../inventory/transfer";
import { isGear } from "../../items";
import { type Phrase, type Text, t } from "../../text";
import type { Activity, Doing, Input } from "../activity";
import { describeCopper } from "../money";
import { costLine, equipment, spendAndSay } from "./bench";
import { craftOn, type Project } from "./data";

const MAX_PROJECTS = 10;

/** What a project would take. `cost` is paid as it is begun. */
export type Estimate = Pick<Project, "days"> &
  Partial<Omit<Project, "id" | "rule" | "done">> & { cost: number; lines?: Text[] };

/** One kind of long work: what can be made, what it takes, and how it ends. */
export interface Trade {
  id: string;
  rule: Project["rule"];
  reads: NonNullable<Activity["reads"]>;
  inputs: readonly Input[];
  forbids(doing: Doing): Phrase | undefined;
  estimate(doing: Doing): Estimate;
  /** What else is used up or rolled as it is begun. Returns any days that this adds. */
  prepare?(play: Play, doing: Doing): number;
  /** Why a day's work cannot be done. */
  halts(doing: Doing, project: Project): Phrase | undefined;
  /** On its last day. Returns what is left to do, where it is not over. */
  finish(play: Play, doing: Doing, project: Project): Project | undefined;
}

export function patternInput(fits: (item: Listed, doing: Doing) => boolean): Input {
  return {
    name: "pattern",
    kind: "choice",
    options: (doing) =>
      (doing.entries ?? [])
        .filter(({ item }) => fits(item, doing))
        .map(({ uuid, item }) => ({ id: uuid, label: item.name })),
  };
}

/** Only for an activity whose `pattern` has been checked. */
export function patternOf<Item = Listed>({ entries, choices }: Doing): Item {
  return entries?.find(({ uuid }) => uuid === choices.pattern)?.item as Item;
}

export const projectsOf = ({ actor }: Doing): Project[] =>
  actor.items.filter(isGear).flatMap((item) => craftOn(item).project ?? []);

export function deliver(play: Play, { actor }: Doing, { product, powers }: Project, fields: object = {}): void {
  if (isGear(product)) bringIn(play, actor, changed(product, { quantity: 1, ...fields }), powers, "crafted");
}

/** The compendium is read only here. From then on the project holds all that it needs. */
export function beginning(trade: Trade): Activity {
  const { id, rule, reads, inputs } = trade;
  return {
    id,
    rule,
    reads,
    inputs,
    forbids: (doing) =>
      projectsOf(doing).length >= MAX_PROJECTS ? why("tooManyProjects", { most: MAX_PROJECTS }) : trade.forbids(doing),
    preview(doing) {
      const { cost, days, daily, lines = [] } = trade.estimate(doing);
      const price = daily
        ? t("crafts.costsDaily", { price: describeCopper(daily), all: describeCopper(daily * days) })
        : costLine(cost);
      return [price, t("crafts.daysOfWork", { days }), ...lines];
    },
    run(play, doing) {
      const { actor, entries, choices } = doing;
      const { cost, lines: _lines, ...terms } = trade.estimate(doing);
      spendAndSay(play, doing, cost);
      const days = terms.days + (trade.prepare?.(play, doing) ?? 0);
      const product = patternOf(doing);
      const powers = entries?.find(({ uuid }) => uuid === choices.pattern)?.powers ?? [];
      const _id = play.stage.newId();
      const blank = { id: _id, rule, done: 0, daily: 0, dc: 0, bonus: 0, aided: false, failures: 0, product, powers };
      const item = equipment(product.name, { key: "project", place: "other" });
      const craft = { ...craftOn(item), project: { ...blank, ...terms, days } };
      play.insert(
        actor,
        "items",
        { ...changed(item, { craft }), _id, ...(product.img && { img: product.img }) },
        "crafted",
      );
      play.log?.say(actor, t("crafts.begun", { item: product.name, days }), "good", { detail: t("crafts.begunHint") });
    },
  };
}
