import { keyOf } from "../../rules/catalog";
import { abilityModifier, proficiencyBonus } from "../../rules/creature";
import { type Formula, parseFormula } from "../../rules/dice/formula";
import { unlessRefused } from "../../rules/text";
import { ABILITIES, type Ability } from "../../rules/vocabulary";
import type { Field } from "../field";
import { simplify } from "./arithmetic";
import type { Job, Source } from "./job";

const MAX_LENGTH = 400;
type Own = Record<string, number>;

export const identifierOf = ({ data, name }: Source): string => data.at("identifier").text || keyOf(name);

export function advancements({ data }: Source, type: string): Field[] {
  return data.at("advancement").list.filter((entry) => entry.at("type").value === type);
}

export function castingAbility({ creature }: Job): Ability {
  return creature.system.attributes.spellcasting;
}

function levelsOf(job: Job, owner: Source): number {
  const isIts = (source: Source) => identifierOf(source) === owner.data.at("classIdentifier").text;
  const leveled =
    owner.type === "class" ? owner : job.sources.find((source) => source.type === "class" && isIts(source));
  return leveled?.data.at("levels").whole(1, 20) ?? job.creature.system.details.level;
}

/** A column of a class's table, at the level that the actor has. */
function scaleValue(job: Job, owner: Source, column: string, part?: string): string | undefined {
  const scale = advancements(owner, "ScaleValue").find(
    (entry) => (entry.at("configuration.identifier").text || keyOf(entry.at("title").text)) === column,
  );
  const steps = scale?.at("configuration.scale").entries ?? [];
  const [, step] = steps.findLast(([level]) => Number(level) <= levelsOf(job, owner)) ?? [];
  if (!step) return scale && "0";
  const [count, faces] = [step.at("number", "n").text, step.at("faces", "die").text];
  if (!faces) return step.at("value").text;
  return part === "number" ? count : part === "faces" ? faces : `${part ? "" : count}d${faces}`;
}

function reference(job: Job, path: string, own: Own): string | number | undefined {
  const [family, name = "", field = "", part] = path.split(".");
  const owner = job.sources.find((source) => /class|race/.test(source.type) && identifierOf(source) === name);
  if (family === "scale") return owner && scaleValue(job, owner, field, part);
  if (family === "classes") return owner && field === "levels" ? levelsOf(job, owner) : undefined;
  const dc = (ability: Ability) => 8 + proficiencyBonus(job.creature) + abilityModifier(job.creature, ability);
  const ability = ABILITIES.find((key) => path === `abilities.${key}.dc`);
  if (ability || /^attributes\.spell\.?dc$/.test(path)) return dc(ability ?? castingAbility(job));
  if (/^attributes\.spell\.?mod$/.test(path)) return abilityModifier(job.creature, castingAbility(job));
  if (path === "details.cr") return job.creature.system.details.cr;
  return parsed(job, `@${path}`, own)?.flat;
}

export function parsed({ creature }: Job, formula: string, own: Own = {}): Formula | undefined {
  return unlessRefused(() => parseFormula(formula, creature, own));
}

/**
 * A dnd5e formula in our terms, or undefined. References stay where we have them, and are otherwise worked out as they
 * stand today. `own` holds those that are allowed here beside the creature's, such as `mod`.
 */
export function translate(job: Job, formula: string, own: Own = {}): string | undefined {
  if (formula.length > MAX_LENGTH) return undefined;
  const bare = formula
    .replace(/\[[^\]]*\]/g, "")
    .replaceAll("@item.level", "@slot")
    .replace(/\+\s*([+-])/g, "$1")
    .replace(/^\s*\+/, "")
    .trim();
  if (parsed(job, bare, own)) return bare;
  const filled = (keeps: (whole: string) => unknown) =>
    bare.replace(/@([a-z][\w.]*(?:-[a-z][\w.]*)*)/gi, (whole, path: string) =>
      keeps(whole) ? whole : String(reference(job, path, own) ?? whole),
    );
  return [filled((whole) => parsed(job, whole, own)), simplify(filled(() => false))].find((text) =>
    parsed(job, text, own),
  );
}

/** What a formula with no dice comes to. */
export function figure(job: Job, formula: string, own: Own = {}): number | undefined {
  const text = formula ? translate(job, formula, own) : undefined;
  const sum = text === undefined ? text : parsed(job, text, own);
  return sum?.dice.length === 0 ? sum.flat : undefined;
}

/** A field that is a number in some versions and a formula in others. */
export function figureAt(job: Job, field: Field, own: Own = {}): number | undefined {
  return /^\d+\.\d+$/.test(field.text) ? field.number() : (figure(job, field.text, own) ?? field.reject());
}
