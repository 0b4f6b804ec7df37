import { activeRules } from "../../../active-rules";
import { type CreatureActor, itemView, viewOf } from "../../../referee/actors";
import { classesOf } from "../../../rules/advancement/classes";
import { byName } from "../../../rules/by-name";
import type { Creature } from "../../../rules/creature";
import { type ItemOf, itemsOfType } from "../../../rules/items";
import { castingFigures } from "../../../rules/powers/figures";
import { canBeRitual } from "../../../rules/powers/plan";
import { needsPreparing, requireRoomToPrepare } from "../../../rules/powers/preparing";
import { preparedBy, type SlotPool, slotsOf } from "../../../rules/powers/slots";
import { asRevised } from "../../../rules/reading";
import { ABILITIES, type Ability } from "../../../rules/vocabulary";
import { dotted, shown, signed, word } from "../../../words";
import { options } from "../../form";
import { copyOf } from "../copy";
import { fieldsOf } from "../fields-of";
import type { Pictures } from "../gear-context";
import { powerRow, revisionShown, runningPowers } from "../power-rows";
import { SPELL_LEVELS } from "../spell-levels";
import { requireItem, type SheetTab } from "../tab";

const addSpells = () => import("../add-spells");
type Spell = ItemOf<"spell">;

const isReady = ({ system }: Spell) => system.level === 0 || system.preparation !== "unprepared";
const castersOf = (creature: Creature) =>
  classesOf(creature).filter(({ system }) => system.casting.progression !== "none");

function figuresShown(creature: Creature, name: string, ability: Ability) {
  const { toHit, dc } = castingFigures(creature, ability);
  return { name, ability: word(`ability.${ability}`), toHit: shown(toHit, signed), dc: shown(dc) };
}

function castingLines(creature: Creature) {
  const lines = castersOf(creature).map((item) => {
    const prepared = preparedBy(creature, item);
    return {
      ...figuresShown(creature, item.name, item.system.casting.ability),
      prepared: prepared && { ...prepared, isOver: prepared.count > prepared.max },
    };
  });
  return lines.length > 0
    ? lines
    : [figuresShown(creature, word("craft.castingAbility"), creature.system.attributes.spellcasting)];
}

const slotName = ({ key, level }: SlotPool) =>
  key === "pact" ? word("spellbook.pact", { level }) : word(`spellbook.level.${level}`);

function slotShown(pool: SlotPool) {
  const { key, left, max } = pool;
  const name = slotName(pool);
  const pips = Array.from({ length: max }, (_, index) => ({
    key: `${key} ${index}`,
    isFull: index < left,
    label: word(index < left ? "spellbook.spendSlot" : "spellbook.regainSlot", { name, left, max }),
  }));
  return { name, pips };
}

function handSettings(actor: CreatureActor, creature: Creature, pools: readonly SlotPool[]) {
  const of = fieldsOf(actor._source);
  const classless = [
    of("select", "attributes.spellcasting", "craft.spellcasting", options(ABILITIES, "ability")),
    of("number", "attributes.casterLevel", "craft.casterLevel"),
  ];
  const overrides = pools.map((pool) => ({
    ...of("number", `spells.${pool.key}.override`, "craft.override"),
    label: slotName(pool),
    placeholder: creature.system.spells[pool.key].override === null ? String(pool.max) : "",
  }));
  return [...(castersOf(creature).length > 0 ? [] : classless), ...overrides];
}

/** One that is not prepared has no summary, which is most of the work of a row. */
function spellRow(creature: Creature, spell: Spell, pictures: Pictures) {
  const { _id: id, name, system } = asRevised(creature, spell, activeRules());
  const ready = isReady(spell);
  const row = ready ? powerRow(creature, spell, pictures) : { id, name, description: system.description };
  return {
    ...row,
    revision: revisionShown(creature, spell),
    ready,
    asRitual: !ready && canBeRitual(creature, spell),
    ritual: system.ritual,
    concentration: system.power.concentration,
    toggles: !ready || needsPreparing(creature, spell),
    standing:
      system.level > 0 &&
      ["always", "innate"].includes(system.preparation) &&
      word(`craft.preparation.${system.preparation}`),
    facts: dotted([
      word(`school.${system.school}`),
      ...system.components.map((part) => word(`component.${part}`)),
      system.materials,
    ]),
  };
}

function byLevel(creature: Creature, spells: readonly Spell[], pictures: Pictures) {
  return SPELL_LEVELS.map((level) => ({
    title: word(level === 0 ? "spellbook.cantrips" : `spellbook.level.${level}`),
    rows: spells
      .filter((spell) => asRevised(creature, spell, activeRules()).system.level === level)
      .map((spell) => spellRow(creature, spell, pictures)),
  })).filter(({ rows }) => rows.length > 0);
}

export const spellsTab: SheetTab = {
  id: "spells",
  context(actor, creature, pictures) {
    const spells = itemsOfType(creature, "spell").sort(byName);
    const pools = slotsOf(creature);
    const slots = pools.filter(({ max }) => max > 0).map(slotShown);
    const unprepared = spells.filter((spell) => !isReady(spell));
    return {
      casting: spells.length + slots.length > 0 && castingLines(creature),
      slots,
      concentration: runningPowers(creature).find(({ isConcentration }) => isConcentration),
      count: spells.length,
      ready: byLevel(creature, spells.filter(isReady), pictures),
      unprepared: byLevel(creature, unprepared, pictures),
      unpreparedCount: unprepared.length,
      byHand: actor.isOwner && handSettings(actor, creature, pools),
    };
  },
  clicks: {
    addSpells: async ({ actor }) => (await addSpells()).askSpells(actor),
    castRitual: (click) => requireItem(click).use({ slot: "ritual" }),
    /** A full pip spends one slot, and an empty one gives one back. */
    countSlot({ actor, data }) {
      const [key, index] = (data.key ?? "").split(" ");
      const pool = slotsOf(viewOf(actor)).find((other) => other.key === key);
      if (!pool) return undefined;
      const spent = pool.max - pool.left + (Number(index) < pool.left ? 1 : -1);
      return actor.update({ [`system.spells.${key}.spent`]: Math.max(0, spent) });
    },
    prepareSpell(click) {
      const spell = itemView(requireItem(click)) as Spell;
      const creature = viewOf(click.actor);
      if (!isReady(spell)) requireRoomToPrepare(creature, asRevised(creature, spell, activeRules()));
      return requireItem(click).update({ system: { preparation: isReady(spell) ? "unprepared" : "prepared" } });
    },
  },
  drop(actor, item) {
    if (item.type !== "spell" || !actor.isOwner) return undefined;
    const copy = copyOf(item);
    return addSpells().then(({ learnSpells }) => learnSpells(actor, [copy as unknown as Spell]));
  },
};
