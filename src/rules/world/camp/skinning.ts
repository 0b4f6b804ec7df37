import { type Creature, has, isDead } from "../../creature";
import { findAll } from "../../engine/find";
import type { Stage } from "../../engine/play";
import { blankEquipmentData } from "../../inventory/data";
import { t, written } from "../../text";
import type { Size } from "../../vocabulary";
import type { Activity, Doing } from "../activity";
import { rollCheck } from "../trial";
import { bringFood, rollMeat } from "./haul";
import { forageSkinning } from "./rules";

const CARCASSES: Record<Size, { dc: number; meat: string; days?: number }> = {
  tiny: { dc: 10, meat: "1d4" },
  sm: { dc: 10, meat: "1d6+10" },
  med: { dc: 15, meat: "3d10+30" },
  lg: { dc: 20, meat: "8d10+50" },
  huge: { dc: 25, meat: "12d10+100", days: 1 },
  grg: { dc: 30, meat: "20d10+200", days: 7 },
};

const isGame = (creature: Creature) => ["beast", "monstrosity", "dragon"].includes(creature.system.details.type.value);

const carcasses = (stage: Stage) =>
  findAll(stage, stage.fallen?.() ?? []).filter(
    (creature) => isDead(creature) && isGame(creature) && !creature.hidden && !has(creature, "skinned"),
  );

function carcassOf({ stage, choices }: Doing) {
  const carcass = stage.find(String(choices.carcass)) as Creature;
  const { size } = carcass.system.traits;
  return { carcass, size, ...CARCASSES[size] };
}

/** Meat and hide only. What a body yields besides is Aftermath's to harvest. */
export const skinning: Activity = {
  id: "skin",
  rule: forageSkinning.id,
  inputs: [
    {
      name: "carcass",
      kind: "choice",
      options: ({ stage }) => carcasses(stage).map(({ id, name }) => ({ id, label: name })),
    },
  ],
  days: (doing) => carcassOf(doing).days ?? 0,
  preview(doing) {
    const { dc, meat, size } = carcassOf(doing);
    return [t("skinning.preview", { dc, meat, time: t(`skinning.time.${size}`) })];
  },
  run(play, doing) {
    const { actor, party = actor } = doing;
    const { carcass, dc, meat } = carcassOf(doing);
    const ways = [{ skill: "sur" }, { tool: "leatherworker", ability: "wis" }] as const;
    const isClean = rollCheck(play, actor, t("skinning.of", { name: carcass.name }), ways, { dc }).margin >= 0;
    const pounds = rollMeat(play, actor, { meat }, 1, "");
    play.addCondition(carcass, "skinned", "camp");
    play.log?.say(actor, t(isClean ? "skinning.clean" : "skinning.botched"), isClean ? "good" : "bad");
    bringFood(play, { party, member: actor }, isClean ? pounds : Math.floor(pounds / 2));
    if (!isClean) return;
    const system = { ...blankEquipmentData(), kind: "treasure" as const, weight: Math.ceil(pounds / 10) };
    play.insert(
      party,
      "items",
      { _id: play.stage.newId(), name: written(t("hideName", { name: carcass.name })), type: "equipment", system },
      "camp",
    );
  },
};
