import { loadCatalog } from "../../foundry/catalog";
import { type CreatureActor, viewOf } from "../../referee/actors";
import { classesOf } from "../../rules/advancement/classes";
import { byName } from "../../rules/by-name";
import { itemKey, type Listed } from "../../rules/catalog";
import { type ItemOf, itemsOfType } from "../../rules/items";
import { needsPreparing, requireRoomToPrepare } from "../../rules/powers/preparing";
import { highestSpellLevel } from "../../rules/powers/slots";
import { Refusal, unlessRefused } from "../../rules/text";
import { word } from "../../words";
import { Prompt } from "../dialogs/prompt";
import { type Entries, field } from "../form";
import { SPELL_LEVELS } from "./spell-levels";

const knownBy = (actor: CreatureActor) => new Set(itemsOfType(viewOf(actor), "spell").map(itemKey));

/** Each arrives prepared while there is room for it, and then unprepared. */
export async function learnSpells(actor: CreatureActor, spells: readonly ItemOf<"spell">[]): Promise<void> {
  const twin = spells.find((spell) => knownBy(actor).has(itemKey(spell)));
  if (twin) throw new Refusal("spellHeld", { name: actor.name, spell: twin.name });
  let creature = viewOf(actor);
  for (const spell of spells) {
    const fits = unlessRefused(() => requireRoomToPrepare(creature, spell) ?? true);
    if (spell.system.preparation === "prepared" || spell.system.preparation === "unprepared")
      spell.system.preparation = fits || !needsPreparing(creature, spell) ? "prepared" : "unprepared";
    creature = { ...creature, items: [...creature.items, spell] };
  }
  await actor.createEmbeddedDocuments("Item", [...spells]);
}

/** Offers the spells of the creature's own classes, up to the level that each can cast, or else every spell. */
export async function askSpells(actor: CreatureActor): Promise<void> {
  const catalog = await loadCatalog(["spell"]);
  const known = knownBy(actor);
  const spells = catalog
    .all("spell")
    .filter((spell) => !known.has(itemKey(spell)))
    .sort(byName);
  const casters = classesOf(viewOf(actor)).filter(({ system }) => system.casting.progression !== "none");
  const lists = [
    ...casters.map((item) => ({ value: itemKey(item), label: item.name })),
    { value: "", label: word("spellbook.everySpell") },
  ];
  const casterIn = (entries?: Entries) =>
    entries ? casters.find((item) => itemKey(item) === entries.text("list")) : casters[0];
  const ticked = (entries?: Entries) => SPELL_LEVELS.flatMap((level) => entries?.all(`level${level}`) ?? []);

  function isFor(caster: ItemOf<"class"> | undefined, { system }: Listed<"spell">): boolean {
    if (!caster) return true;
    const { casting, levels } = caster.system;
    return system.lists.includes(casting.list || itemKey(caster)) && system.level <= highestSpellLevel(casting, levels);
  }

  function sections(entries?: Entries) {
    const [caster, chosen] = [casterIn(entries), ticked(entries)];
    const wanted = entries?.text("search").toLowerCase() ?? "";
    // What a staff or a wand casts would crowd the list, so it is found only by searching.
    const isWanted = ({ name, system }: Listed<"spell">) =>
      wanted ? name.toLowerCase().includes(wanted) : !system.limit.pool;
    const shown = spells.filter(
      (spell) => chosen.includes(itemKey(spell)) || (isFor(caster, spell) && isWanted(spell)),
    );
    const chips = SPELL_LEVELS.map((level) => {
      const options = shown
        .filter(({ system }) => system.level === level)
        .map((spell) => ({ value: itemKey(spell), label: spell.name }));
      return field("chips", `level${level}`, "craft.level", [], { options, label: word(`spellbook.level.${level}`) });
    }).filter(({ options }) => options?.length);
    const filters = [
      field("text", "search", "craft.search", "", { autofocus: true }),
      field("select", "list", "craft.list", lists[0]?.value, { options: lists }),
    ];
    return [
      { fields: filters },
      { fields: chips.length > 0 ? chips : [field("lines", "none", "craft.search", [word("spellbook.noMatch")])] },
    ];
  }

  await Prompt.ask({
    title: `${actor.name}: ${word("spellbook.add")}`,
    submit: word("action.add"),
    width: 620,
    sections,
    read(entries) {
      const caster = casterIn(entries);
      const chosen = ticked(entries).flatMap((key) => catalog.find("spell", key) ?? []);
      if (chosen.length === 0) throw new Refusal("noSpellChosen");
      for (const spell of chosen) if (caster && isFor(caster, spell)) spell.system.class = itemKey(caster);
      return learnSpells(actor, chosen);
    },
  });
}
