import { DAY } from "../../core/clock";
import { why } from "../../core/moves";
import { changed } from "../../inventory/arrangement";
import { type GearItem, isGear } from "../../items";
import { clamp, totalOf } from "../../numbers";
import { t } from "../../text";
import type { Doing } from "../activity";
import { GP, priceOf } from "../money";
import { copperOf, edgeIf, flagInput, isMasterwork, outOfTown, passesAll, toolFor, untrained } from "./bench";
import { craftOn } from "./data";
import { ARMOR_IMPROVEMENTS, improvedWeight, improvementName, WEAPON_IMPROVEMENTS } from "./improvements";
import { deliver, patternInput, patternOf, type Trade } from "./projects";
import { toolOf } from "./tools";
import { gradeName, listed } from "./words";

/** What plain work makes in a day, as fifth edition has it. */
const A_DAYS_WORK = 10 * GP;
const ASSISTANTS_SHARE = 0.1;
const ORNAMENT = 0.25;
const ARMOR = {
  jack: { dc: 15, days: 10, points: 1.5 },
  hauberk: { dc: 20, days: 30, points: 3 },
  cuirass: { dc: 25, days: 90, points: 4.5 },
};

/** `times` is its worth, against a plain one's. */
function termsFor(item: GearItem, grade: number) {
  if (item.type === "armor") {
    const { frame, slot, ac } = item.system;
    if (slot === "shield") return { ...ARMOR.jack, points: 1.5 * clamp(ac, 1, 3), times: 2 };
    return { ...ARMOR[frame === "none" ? "jack" : frame], times: 2 };
  }
  const times = grade > 1 ? 5 : 3;
  const days = times * Math.ceil(copperOf(item) / A_DAYS_WORK);
  return { dc: grade > 1 ? 25 : 20, days, points: item.type === "weapon" ? times : 0, times };
}

function isOpenTo(item: GearItem, id: string): boolean {
  if (item.type === "weapon") return id in WEAPON_IMPROVEMENTS && (id !== "farReaching" || item.system.range.long > 0);
  if (item.type !== "armor") return false;
  return id in ARMOR_IMPROVEMENTS && (id !== "flexibleMake" || ["hauberk", "cuirass"].includes(item.system.frame));
}

const POINTS: Record<string, number> = { ...WEAPON_IMPROVEMENTS, ...ARMOR_IMPROVEMENTS };

function designOf(doing: Doing) {
  const pattern = patternOf<GearItem>(doing);
  const grade = doing.choices.grandmasterwork ? 2 : 1;
  const improvements = Object.keys(POINTS).filter((id) => doing.choices[id]);
  const spent = totalOf(improvements, (id) => POINTS[id] ?? 0);
  return { pattern, grade, improvements, spent, ...termsFor(pattern, grade) };
}

function isPattern(item: GearItem): boolean {
  if (item.system.rarity !== "mundane" || isMasterwork(item) || copperOf(item) === 0) return false;
  return item.type === "weapon" || item.type === "armor" || toolOf(item) !== undefined;
}

const halts = (doing: Doing, item: GearItem) => untrained(doing.actor, toolFor(item)) ?? outOfTown(doing);

export const masterworkTrade: Trade = {
  id: "beginMasterwork",
  rule: "masterwork",
  reads: ["weapon", "armor", "equipment"],
  inputs: [
    patternInput((item) => isGear(item) && isPattern(item)),
    flagInput("grandmasterwork", (doing) => patternOf(doing).type === "weapon"),
    ...Object.keys(POINTS).map((id) => flagInput(id, (doing) => isOpenTo(patternOf(doing), id))),
    flagInput("apprentice"),
    flagInput("journeyman"),
  ],
  forbids(doing) {
    const { pattern, spent, points } = designOf(doing);
    if (spent > points) return why("tooManyPoints", { spent, points });
    return doing.choices.silverAlloy && doing.choices.coldIron ? why("oneAlloy") : halts(doing, pattern);
  },
  estimate(doing) {
    const { apprentice, journeyman, exotic, fanciful } = doing.choices;
    const { pattern, grade, improvements, spent, points, dc, days, times } = designOf(doing);
    const count = (...flags: unknown[]) => flags.filter(Boolean).length;
    const share = 1 + ORNAMENT * count(exotic, fanciful) + ASSISTANTS_SHARE * times * count(apprentice, journeyman);
    return {
      cost: priceOf(doing.stage.rules, Math.round(copperOf(pattern) * share), "masterwork"),
      days: apprentice ? Math.ceil(days / 2) : days,
      dc,
      aided: Boolean(journeyman),
      product: changed(pattern, { craft: { ...craftOn(pattern), grade, improvements } }),
      lines: [
        t(pattern.type === "armor" ? "crafts.threeChecks" : "crafts.check", {
          test: t(`tool.${toolFor(pattern)}`),
          dc,
        }),
        ...improvements.map((id) => t("crafts.improvement", { name: improvementName(id), does: t(`hint.${id}`) })),
        ...(points > 0 ? [t("crafts.points", { spent, points })] : []),
      ],
    };
  },
  halts: (doing, { product }) => halts(doing, product as GearItem),
  finish(play, doing, project) {
    const item = project.product as GearItem;
    const { name, system } = item;
    const tool = toolFor(item);
    const isArmor = item.type === "armor";
    const ways = isArmor
      ? ([
          { tool, ability: "str" },
          { tool, ability: "int" },
          { tool: "leatherworker", ability: "int" },
        ] as const)
      : [{ tool }];
    const terms = { dc: project.dc, edges: edgeIf(project.aided, t("field.journeyman")) };
    if (!passesAll(play, doing.actor, name, ways, terms, Number(isArmor))) {
      deliver(play, doing, project, { craft: null });
      play.log?.say(doing.actor, t("crafts.cameOutPlain", { item: name }), "bad");
      return undefined;
    }
    const craft = craftOn(item);
    const edge = item.type === "weapon" && !item.system.ranged ? { seconds: DAY, until: null } : null;
    deliver(play, doing, project, {
      craft: { ...craft, edge },
      price: { ...system.price, value: system.price.value * termsFor(item, craft.grade).times },
      plainValue: copperOf(item) / GP,
      weight: improvedWeight(item),
    });
    const what = listed([gradeName(craft.grade), ...craft.improvements.map(improvementName)]);
    play.log?.say(doing.actor, t("crafts.madeFine", { item: name, what }), "good");
    return undefined;
  },
};
