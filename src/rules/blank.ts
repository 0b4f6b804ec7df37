import { blankAdvancementData } from "./advancement/data";
import type { CreatureData } from "./creature";
import { VITALITY_COUNTS } from "./creature";
import { FORMAT_VERSION } from "./format";
import { blankCrowdData } from "./hordes/data";
import { blankInventoryData } from "./inventory/data";
import { blankPersonaData } from "./persona/data";
import { SLOT_KEYS } from "./powers/data";
import { blankObjectData } from "./siege/data";
import { blankWatchData } from "./stealth/data";
import { ABILITIES, keyed, SKILLS } from "./vocabulary";

/** A new creature's data, for making one without Foundry. A test holds it equal to the data model's defaults. */
export function blankCreatureData(): CreatureData {
  return {
    formatVersion: FORMAT_VERSION,
    abilities: keyed(ABILITIES, () => ({ value: 10, proficient: 0 })),
    skills: keyed(SKILLS, () => ({ value: 0 })),
    attributes: {
      hp: { value: 10, max: 10, temp: 0, lost: 0 },
      hd: { faces: 8, spent: 0 },
      ac: { flat: null, bonus: 0, natural: false, worn: "" },
      attacks: 1,
      init: { bonus: 0 },
      death: { success: 0, failure: 0, aid: 0 },
      exhaustion: 0,
      mentalExhaustion: 0,
      movement: { walk: 30 },
      senses: { darkvision: 0 },
      spellcasting: "int",
      casterLevel: 0,
    },
    bonuses: { attack: 0, damage: 0, save: 0, check: 0 },
    details: {
      level: 1,
      cr: 0,
      type: { value: "humanoid" },
      important: false,
      build: "any",
      bodyPlan: "auto",
      style: [],
      notes: "",
      xp: { value: 0 },
    },
    resources: { superiority: { value: 0, max: 0, faces: 8 }, parts: 0 },
    traits: {
      dr: { value: [] },
      di: { value: [] },
      dv: { value: [] },
      ci: { value: [] },
      size: "med",
      tools: [],
      toolExpertise: [],
      languages: [],
      armorProf: [],
      weaponProf: [],
    },
    spells: keyed(SLOT_KEYS, () => ({ spent: 0, override: null })),
    wounds: { suffers: null, risks: [], open: [], closed: 0, scars: 0, hideous: 0 },
    injuryTokens: [],
    vitality: keyed(VITALITY_COUNTS, () => 0),
    conditions: [],
    ...blankInventoryData(),
    ...blankAdvancementData(),
    ...blankPersonaData(),
    ...blankObjectData(),
    ...blankCrowdData(),
    ...blankWatchData(),
  };
}
