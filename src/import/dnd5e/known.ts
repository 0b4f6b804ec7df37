/** What an item of the compendia keeps of the user's own. */
import { levelIn } from "../../rules/advancement/classes";
import { rung } from "../../rules/boons/vocabulary";
import type { Listed } from "../../rules/catalog";
import type { Amount } from "../../rules/powers/data";
import { note } from "../report";
import { activitiesOf, rollsSomething } from "./activities";
import { castingAbility, figure, parsed } from "./formulas";
import type { Job, Source } from "./job";
import { limitOf } from "./limit";
import { amountsOf, fixedDc } from "./powers";

type Usable = Listed<"spell" | "feature" | "equipment">;

/** Our own limit grows with the level, so it stands unless the export's comes to another number today. */
export function keepUses(job: Job, source: Source, item: Usable): void {
  const { system } = item;
  const { limit, used } = limitOf(job, source, activitiesOf(source)[0]);
  if (limit.max === "" || system.limit.pool !== "") return;
  const level = levelIn(job.creature, item.type === "feature" ? item.system.class : "");
  const ours = parsed(job, rung(system.limit.max, level), { level })?.flat ?? 0;
  const theirs = figure(job, limit.max) ?? 0;
  system.used = used;
  if (system.limit.max !== "" && Math.max(1, ours) === theirs) return;
  system.limit = system.limit.max === "" ? limit : { ...system.limit, max: limit.max };
  source.notes.push(note("ownUses", { count: theirs }));
}

const diceIn = ({ formula }: Amount) => /\d+d\d+/.exec(formula)?.[0];

export const isRevised = ({ data }: Source): boolean => data.at("source.rules").text === "2024";

/** A fixed DC, and dice or a damage type that are not the book's. */
export function keepFigures(job: Job, source: Source, { system: { power } }: Listed<"spell">): void {
  const main = activitiesOf(source).find(rollsSomething);
  if (!main) return;
  const ability = power.ability === "auto" ? castingAbility(job) : power.ability;
  if (power.save !== "none") power.dc = fixedDc(job, main, ability);
  const [usual] = power.amounts;
  const typed = main.parts.slice(0, 1).filter(({ types }) => types.length > 0);
  if (!usual || power.amounts.length > 1 || main.parts.length > 1 || isRevised(source)) return;
  const [own] = amountsOf(job, source, typed, ability);
  if (!own || !diceIn(own) || power.effects.some(({ key }) => key === "shots" || key === "pool")) return;
  if (diceIn(own) === diceIn(usual) && own.types.some((type) => usual.types.includes(type))) return;
  Object.assign(usual, { formula: own.formula, types: own.types });
  source.notes.push(note("ownDamage", { formula: `${own.formula} ${own.types.join("/")}` }));
}
