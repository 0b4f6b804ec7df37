import { itemKey } from "../../catalog";
import { WEEK_DAYS } from "../../core/clock";
import { why } from "../../core/moves";
import { changed } from "../../inventory/arrangement";
import { sendOff } from "../../inventory/transfer";
import { type AnyItem, type GearItem, isGear } from "../../items";
import { t } from "../../text";
import type { Doing } from "../activity";
import { GP, priceOf } from "../money";
import { isCity, settlementOf } from "../settlement";
import { flagInput, isMasterwork, outOfTown, unlearned } from "./bench";
import { hasRecipe } from "./brewing";
import { craftOn } from "./data";
import { essenceRank, GRADES } from "./essence";
import { alone, gearPicker } from "./gear-picker";
import { improvedWeight } from "./improvements";
import { lacksLaboratory } from "./laboratory";
import { deliver, patternInput, patternOf, type Trade } from "./projects";

const ASSISTED = 1.1;
const MOST_WEEKS = 20;

const rankOf = ({ system }: GearItem) => GRADES.findIndex(({ rarity }) => rarity === system.rarity);
const isUsedUp = (item: AnyItem) => item.type === "ammunition" || (item.type === "equipment" && item.system.consumable);

/** Scrolls are scribed, and the five potions have their own recipes under that rule. */
function isPattern(item: GearItem, { stage, choices }: Doing): boolean {
  const isScroll = item.type === "equipment" && item.system.kind === "scroll";
  return (
    item.system.rarity === choices.itemRarity && !isScroll && !(stage.rules.active.has("potions") && hasRecipe(item))
  );
}

function needsBase(doing: Doing): boolean {
  const pattern = patternOf<GearItem>(doing);
  return (pattern.type === "weapon" || pattern.type === "armor") && rankOf(pattern) > 0;
}

function isBaseFor(item: GearItem, pattern: GearItem): boolean {
  if (item.system.rarity !== "mundane" || !isMasterwork(item)) return false;
  if (item.type === "armor" && pattern.type === "armor")
    return (["slot", "frame", "ac"] as const).every((field) => item.system[field] === pattern.system[field]);
  if (item.type !== "weapon" || pattern.type !== "weapon") return false;
  const grade = Math.max(craftOn(item).grade, item.system.masterwork);
  const [kind, wanted] = [item, pattern].map((weapon) => weapon.system.base || itemKey(weapon));
  return kind === wanted && grade >= Math.min(2, pattern.system.magicBonus);
}

const bases = gearPicker("masterworkBase", (item, _owner, doing) => isBaseFor(item, patternOf(doing)), alone);
const essences = gearPicker("essence", (item, _owner, doing) => essenceRank(item) >= rankOf(patternOf(doing)), alone);

/** The least that will do. */
function essenceOf(doing: Doing): GearItem | undefined {
  if (isUsedUp(patternOf(doing)) && !doing.choices.withEssence) return undefined;
  return essences.found(doing).sort((a, b) => essenceRank(a.item) - essenceRank(b.item))[0]?.item;
}

const baseOf = (doing: Doing) => (needsBase(doing) ? bases.picked(doing)?.item : undefined);

const chanceOf = ({ party }: Doing) => (isCity(settlementOf(party)?.system.size) ? 75 : 25);

const halts = (doing: Doing, item: AnyItem) =>
  unlearned(doing.actor) ?? (isUsedUp(item) ? lacksLaboratory(doing, 1) : outOfTown(doing));

export const enchantingTrade: Trade = {
  id: "beginMagicItem",
  rule: "magic-crafting",
  reads: ["weapon", "armor", "ammunition", "equipment"],
  inputs: [
    {
      name: "itemRarity",
      kind: "choice",
      options: () => GRADES.map(({ rarity }) => ({ id: rarity, label: t(`craft.rarity.${rarity}`) })),
    },
    patternInput((item, doing) => isGear(item) && isPattern(item, doing)),
    { ...bases.input, applies: (doing) => needsBase(doing) && bases.found(doing).length > 0 },
    flagInput("withEssence", (doing) => isUsedUp(patternOf(doing)) && essences.found(doing).length > 0),
    flagInput("arcaneAssistant"),
  ],
  forbids(doing) {
    const pattern = patternOf<GearItem>(doing);
    const halted = halts(doing, pattern);
    if (halted) return halted;
    if (needsBase(doing) && !baseOf(doing))
      return why(pattern.type === "weapon" && pattern.system.magicBonus > 1 ? "noGrandBase" : "noBase");
    const rarity = t(`craft.rarity.${pattern.system.rarity}`);
    return isUsedUp(pattern) || essenceOf(doing) ? undefined : why("noEssence", { rarity });
  },
  estimate(doing) {
    const pattern = patternOf<GearItem>(doing);
    const { gold, days } = GRADES[rankOf(pattern)] ?? GRADES[0];
    const [base, essence] = [baseOf(doing), essenceOf(doing)];
    const { arcaneAssistant, withEssence } = doing.choices;
    const share = isUsedUp(pattern) ? 0.5 : 1;
    const materials = gold * share * (withEssence ? 0.5 : 1) + (base ? 0 : pattern.system.plainValue);
    const used = [base, essence].flatMap((item) => (item ? t("crafts.usesUp", { item: item.name }) : []));
    return {
      cost: priceOf(doing.stage.rules, materials * GP * (arcaneAssistant ? ASSISTED : 1), "magic"),
      days: Math.ceil((days * share) / (arcaneAssistant ? 2 : 1)),
      product: base?.system.craft ? changed(pattern, { craft: base.system.craft }) : pattern,
      lines: [...used, t("crafts.materials", { percent: chanceOf(doing) })],
    };
  },
  prepare(play, doing) {
    const { actor } = doing;
    for (const item of [baseOf(doing), essenceOf(doing)]) {
      if (!item) continue;
      sendOff(play, actor, item, 1, "crafted");
      play.log?.say(actor, t("crafts.usesUp", { item: item.name }));
    }
    const ask = { actor: actor.id, label: t("crafts.seeking"), count: 1, faces: 100 };
    let weeks = 0;
    while (weeks < MOST_WEEKS && play.rollTotal({ ...ask, key: `week${weeks}` }) > chanceOf(doing)) weeks++;
    if (weeks > 0) play.log?.say(actor, t("crafts.scarce", { days: weeks * WEEK_DAYS }), "warning");
    return weeks * WEEK_DAYS;
  },
  halts: (doing, { product }) => halts(doing, product),
  finish(play, doing, project) {
    deliver(play, doing, project, { weight: improvedWeight(project.product as GearItem) });
    play.log?.say(doing.actor, t("crafts.made", { item: project.product.name }), "good");
    return undefined;
  },
};
