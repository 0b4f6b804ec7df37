import { rung } from "../boons/vocabulary";
import { byName } from "../by-name";
import { itemKey, type Listed } from "../catalog";
import type { Creature } from "../creature";
import { type ItemOf, itemsOfType } from "../items";
import type { SpellData } from "../powers/data";
import { castingClass, highestSpellLevel, preparedBy } from "../powers/slots";
import { t } from "../text";
import { type Interview, type Option, offer, type Question } from "./interview";
import { figured } from "./ledger";

type Spell = Listed<"spell">;
type Class = ItemOf<"class">;

/** What a new player is glad to find on the sheet, the most useful of each level first. */
const STAPLES =
  `eldritch-blast sacred-flame fire-bolt vicious-mockery produce-flame guidance spare-the-dying mage-hand light
  ray-of-frost minor-illusion prestidigitation cure-wounds guiding-bolt magic-missile hunters-mark healing-word bless
  shield mage-armor sleep hellish-rebuke burning-hands thunderwave faerie-fire entangle shield-of-faith inflict-wounds
  detect-magic spiritual-weapon scorching-ray lesser-restoration hold-person misty-step moonbeam invisibility aid fireball
  spirit-guardians revivify call-lightning counterspell dispel-magic haste greater-invisibility banishment death-ward
  ice-storm mass-cure-wounds cone-of-cold greater-restoration heal disintegrate regenerate finger-of-death sunburst
  meteor-swarm mass-heal`.split(/\s+/);

const spellOption = (spell: Spell): Option =>
  offer(spell, spell.system.level > 0 ? t("builder.spellLevel", { level: spell.system.level }) : t("builder.cantrips"));

export function askSpells(talk: Interview, spells: Spell[], question: Omit<Question, "page" | "options">): Spell[] {
  const fame = (spell: Spell) => (STAPLES.includes(itemKey(spell)) ? STAPLES.indexOf(itemKey(spell)) : STAPLES.length);
  const isPlain = (spell: Spell) => Number(fame(spell) === STAPLES.length);
  const prefer = spells
    .toSorted((a, b) => isPlain(a) - isPlain(b) || b.system.level - a.system.level || fame(a) - fame(b) || byName(a, b))
    .map(itemKey);
  const options = spells.toSorted((a, b) => b.system.level - a.system.level || byName(a, b)).map(spellOption);
  return talk.askItems<Spell>({ page: "spells", options, prefer, ...question });
}

export function learn(talk: Interview, spell: Spell, changes: Partial<SpellData>): void {
  talk.give({ ...spell, system: { ...spell.system, ...changes } });
}

export function spellsOf(creature: Creature, { _id }: Class): Spell[] {
  return itemsOfType(creature, "spell").filter(
    ({ system }) => system.preparation !== "innate" && castingClass(creature, system)?._id === _id,
  );
}

export const countAt = (ladder: string, level: number): number => (level > 0 && Number(rung(ladder, level))) || 0;

function forget(talk: Interview, item: Class): Spell | undefined {
  const known = spellsOf(talk.creature, item).filter(
    ({ system }) => system.level > 0 && system.preparation !== "always",
  );
  const [spell] = askSpells(talk, known, { id: "forget", title: t("builder.forget"), optional: true, prefer: [] });
  const held = known.find(({ _id }) => _id === spell?._id);
  if (held) talk.remove(held);
  return held;
}

function prepare(talk: Interview, item: Class): void {
  const { count = 0, max = 0 } = preparedBy(figured(talk.creature), item) ?? {};
  const idle = spellsOf(talk.creature, item).filter(
    ({ system }) => system.level > 0 && system.preparation === "unprepared",
  );
  const id = `${itemKey(item)}.prepared`;
  const question = {
    id,
    title: t("builder.prepare"),
    hint: t("builder.prepareHint"),
    count: max - count,
    optional: true,
  };
  for (const { _id } of askSpells(talk, idle, question)) talk.set("preparation", "prepared", _id);
}

/** `item` already has its new level. `more` are the keys of spells that grants add to its list. */
export function chooseSpells(talk: Interview, item: Class, more: readonly string[]): void {
  const { casting, levels } = item.system;
  if (casting.progression === "none") return;
  const key = itemKey(item);
  const highest = highestSpellLevel(casting, levels);
  const gained = (ladder: string) => countAt(ladder, levels) - countAt(ladder, levels - 1);
  // One that is made from a filled-in sheet may have its spells already.
  const own = talk.isFirst
    ? itemsOfType(talk.before, "spell").filter(({ system }) => system.preparation !== "innate")
    : [];
  const ownCantrips = own.filter(({ system }) => system.level === 0).length;

  const forgotten = casting.repertoire === "known" && levels > 1 ? forget(talk, item) : undefined;
  const mine = new Set([...spellsOf(talk.creature, item), ...(forgotten ? [forgotten] : [])].map(itemKey));
  const list = talk.catalog
    .all("spell")
    .filter((spell) => spell.system.lists.includes(casting.list || key) || more.includes(itemKey(spell)))
    .filter((spell) => spell.system.level <= highest && !mine.has(itemKey(spell)));
  const cantrips = list.filter((spell) => spell.system.level === 0 && !talk.held("spell", itemKey(spell)));
  const spells = list.filter(({ system }) => system.level > 0);

  const newCantrips = {
    id: `${key}.cantrips`,
    title: t("builder.cantrips"),
    count: gained(casting.cantrips) - ownCantrips,
  };
  for (const spell of askSpells(talk, cantrips, newCantrips))
    learn(talk, spell, { class: key, preparation: "prepared" });

  const count = gained(casting.known) + Number(Boolean(forgotten)) - (own.length - ownCantrips);
  const learned =
    casting.repertoire === "list"
      ? spells.flatMap((spell) => talk.catalog.find("spell", itemKey(spell)) ?? [])
      : askSpells(talk, spells, { id: `${key}.spells`, title: t(`builder.learn.${casting.repertoire}`), count });
  for (const spell of learned)
    learn(talk, spell, { class: key, preparation: casting.repertoire === "known" ? "prepared" : "unprepared" });
  prepare(talk, item);
}
