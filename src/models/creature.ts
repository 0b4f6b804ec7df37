import { viewOf } from "../referee/actors";
import { applyBuild, maximumHitPoints } from "../rules/build";
import { IMMUNITY_KEYS } from "../rules/content/conditions";
import { COMBAT_OPTIONS } from "../rules/core/options";
import { type CreatureData, ENDINGS, VITALITY_COUNTS } from "../rules/creature";
import { MAX_EXHAUSTION } from "../rules/engine/changes";
import type { Figures } from "../rules/figures";
import { SLOT_KEYS } from "../rules/powers/data";
import { prepareUnder } from "../rules/prepared";
import type { Reading } from "../rules/reading";
import {
  ABILITIES,
  BODY_PLAN_CHOICES,
  BUILDS,
  CREATURE_TYPES,
  DAMAGE_TYPES,
  keyed,
  SIZES,
  SKILLS,
  TOOLS,
} from "../rules/vocabulary";
import { figureRules } from "../settings";
import { advancementFields } from "./advancement";
import {
  amount,
  entries,
  formatVersion,
  group,
  listOf,
  modelOf,
  modifier,
  oneOf,
  type Schema,
  signedTally,
  tally,
  text,
  whole,
  wholeOrNull,
  yesOrNo,
} from "./fields";
import { crowdFields } from "./hordes";
import { inventoryFields } from "./inventory";
import { personaFields } from "./persona";
import { objectFields } from "./siege";
import { watchFields } from "./stealth";

function hurt(): Schema {
  return { type: oneOf(DAMAGE_TYPES), source: text(), secret: yesOrNo() };
}

/** Characters and NPCs store the same fields; the rules tell them apart by the actor's type. */
export class CreatureModel extends modelOf<CreatureData>() {
  declare figures: Figures;
  /** Hit points lost at the start of each turn. */
  declare bleeding: number;
  declare maximumBeforeEffects: number;
  declare reading: Reading | undefined;

  static defineSchema(): Schema {
    return {
      formatVersion: formatVersion(),
      abilities: group(keyed(ABILITIES, () => group({ value: whole(10, 1, 30), proficient: whole(0, 0, 1) }))),
      skills: group(keyed(SKILLS, () => group({ value: whole(0, 0, 2) }))),
      attributes: group({
        hp: group({ value: whole(10), max: whole(10, 1), temp: whole(0), lost: whole(0) }),
        hd: group({ faces: whole(8, 4, 20), spent: whole(0, 0, 100) }),
        ac: group({ flat: wholeOrNull({ min: 0, max: 100 }), bonus: modifier(), natural: yesOrNo(), worn: text() }),
        attacks: whole(1, 1, 20),
        init: group({ bonus: modifier() }),
        death: group({ success: whole(0, 0, 3), failure: whole(0, 0, 3), aid: whole(0, 0, 4) }),
        exhaustion: whole(0, 0, MAX_EXHAUSTION),
        mentalExhaustion: whole(0, 0, 3),
        movement: group({ walk: whole(30, 0, 1000) }),
        senses: group({ darkvision: whole(0, 0, 10_000) }),
        spellcasting: oneOf(ABILITIES, "int"),
        casterLevel: whole(0, 0, 30),
      }),
      bonuses: group({ attack: modifier(), damage: modifier(), save: modifier(), check: modifier() }),
      details: group({
        level: whole(1, 0, 30),
        cr: amount(30),
        type: group({ value: oneOf(CREATURE_TYPES, "humanoid") }),
        important: yesOrNo(),
        build: oneOf(BUILDS),
        bodyPlan: oneOf(BODY_PLAN_CHOICES),
        style: listOf(oneOf(COMBAT_OPTIONS)),
        notes: text(),
        xp: group({ value: whole(0, 0, 100_000_000) }),
      }),
      resources: group({
        superiority: group({ value: whole(0, 0, 20), max: whole(0, 0, 20), faces: whole(8, 4, 20) }),
        parts: tally(),
      }),
      traits: group({
        ...keyed(["dr", "di", "dv"], () => group({ value: listOf(oneOf(DAMAGE_TYPES)) })),
        ci: group({ value: listOf(oneOf(IMMUNITY_KEYS)) }),
        size: oneOf(SIZES, "med"),
        tools: listOf(oneOf(TOOLS)),
        toolExpertise: listOf(oneOf(TOOLS)),
        ...keyed(["languages", "armorProf", "weaponProf"], () => listOf(text())),
      }),
      spells: group(
        keyed(SLOT_KEYS, () => group({ spent: whole(0, 0, 100), override: wholeOrNull({ min: 0, max: 100 }) })),
      ),
      ...inventoryFields(),
      ...advancementFields(),
      ...personaFields(),
      ...objectFields(),
      ...crowdFields(),
      ...watchFields(),
      wounds: group({
        suffers: yesOrNo(null),
        risks: entries({
          ...hurt(),
          damage: tally(),
          critical: yesOrNo(),
          riders: listOf(text()),
          due: text(),
          missedTurns: whole(0),
        }),
        open: entries({ ...hurt(), bleeding: whole(1), festering: yesOrNo() }),
        closed: whole(0),
        scars: whole(0),
        hideous: whole(0),
      }),
      vitality: group(keyed(VITALITY_COUNTS, () => tally())),
      injuryTokens: entries({
        type: oneOf(DAMAGE_TYPES),
        mild: yesOrNo(),
        exhaustion: wholeOrNull(),
        secret: yesOrNo(),
      }),
      conditions: entries({
        key: text(),
        ends: oneOf(ENDINGS),
        turns: whole(1),
        other: text(),
        item: text(),
        since: signedTally(),
        untilRest: yesOrNo(),
        aggravated: whole(0),
        endsAt: wholeOrNull(),
        count: whole(0),
        source: text(),
        due: yesOrNo(),
        manual: yesOrNo(),
        origin: new foundry.data.fields.ObjectField({ nullable: true, initial: null }),
      }),
    };
  }

  /** The stored maximum stays whole, so that an edit to it and the harm done to it never overwrite each other. */
  override prepareBaseData(): void {
    this.reading = undefined;
    const creature = viewOf(this.parent, []);
    applyBuild(creature);
    this.maximumBeforeEffects = maximumHitPoints(creature, 0).total;
  }

  /** Publishes the rules' figures under the paths that macros and formulas use. */
  override prepareDerivedData(): void {
    const creature = viewOf(this.parent);
    // An effect on Constitution moves the maximum too.
    this.attributes.hp.max += maximumHitPoints(creature, 0).total - this.maximumBeforeEffects;
    const { figures, slots, bleeding, abilities, skills, prof, ac, speed, initiative } = prepareUnder(
      creature,
      figureRules(),
    );
    Object.assign(this, { reading: creature.reading, figures, bleeding });
    for (const { key, level, max, left } of slots) Object.assign(this.spells[key], { level, max, value: left });
    for (const key of ABILITIES) Object.assign(this.abilities[key], abilities[key]);
    for (const key of SKILLS) Object.assign(this.skills[key], skills[key]);
    Object.assign(this.attributes, { prof });
    Object.assign(this.attributes.ac, { value: ac });
    Object.assign(this.attributes.movement, { speed });
    Object.assign(this.attributes.init, { total: initiative });
    const { wounds } = figures;
    Object.assign(this.wounds, {
      threshold: wounds?.threshold.total ?? null,
      max: wounds?.max.total ?? null,
      bleeding,
    });
  }
}
