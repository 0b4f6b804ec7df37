import { itemKey, type Listed } from "../../rules/catalog";
import { blankSpellData, SCHOOLS, type SpellData } from "../../rules/powers/data";
import { castingClass } from "../../rules/powers/slots";
import { ABILITIES, type SpellComponent } from "../../rules/vocabulary";
import { lookUp } from "../field";
import { note } from "../report";
import { type Activity, activitiesOf } from "./activities";
import { identifierOf } from "./formulas";
import type { Job, Made, Source } from "./job";
import { keepFigures, keepUses } from "./known";
import { limitOf } from "./limit";
import { firstKnown, keyForUuid, namesOf } from "./match";
import { usableOf } from "./powers";

const COMPONENTS: Record<string, SpellComponent> = { vocal: "verbal", somatic: "somatic", material: "material" };

function preparationOf({ creature }: Job, { data }: Source, spell: SpellData): SpellData["preparation"] {
  const mode = data.at("method", "preparation.mode").text;
  const state = data.at("prepared", "preparation.prepared");
  if (mode === "innate" || mode === "atwill") return "innate";
  if (mode === "always" || state.value === 2) return "always";
  if (mode === "ritual") return "unprepared";
  const casting = castingClass(creature, spell)?.system.casting;
  const prepares =
    creature.kind === "character" && spell.level > 0 && mode !== "pact" && casting?.repertoire !== "known";
  return prepares && !state.yes ? "unprepared" : "prepared";
}

/** From 4.0, a feature or an item casts a spell through an activity, which holds the uses and figures. */
function castThrough(job: Job, caster: Source, activity: Activity, spell: SpellData): void {
  const { limit, used } = limitOf(job, caster, activity);
  const shares = limit.max !== "" && !activity.uses.at("max").isSet && activity.spends;
  const hasOwn = activity.uses.at("max").isSet;
  spell.preparation = "innate";
  spell.castAt = activity.spell.at("level").whole(0, 9) ?? 0;
  if (shares) spell.limit = { ...spell.limit, pool: caster.id, cost: limit.cost };
  else if (hasOwn || limit.pool) Object.assign(spell, { limit, used });
  spell.power.ability = activity.spell.at("ability").oneOf(ABILITIES) ?? spell.power.ability;
  if (!activity.spell.at("challenge.override").yes) return;
  spell.power.dc = activity.spell.at("challenge.save").whole(1, 100) ?? null;
  spell.power.toHit = activity.spell.at("challenge.attack").whole(-100, 100) ?? null;
}

const cacheOf = ({ root }: Source) => /Item\.(\w+)\.Activity\.(\w+)$/.exec(root.at("flags.dnd5e.cachedFor").text) ?? [];

/** The spells that an item casts, where the export holds no copy of them. */
export function spellsCastBy(job: Job, source: Source): Listed<"spell">[] {
  const casts = activitiesOf(source).filter(({ type }) => type === "cast");
  return casts.flatMap((activity) => {
    if (job.sources.some((each) => cacheOf(each)[2] === activity.id && cacheOf(each)[1] === source.id)) return [];
    const uuid = activity.spell.at("uuid").text;
    const spell = firstKnown(job, "spell", [keyForUuid(uuid), activity.name]);
    if (!spell) {
      job.report.add("text", source.name, note("unknownSpell", { spell: activity.name || uuid }));
      return [];
    }
    castThrough(job, source, activity, spell.system);
    source.notes.push(note("casts", { spell: spell.name }));
    return { ...spell, _id: job.newId() };
  });
}

function unknownSpell(job: Job, source: Source): Listed<"spell"> {
  const { data } = source;
  const properties = [...data.at("components").words, ...data.at("properties").words];
  const { usable } = usableOf(job, source);
  const school = data.at("school").text.replace("trs", "tra").slice(0, 3);
  usable.power.concentration ||= properties.includes("concentration");
  if (usable.power.activation === "none") usable.power.activation = "action";
  const system: SpellData = {
    ...blankSpellData(),
    ...usable,
    level: data.at("level").whole(0, 9) ?? 1,
    school: SCHOOLS.find((each) => school && each.startsWith(school)) ?? "evocation",
    components: [...new Set(properties.flatMap((word) => lookUp(COMPONENTS, word) ?? []))],
    materials: data.at("materials.value").text,
    ritual: properties.includes("ritual"),
  };
  return { _id: "", name: "", type: "spell", system };
}

export function spellOf(job: Job, source: Source): Made {
  const { data } = source;
  // The SRD leaves out the wizard in a name such as "Melf's Acid Arrow".
  const names = namesOf(source).concat(source.name.replace(/^\w+['’]s /, ""));
  const known = firstKnown(job, "spell", names);
  const item = known ?? unknownSpell(job, source);
  const { system } = item;
  if (known) {
    const level = data.at("level").whole(0, 9) ?? 0;
    system.castAt = level > system.level ? level : 0;
    system.power.ability = data.at("ability").oneOf(ABILITIES) ?? system.power.ability;
    keepFigures(job, source, known);
    keepUses(job, source, known);
  }
  const wanted = data.at("sourceClass", "sourceItem").text.replace(/^class:/, "");
  const owner = job.sources.find((each) => each.type === "class" && identifierOf(each) === wanted);
  const made = job.creature.items.find(({ _id }) => _id === owner?.id);
  system.class = made ? itemKey(made) : "";
  system.preparation = preparationOf(job, source, system);

  const [, casterId, activityId] = cacheOf(source);
  const caster = job.sources.find(({ id }) => id === casterId);
  const activity = caster && activitiesOf(caster).find(({ id }) => id === activityId);
  if (caster && activity) castThrough(job, caster, activity, system);
  return { items: [item], like: known?.name };
}
