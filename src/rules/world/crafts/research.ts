import { classesOf } from "../../advancement/classes";
import { itemKey } from "../../catalog";
import { why } from "../../core/moves";
import type { Creature } from "../../creature";
import { changed } from "../../inventory/arrangement";
import { type ItemOf, itemsOfType } from "../../items";
import { languageName, storedLanguage } from "../../languages";
import { highestSpellLevel } from "../../powers/slots";
import { t } from "../../text";
import type { Doing } from "../activity";
import { GP, priceOf } from "../money";
import { rollCheck, suffer } from "../trial";
import { edgeIf, flagInput } from "./bench";
import { lacksLaboratory } from "./laboratory";
import { patternInput, patternOf, projectsOf, type Trade } from "./projects";

type Spell = ItemOf<"spell">;

const DAILY = 25 * GP;
const EASIER = 5;
const RESEARCH_TRIES = 3;
const LANGUAGES: Partial<Record<Spell["system"]["school"], string>> = {
  evocation: "draconic",
  conjuration: "infernal",
  necromancy: "abyssal",
  illusion: "sylvan",
  enchantment: "sylvan",
};

function languageOf({ system: { power, school } }: Spell): string {
  return power.amounts.some(({ types }) => types.includes("healing")) ? "celestial" : (LANGUAGES[school] ?? "giant");
}

/** A spell on no list, as a new one is, is open to any caster. */
function classFor(actor: Creature, { system: { lists, level } }: Spell) {
  return classesOf(actor).find((item) => {
    const { casting, levels } = item.system;
    const isListed = lists.length === 0 || lists.includes(casting.list || itemKey(item));
    return isListed && level > 0 && level <= highestSpellLevel(casting, levels);
  });
}

const knows = (actor: Creature, spell: Spell) =>
  itemsOfType(actor, "spell").some((known) => itemKey(known) === itemKey(spell));

const lacksRoom = (doing: Doing, spell: Spell) => lacksLaboratory(doing, Math.ceil(spell.system.level / 3));

export const researchTrade: Trade = {
  id: "beginResearch",
  rule: "spell-research",
  reads: ["spell"],
  inputs: [
    patternInput(
      (item, { actor }) =>
        item.type === "spell" && item.system.limit.pool === "" && !!classFor(actor, item) && !knows(actor, item),
    ),
    flagInput("fromScroll"),
    flagInput("familiarOrNotes"),
  ],
  forbids(doing) {
    const spell = patternOf<Spell>(doing);
    const isBegun = projectsOf(doing).some(
      ({ product }) => product.type === "spell" && itemKey(product) === itemKey(spell),
    );
    return isBegun ? why("researchBegun") : lacksRoom(doing, spell);
  },
  estimate(doing) {
    const spell = patternOf<Spell>(doing);
    const { fromScroll, familiarOrNotes } = doing.choices;
    const language = storedLanguage(languageOf(spell));
    const speaks = doing.actor.system.traits.languages.includes(language);
    const dc = 20 + spell.system.level - (speaks ? 2 : 0);
    return {
      cost: 0,
      daily: priceOf(doing.stage.rules, DAILY, "magic"),
      days: 2 ** (spell.system.level + (fromScroll ? 0 : 1)),
      dc,
      bonus: fromScroll ? 10 : 0,
      aided: Boolean(familiarOrNotes),
      lines: [
        t("crafts.researchTerms", { dc }),
        t(speaks ? "crafts.speaks" : "crafts.lacksLanguage", { language: languageName(language) }),
      ],
    };
  },
  halts(doing, { product, failures }) {
    if (failures >= RESEARCH_TRIES) return why("researchEnded");
    return classFor(doing.actor, product as Spell) ? lacksRoom(doing, product as Spell) : why("notOwnSpell");
  },
  finish(play, { actor }, project) {
    const spell = project.product as Spell;
    const { margin } = rollCheck(play, actor, spell.name, [{ skill: "arc" }, { skill: "rel" }], {
      dc: project.dc,
      edges: edgeIf(project.aided, t("field.familiarOrNotes")),
      parts: [{ label: t("field.fromScroll"), value: project.bonus }],
    });
    if (margin < 0) {
      const failures = project.failures + 1;
      const say = failures < RESEARCH_TRIES ? "crafts.researchFails" : "crafts.researchEnds";
      suffer(play, actor, { say, tone: "bad", exhaustion: failures });
      return { ...project, done: 0, failures, dc: project.dc - EASIER };
    }
    const caster = classFor(actor, spell);
    const preparation = caster?.system.casting.repertoire === "known" ? "prepared" : "unprepared";
    const learned = changed(spell, { class: caster ? itemKey(caster) : "", preparation });
    if (!knows(actor, spell)) play.insert(actor, "items", { ...learned, _id: play.stage.newId() }, "crafted");
    play.log?.say(actor, t("crafts.learned", { item: spell.name }), "good");
    return undefined;
  },
};
