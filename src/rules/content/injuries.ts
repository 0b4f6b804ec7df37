import { t } from "../text";
import type { BodyRegion, DamageType } from "../vocabulary";
import { type InjuryRow, type InjuryTables, rangeAt } from "./types";

/** All thirteen tables divide the d20 alike. */
const HIGHS = [1, 2, 3, 4, 7, 10, 13, 16, 20];

/** An injury reads alike in every table that has it, but for these. */
const OWN_TEXT = [
  "force-brain-injury",
  "force-internal-injury",
  "force-major-concussion",
  "force-minor-concussion",
  "force-severe-bruising",
  "thunder-minor-headaches",
];

/** Takes the injuries worst first, each with where it falls. */
function table(type: DamageType, injuries: Record<string, BodyRegion>): InjuryRow[] {
  return Object.entries(injuries).map(([family, region], index) => {
    const key = `${type}-${family}`;
    const text = t(`injuryText.${OWN_TEXT.includes(key) ? key : family}`);
    return { key, range: rangeAt(HIGHS, index), name: t(`injuryName.${family}`), region, text };
  });
}

export const INJURY_TABLES: InjuryTables = {
  bludgeoning: table("bludgeoning", {
    "brain-injury": "head",
    "broken-leg": "legs",
    "broken-arm": "arms",
    "internal-injury": "torso",
    "broken-ribs": "torso",
    "major-concussion": "head",
    "minor-concussion": "head",
    "severe-bruising": "whole",
    "broken-nose": "head",
  }),
  piercing: table("piercing", {
    "lose-an-eye": "head",
    "throat-injury": "head",
    "groin-injury": "legs",
    "cardiac-injury": "torso",
    "organ-damage": "torso",
    "pierced-stomach": "torso",
    "horrible-scar": "head",
    "festering-wound": "torso",
    "minor-scar": "torso",
  }),
  slashing: table("slashing", {
    "lose-an-eye": "head",
    "lose-an-arm-or-a-hand": "arms",
    "lose-a-foot-or-leg": "legs",
    hamstrung: "legs",
    "major-internal-injury": "torso",
    "minor-internal-injury": "torso",
    "horrible-scar": "head",
    "festering-wound": "torso",
    "minor-scar": "torso",
  }),
  acid: table("acid", {
    blindness: "head",
    "partial-blindness": "head",
    "destroyed-hand": "arms",
    "destroyed-foot-or-leg": "legs",
    "major-neuralgia": "whole",
    "minor-neuralgia": "whole",
    "horrible-disfigurement": "head",
    blisters: "whole",
    "minor-disfigurement": "head",
  }),
  cold: table("cold", {
    "ocular-damage": "head",
    "systemic-damage-from-frostbite": "whole",
    "gangrene-of-the-hand": "arms",
    "gangrene-of-the-foot": "legs",
    "major-neuralgia": "whole",
    "frostbitten-foot": "legs",
    "frostbitten-hand": "arms",
    "minor-neuralgia": "whole",
    anosmia: "head",
  }),
  fire: table("fire", {
    "lose-an-eye": "head",
    "fourth-degree-burns": "whole",
    "third-degree-burns": "whole",
    "second-degree-burns": "whole",
    "major-neuralgia": "whole",
    "minor-neuralgia": "whole",
    "horrible-disfigurement": "head",
    blisters: "whole",
    "first-degree-burns": "whole",
  }),
  force: table("force", {
    "brain-injury": "head",
    "neuroregressive-ataxia": "whole",
    "neurodegenerative-disorder": "arms",
    "sleep-disruption": "head",
    "internal-injury": "torso",
    "major-concussion": "head",
    "minor-concussion": "head",
    "severe-bruising": "whole",
    "phantom-pain": "whole",
  }),
  lightning: table("lightning", {
    "brain-injury": "head",
    "explosive-grounding-of-the-hand": "arms",
    "explosive-grounding-of-the-foot": "legs",
    "kidney-failure": "torso",
    "arc-flash": "whole",
    "cardiac-injury": "torso",
    "skeletal-muscle-breakdown": "whole",
    "muscle-spasms": "whole",
    "flash-burns": "whole",
  }),
  necrotic: table("necrotic", {
    "spiritual-injury": "whole",
    "withered-hand": "arms",
    "withered-foot": "legs",
    "major-organ-necrosis": "torso",
    "minor-organ-necrosis": "torso",
    "necrotic-stench": "whole",
    "necrotising-wound": "torso",
    inflammation: "whole",
    "necrotic-discoloration": "head",
  }),
  poison: table("poison", {
    "systemic-damage": "whole",
    "major-liver-damage": "torso",
    "minor-liver-damage": "torso",
    "major-kidney-failure": "torso",
    "minor-kidney-failure": "torso",
    "cardiac-injury": "torso",
    vertigo: "head",
    nausea: "torso",
    "minor-nausea": "torso",
  }),
  psychic: table("psychic", {
    "brain-injury": "head",
    "indefinite-madness": "head",
    "severe-headaches": "head",
    phobia: "head",
    "long-term-madness": "head",
    "short-term-madness": "head",
    "weak-persona": "head",
    "minor-headaches": "head",
    "inappropriate-volume": "head",
  }),
  radiant: table("radiant", {
    blindness: "head",
    "partial-blindness": "head",
    "third-degree-burns": "whole",
    "second-degree-burns": "whole",
    "large-skin-tumors": "whole",
    "small-skin-tumors": "whole",
    blisters: "whole",
    "first-degree-burns": "whole",
    "minor-nausea": "torso",
  }),
  thunder: table("thunder", {
    "brain-injury": "head",
    deafness: "head",
    "partial-deafness": "head",
    "severe-headaches": "head",
    "internal-injury": "torso",
    "major-concussion": "head",
    "minor-concussion": "head",
    "minor-headaches": "head",
    "severe-bruising": "whole",
  }),
};
