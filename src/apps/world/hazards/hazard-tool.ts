import { type Creature, has } from "../../../rules/creature";
import { parseInput } from "../../../rules/engine/action";
import { HAZARD_IDS, HAZARDS, type HazardId, hasDc } from "../../../rules/world/hazards/data";
import { DANGER_TERMS, DANGERS, diceFor, TIERS } from "../../../rules/world/hazards/severity";
import { isGuardedByGear } from "../../../rules/world/hazards/strike";
import {
  endHazard,
  isWarmlyDressed,
  MAX_HAZARD_DC,
  MAX_STORM_HOURS,
  markOf,
  termsOfHazard,
  unleashHazard,
} from "../../../rules/world/hazards/unleash";
import { word } from "../../../words";
import { type Entries, type Field, field, optionsByName } from "../../form";
import { afflict } from "./victims";

/** A storm is called up again and again, so the window opens on the last hazard. */
let last: HazardId = "avalanche";

const hazardIn = (entries?: Entries) => (entries?.text("hazard") as HazardId | undefined) ?? last;

function fields(entries: Entries | undefined, victims: Creature[]): Field[] {
  const id = hazardIn(entries);
  const hazard = HAZARDS[id];
  const names = HAZARD_IDS.map((value) => ({ value, label: word(`hazard.${value}.name`) }));
  const head = [field("select", "hazard", "hazard", id, { options: names, autofocus: true })];
  if (victims.some((victim) => has(victim, markOf(hazard) ?? ""))) {
    head.push(field("check", "ends", "hazardEnds", false));
    if (entries?.has("ends")) return head;
  }
  const dangers = DANGERS.map((value) => ({
    value,
    label: hasDc(hazard)
      ? word("hazard.dangerRange", { danger: word(`hazard.danger.${value}`), ...DANGER_TERMS[value] })
      : word(`hazard.danger.${value}`),
  }));
  const tiers = [0, ...TIERS.map((_, index) => index + 1)].map((tier) => ({
    value: tier || "",
    label: word(`hazard.tier${tier}`),
  }));
  const among = (name: string, label: string, isShown: (victim: Creature) => boolean) => {
    const others = victims.filter((victim) => !isShown(victim));
    return others.length > 0 ? [field("chips", name, label, [], { options: optionsByName(others) })] : [];
  };
  return [
    ...head,
    // Named for the hazard, so that each starts at its own level.
    field("select", `danger-${id}`, "hazardDanger", hazard.danger, { options: dangers }),
    ...(hasDc(hazard) ? [field("number", "dc", "dc", "", { placeholder: word("hazard.usualDc") })] : []),
    ...(hazard.damage ? [field("select", "tier", "hazardTier", "", { options: tiers })] : []),
    ...(hazard.isWeather ? [field("number", "hours", "hazardHours", 1)] : []),
    ...(hazard.guard ? among(`guarded-${id}`, `hazardGuard.${hazard.guard}`, (one) => isGuardedByGear(one, id)) : []),
    ...(id === "blizzard" ? among("warm", "hazardWarm", isWarmlyDressed) : []),
  ];
}

function inputFrom(entries: Entries, targets: string[]) {
  const hazard = hazardIn(entries);
  return parseInput(unleashHazard.schema, {
    hazard,
    targets,
    danger: entries.text(`danger-${hazard}`) || undefined,
    dc: entries.number("dc", "dc", { min: 1, max: MAX_HAZARD_DC }),
    tier: Number(entries.text("tier")) || undefined,
    hours: entries.number("hours", "hazardHours", { min: 1, max: MAX_STORM_HOURS }),
    guarded: entries.all(`guarded-${hazard}`),
    warm: entries.all("warm"),
  });
}

function preview(entries: Entries, victims: Creature[]): string[] {
  if (entries.has("ends")) return [];
  const input = inputFrom(entries, []);
  const { danger, dc } = termsOfHazard(input);
  const { damage, guard } = HAZARDS[input.hazard];
  const lineFor = (victim: Creature) => {
    if (isGuardedByGear(victim, input.hazard) || input.guarded.includes(victim.id))
      return `${victim.name}: ${word(`hazard.guarded.${guard}`)}`;
    if (!damage) return [];
    const formula = `${diceFor(victim, danger, input.tier)}d10`;
    return `${victim.name}: ${word("sum.rolled", { formula, type: word(`damageType.${damage}`) })}`;
  };
  return [word(`hazard.${input.hazard}.hint`, { dc }), ...victims.flatMap(lineFor)];
}

export const open = () =>
  afflict({
    title: word("gmTool.hazard.name"),
    fields,
    preview,
    order(entries, targets) {
      last = hazardIn(entries);
      return { action: entries.has("ends") ? endHazard : unleashHazard, input: inputFrom(entries, targets) };
    },
  });
