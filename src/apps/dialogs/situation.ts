import { activeRules } from "../../active-rules";
import { MODES, type Mode, modeNamed, selectedMode } from "../../foundry/visibility";
import type { Creature } from "../../rules/creature";
import {
  foreseenBonus,
  outrightFailure,
  type Situation,
  settleEdges,
  situationEdges,
  stackEdges,
  switchId,
} from "../../rules/dice/d20";
import { formatFormula, parseFormula } from "../../rules/dice/formula";
import type { Edge } from "../../rules/engine/record";
import type { Modifiers } from "../../rules/ruleset";
import { say, signed, word } from "../../words";
import { type Entries, type Field, field, options } from "../form";
import type { Section } from "./prompt";

/** What every roll accepts from a macro or a click. */
export interface RollOptions {
  skipDialog?: boolean;
  /** The names of the sources, or true for one unnamed source. */
  advantage?: boolean | string[];
  disadvantage?: boolean | string[];
  /** A formula added to the roll. */
  bonus?: string | number;
  /** "public", "gm", "blind" or "self". Left out, it is the one chosen under the chat log. */
  mode?: string;
}

/** Shift skips the dialog; Alt does so with advantage, and Ctrl or Cmd with disadvantage. */
export function optionsFrom(event: Event): RollOptions {
  const { shiftKey = false, altKey = false, ctrlKey = false, metaKey = false } = event as Partial<MouseEvent>;
  return { skipDialog: shiftKey || altKey || ctrlKey || metaKey, advantage: altKey, disadvantage: ctrlKey || metaKey };
}

export function situationFrom({ advantage, disadvantage, bonus = "" }: RollOptions): Situation {
  const named = (sources: RollOptions["advantage"]) =>
    sources === true ? [word("source.circumstance")] : sources || [];
  return { advantage: named(advantage), disadvantage: named(disadvantage), flip: [], bonus: String(bonus) };
}

export function modeFrom({ mode }: RollOptions): Mode {
  return mode ? modeNamed(mode) : selectedMode();
}

const SUGGESTED = {
  attack: { advantage: ["unseen", "circumstance"], disadvantage: ["circumstance"] },
  test: { advantage: ["help", "circumstance"], disadvantage: ["circumstance"] },
};

interface SituationExtras {
  mode?: Mode;
  switches?: Modifiers["switches"];
  more?: Field[];
}

/** A switch's chip holds how it starts, so that reading it back can tell whether it was flipped. */
const chipValue = ({ label, on }: Modifiers["switches"][number]) => `${on ? "+" : "-"}${switchId(label)}`;

export function situationSections(
  situation: Situation,
  kind: keyof typeof SUGGESTED,
  { mode, switches = [], more = [] }: SituationExtras = {},
): Section[] {
  const sides = (["advantage", "disadvantage"] as const).map((side) => {
    const suggested = SUGGESTED[kind][side].map((key) => word(`source.${key}`));
    const names = [...new Set([...suggested, ...situation[side]])];
    return field("chips", side, side, situation[side], {
      options: names.map((name) => ({ value: name, label: name })),
      wide: false,
    });
  });
  const chips = switches.map((entry) => ({
    value: chipValue(entry),
    label: entry.manner
      ? say(entry.label)
      : word(entry.sign > 0 ? "edge.helps" : "edge.hinders", { source: entry.label }),
  }));
  const ticked = switches.filter(({ on }) => on).map(chipValue);
  const folded = [
    field("text", "otherAdvantage", "otherAdvantage", ""),
    field("text", "otherDisadvantage", "otherDisadvantage", ""),
    ...(mode ? [modeField(mode)] : []),
  ];
  return [
    {
      fields: [
        ...sides,
        ...(chips.length > 0 ? [field("chips", "switches", "switches", ticked, { options: chips })] : []),
        field("text", "bonus", "bonus", situation.bonus, { placeholder: "1d4 + 1" }),
        ...more,
      ],
    },
    { legend: word(mode ? "edge.moreAndWho" : "edge.more"), folded: true, fields: folded },
  ];
}

export function readSituation(entries: Entries): Situation {
  const typed = (name: string) =>
    entries
      .text(name)
      .split(",")
      .map((source) => source.trim())
      .filter(Boolean);
  const ticked = entries.all("switches");
  parseFormula(entries.text("bonus"));
  return {
    advantage: [...entries.all("advantage"), ...typed("otherAdvantage")],
    disadvantage: [...entries.all("disadvantage"), ...typed("otherDisadvantage")],
    flip: entries
      .offered("switches")
      .filter((chip) => chip.startsWith("+") !== ticked.includes(chip))
      .map((chip) => chip.slice(1)),
    bonus: entries.text("bonus"),
  };
}

export function modeField(mode: Mode): Field {
  return field("select", "mode", "mode", mode, { options: options(MODES, "mode") });
}

export function describeEdges(edges: readonly Edge[]): string[] {
  const manners = edges.flatMap(({ label, manner }) => (manner ? say(label) : []));
  const sides = ([1, -1, 0] as const).flatMap((sign) => {
    const sources = edges.filter((edge) => edge.sign === sign && !edge.manner).map(({ label }) => say(label));
    return sources.length > 0
      ? word(sign === 0 ? "edge.lifted" : sign > 0 ? "edge.advantageFrom" : "edge.disadvantageFrom", {
          sources: sources.join(", "),
        })
      : [];
  });
  return [...manners, ...sides];
}

/** The roll as it would be made: "d20 +5 with advantage", and the sources. */
export function describeRoll(
  roller: Creature,
  modifiers: Pick<Modifiers, "parts" | "edges" | "switches" | "dice" | "fails">,
  situation: Situation,
): string[] {
  const why = outrightFailure(modifiers, situation);
  if (why) return [word("edge.failsOutright", { why })];
  const { flat, dice } = foreseenBonus(roller, modifiers, activeRules());
  const rolled = dice.map(({ count, faces, sign }) => ` ${sign < 0 ? "−" : "+"}${count}d${faces}`).join("");
  const edges = [...settleEdges(modifiers, situation), ...situationEdges(situation)];
  const { sign, extra } = stackEdges(edges, activeRules());
  const bonus = situation.bonus
    ? ` + (${situation.bonus.includes("@") ? situation.bonus : formatFormula(parseFormula(situation.bonus))})`
    : "";
  const formula = `d20 ${signed(flat + extra)}${rolled}${bonus}`;
  return [
    sign === 0 ? formula : word(sign > 0 ? "edge.withAdvantage" : "edge.withDisadvantage", { formula }),
    ...describeEdges(edges),
  ];
}
