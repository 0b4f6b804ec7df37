import { classesOf } from "../advancement/classes";
import type { ClassData } from "../advancement/data";
import { itemKey } from "../catalog";
import { abilityModifier, type Creature } from "../creature";
import type { Play } from "../engine/play";
import { type ItemOf, itemsOfType } from "../items";
import { totalOf } from "../numbers";
import { type Phrase, t } from "../text";
import { SLOT_KEYS, type SlotKey, type SpellData } from "./data";

type Casting = ClassData["casting"];

/** Slots of 1st to 9th level for a full caster of each level, as digits. */
const FULL_CASTER = [
  "",
  "2",
  "3",
  "42",
  "43",
  "432",
  "433",
  "4331",
  "4332",
  "43331",
  "43332",
  "433321",
  "433321",
  "4333211",
  "4333211",
  "43332111",
  "43332111",
  "433321111",
  "433331111",
  "433332111",
  "433332211",
];
const DIVISORS = { full: 1, half: 2, artificer: 2, third: 3 };

/** Alone, a lesser caster rounds up from the level at which it starts. Beside another it rounds down. */
function casterLevels(progression: Casting["progression"], levels: number, isAlone: boolean): number {
  if (progression === "none" || progression === "pact") return 0;
  const divisor = DIVISORS[progression];
  const roundsUp = progression === "artificer" || (isAlone && levels >= divisor);
  return roundsUp ? Math.ceil(levels / divisor) : Math.floor(levels / divisor);
}

const pactLevel = (levels: number) => Math.min(5, Math.ceil(levels / 2));
const pactSlots = (levels: number) => (levels < 2 ? levels : levels < 11 ? 2 : levels < 17 ? 3 : 4);

/** The highest level of spell that a class can learn or prepare at a level, whatever other classes add to the slots. */
export function highestSpellLevel({ progression }: Casting, levels: number): number {
  return progression === "pact"
    ? pactLevel(levels)
    : (FULL_CASTER[casterLevels(progression, levels, true)]?.length ?? 0);
}

export interface SlotPool {
  key: SlotKey;
  level: number;
  max: number;
  left: number;
}

export const slotName = ({ key, level }: SlotPool): Phrase =>
  t(key === "pact" ? "power.pactSlot" : "power.slot", { level });

export function spendSlot(play: Play, creature: Creature, pool: SlotPool): void {
  play.add(creature, pool.key, 1, "cast");
  play.log?.say(creature, t("power.slotSpent", { slot: slotName(pool), left: pool.left - 1 }), "aside", {
    veiled: t("power.casts"),
  });
  for (const hook of play.rules.on.slotSpent) hook(play, creature);
}

/** Every pool, empty ones too. */
export function slotsOf(creature: Creature): SlotPool[] {
  const classes = classesOf(creature).map(({ system }) => system);
  const casters = classes.filter(({ casting, levels }) => casterLevels(casting.progression, levels, true) > 0);
  const own = casters.length > 0 ? 0 : creature.system.attributes.casterLevel;
  const level = casters.reduce(
    (sum, { casting, levels }) => sum + casterLevels(casting.progression, levels, casters.length === 1),
    own,
  );
  const pact = totalOf(classes, ({ casting, levels }) => (casting.progression === "pact" ? levels : 0));
  const table = FULL_CASTER[Math.min(level, 20)] ?? "";
  return SLOT_KEYS.map((key, index) => {
    const { spent, override } = creature.system.spells[key];
    const max =
      creature.reading?.slots?.[key] ?? override ?? (key === "pact" ? pactSlots(pact) : Number(table[index] ?? 0));
    return {
      key,
      level: key === "pact" ? Math.max(1, pactLevel(pact || own)) : index + 1,
      max,
      left: Math.max(0, max - spent),
    };
  });
}

/** The class that a spell is cast with: the one that it names, else one whose list it is on, else any that casts. */
export function castingClass(
  creature: Creature,
  spell?: Pick<SpellData, "class" | "lists">,
): ItemOf<"class"> | undefined {
  const casters = classesOf(creature).filter(({ system }) => system.casting.progression !== "none");
  return (
    casters.find((item) => itemKey(item) === spell?.class) ??
    casters.find((item) => spell?.lists.includes(item.system.casting.list || itemKey(item))) ??
    casters[0]
  );
}

/** How many spells a class may have prepared, and has. Undefined for one that does not prepare. */
export function preparedBy(creature: Creature, item: ItemOf<"class">): { count: number; max: number } | undefined {
  const { casting, levels } = item.system;
  if (casting.progression === "none" || casting.progression === "pact" || casting.repertoire === "known")
    return undefined;
  const prepared = itemsOfType(creature, "spell").filter(
    ({ system }) =>
      system.level > 0 && system.preparation === "prepared" && castingClass(creature, system)?._id === item._id,
  );
  const max = Math.max(
    1,
    abilityModifier(creature, casting.ability) + Math.floor(levels / DIVISORS[casting.progression]),
  );
  return { count: prepared.length, max: highestSpellLevel(casting, levels) > 0 ? max : 0 };
}
