import { basename } from "node:path";
import { keyOf } from "../../../../src/rules/catalog";
import { blankFeatureData, blankUsable, type Power, type SpellData } from "../../../../src/rules/powers/data";
import type { PackItem, TypedEntry } from "../../../documents";
import { spellPower, spells } from "../../spells";
import { type Does, one, power } from "../powers";
import type { Casting } from "./table";

function spellNamed(name: string): PackItem<"spell"> {
  const spell = spells.documents.find(({ system }) => system.key === keyOf(name));
  if (spell?.type !== "spell") throw new Error(`The SRD has no spell named "${name}"`);
  return spell;
}

/** A spell at its own level, as the power of gear, which has no slot to read a level from. */
export function castPower(name: string, changes: Partial<Power> = {}): Power {
  const { level } = spellNamed(name).system;
  const { amounts, effects, ...rest } = spellPower(name);
  const heals = amounts.some(({ types }) => types.includes("healing"));
  return {
    ...rest,
    amounts: amounts.map((amount) => ({
      ...amount,
      scaling: "",
      formula: amount.formula.replaceAll("@slot", `${level}`),
    })),
    effects: heals ? [...effects, { key: "mends", value: `${level}` }] : effects,
    ...changes,
  };
}

const chargesText = (cost: number) => (cost === 1 ? "1 charge" : `${cost} charges`);
const drawingOn = (holder: string, cost: number) => ({ ...blankUsable().limit, pool: keyOf(holder), cost });

/** An item has one power, so each further spell is an innate spell that spends the item's charges. */
export function chargedSpell(holder: string, [name, cost = 1, level]: Casting, changes?: Partial<Power>): TypedEntry {
  const { img, system } = spellNamed(name);
  const { key: _key, ...spell } = structuredClone(system);
  const own: Partial<SpellData> = {
    description: `Cast from the ${holder}, for ${chargesText(cost)}.\n\n${spell.description}`,
    power: { ...spell.power, ...changes },
    limit: drawingOn(holder, cost),
    preparation: "innate",
    castAt: level ?? 0,
    lists: [],
    components: [],
    materials: "",
    ritual: false,
  };
  return {
    type: "spell",
    name: `${holder}: ${name}${level ? ` (Level ${level})` : ""}`,
    icon: basename(img, ".svg"),
    system: { ...spell, ...own },
  };
}

/** A feature, since what follows a hit on a weapon itself could not be declined. */
export function chargedStrike(holder: string, does: Does, cost: number): TypedEntry {
  const { key: _key, ...blank } = blankFeatureData();
  return {
    type: "feature",
    name: `${holder}: Strike (${chargesText(cost)})`,
    icon: "wizard-staff",
    system: {
      ...blank,
      description: `Offered after a melee hit. Take it only for a hit with the ${holder}.`,
      power: power({ activation: "hit", ...one(5), ...does }),
      limit: drawingOn(holder, cost),
    },
  };
}
