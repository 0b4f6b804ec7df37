/** The bonuses, special traits and Active Effects that are on the actor itself. */
import type { Boon } from "../../rules/boons/vocabulary";
import { clamp } from "../../rules/numbers";
import { note, topic } from "../report";
import { BONUSES, boonFor, boonsFrom, isPassing, nameOf, wordsFor } from "./effects";
import { boonsOn, type Job, newFeature } from "./job";

/** Flags that only record how the sheet looks, or what is stored elsewhere too. */
const IDLE_FLAGS = /^(summon|persistSourceMigration|showTokenPortrait|sheet|last|bastion)/;

function storedBonuses(job: Job): Boon[] {
  const { attributes, bonuses } = job.creature.system;
  return Object.keys(BONUSES).flatMap((key) => {
    const value = key === "attributes.ac.bonus" ? "" : job.data.at(key).text;
    const found = value && boonFor(job, { key, mode: "add", value });
    if (found === undefined) job.report.add("text", topic("bonuses"), note("change", { change: `${key} ${value}` }));
    if (!found) return [];
    const number = clamp(Number(found.value), -100, 100);
    if (Number.isNaN(number) || found.key !== "bonus") return found;
    if (found.when === "initiative") attributes.init.bonus = clamp(attributes.init.bonus + number, -100, 100);
    else if (found.when === "save" || found.when === "check") bonuses[found.when] = number;
    else return found;
    return [];
  });
}

/** A special trait is often the very feature that the actor also has. */
function specialTraits(job: Job): Boon[] {
  const held = job.creature.items.flatMap(boonsOn);
  return job.root.at("flags.dnd5e").entries.flatMap(([flag, { value, yes }]) => {
    if (!yes || IDLE_FLAGS.test(flag)) return [];
    const found = boonFor(job, { key: `flags.dnd5e.${flag}`, mode: "override", value: String(value) });
    if (found === undefined) job.report.add("text", topic("flags"), flag);
    const isHeld =
      found &&
      held.some(({ key, when }) => key === found.key && (when === found.when || !/^(bonus|advantage)$/.test(key)));
    return found && !isHeld ? found : [];
  });
}

export function addBonuses(job: Job): void {
  const { creature, report } = job;
  const add = (name: Parameters<typeof newFeature>[1], boons: Boon[]) => {
    if (boons.length === 0) return;
    creature.items.push(newFeature(job, name, { boons }));
    job.boonsInForce.push(...boons);
    report.add("converted", name, note("bonuses"));
  };
  add(topic("bonuses"), [...storedBonuses(job), ...specialTraits(job)]);

  const types = new Map(
    job.sources.flatMap((source) => source.copies.map(({ value }) => [value, source.type] as const)),
  );
  for (const effect of job.root.at("effects").list) {
    const name = nameOf(effect) || topic("effect");
    const isOn = !effect.at("disabled").yes;
    // An item has dealt with its own effects, but for one that is running now.
    const from = types.get(effect.value);
    if (from !== undefined && !(isOn && (from === "spell" || isPassing(effect)))) continue;
    if (isOn && !isPassing(effect) && wordsFor(effect)) add(name, boonsFrom(job, name, effect, true));
    else report.add("text", name, note(isOn ? "passingEffect" : "offEffect"), wordsFor(effect));
  }
}
