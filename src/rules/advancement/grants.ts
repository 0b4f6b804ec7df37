import { itemKey, keyOf, type Listed } from "../catalog";
import { type ItemOf, itemsOfType } from "../items";
import { highestSpellLevel } from "../powers/slots";
import { type Text, t } from "../text";
import { ABILITIES, type Ability, isOneOf } from "../vocabulary";
import { levelIn } from "./classes";
import type { Grant } from "./data";
import { type Interview, named, offer, type Source } from "./interview";
import { figured, Ledger } from "./ledger";
import { canRise, lackedScore, parseScores, raiseScore } from "./scores";
import { askSpells, learn } from "./spells";
import { chooseTraining, isTrainable, isTrained, learnable, TRAINING, TRAINING_KINDS, train } from "./training";

/** A grant that falls due. */
export interface Due extends Grant {
  id: string;
  source: Source;
  /** The class that it comes through, if any. */
  owner?: ItemOf<"class">;
  /** The character level that it is recorded under. */
  at: number;
}

export function grantsOf(source: Source): Grant[] {
  const barred = source.type === "class" && !source.system.first ? "first" : "multiclass";
  return source.system.grants.filter(({ only }) => only !== barred);
}

export function dueFrom(source: Source, from: number, to: number, at: number, owner?: ItemOf<"class">): Due[] {
  return grantsOf(source)
    .map((grant, index) => ({ ...grant, id: `${itemKey(source)}.${grant.kind}.${index}`, source, owner, at }))
    .filter(({ level }) => level >= from && level <= to);
}

/** "hellish-rebuke 2" is that spell, cast at 2nd level. */
export function spellEntry(entry: string): { key: string; castAt: number } {
  const [, name = entry, level = 0] = /^(.*\S)\s+(\d)$/.exec(entry) ?? [];
  return { key: keyOf(name), castAt: Number(level) };
}

const titleOf = ({ title, kind, source }: Due): Text =>
  t("builder.from", { title: title || t(`builder.kind.${kind}`), source: source.name });

const questionOf = (due: Due) => ({ id: due.id, title: titleOf(due), count: due.choose });

function found<T extends "feature" | "spell">(talk: Interview, due: Due, type: T): Listed<T>[] {
  return due.from.flatMap((entry) => {
    const item = talk.catalog.find(type, type === "spell" ? spellEntry(entry).key : entry);
    if (!item) talk.warnings.push(t("builder.missing", { source: due.source.name, key: entry }));
    return item ? [item] : [];
  });
}

function unmet(talk: Interview, { name, system: { requires } }: Listed<"feature">, { owner }: Due): Text | undefined {
  const level = levelIn(figured(talk.creature), owner ? itemKey(owner) : "");
  const lacked = requires.items.find((key) => !talk.creature.items.some((item) => itemKey(item) === keyOf(key)));
  const need =
    (requires.level > level && t("builder.level", { level: requires.level })) ||
    lackedScore(talk.creature, requires.scores) ||
    (lacked && (talk.catalog.find(["feature", "spell"], lacked)?.name ?? lacked));
  return need ? t("builder.needs", { name, need }) : undefined;
}

function grantFeatures(talk: Interview, due: Due, features: Listed<"feature">[], title = titleOf(due)): void {
  const fresh = features.filter((feature) => !talk.held("feature", itemKey(feature)));
  const options = () => fresh.map((feature) => ({ ...offer(feature), barred: unmet(talk, feature, due) }));
  const { str, dex } = talk.creature.system.abilities;
  const prefer = [
    ...(dex.value > str.value ? ["fighting-style-archery"] : []),
    "fighting-style-defense",
    "agonizing-blast",
  ];
  const chosen =
    due.choose > 0
      ? talk.askItems<Listed<"feature">>({ ...questionOf(due), title, page: "features", options: options(), prefer })
      : fresh;
  for (const feature of chosen) {
    if (due.owner && feature.system.kind !== "feat") feature.system.class = itemKey(due.owner);
    talk.give(feature);
  }
}

const featsIn = ({ catalog }: Interview) => catalog.all("feature").filter(({ system }) => system.kind === "feat");

function improve(talk: Interview, due: Due, order: Ability[]): void {
  const feats = featsIn(talk);
  const bars = feats.filter((feat) => !talk.held("feature", itemKey(feat))).map((feat) => unmet(talk, feat, due));
  const barred = bars.includes(undefined) ? undefined : (bars[0] ?? t("builder.improvement.noFeat"));
  const options = named(["scores", "feat"], "builder.improvement").map((option) =>
    option.value === "feat" ? { ...option, barred } : option,
  );
  const [way] = talk.ask({ id: "improvement", page: "features", title: titleOf(due), options });
  if (way === "feat") {
    grantFeatures(talk, { ...due, id: "feat", choose: 1 }, feats, t("builder.improvement.which"));
    return;
  }
  for (const point of ["first", "second"]) {
    const options = ABILITIES.filter((key) => canRise(talk, key)).map((value) => ({
      value,
      label: t("builder.rises", {
        ability: t(`ability.${value}`),
        score: talk.creature.system.abilities[value].value + 1,
      }),
    }));
    const title = t(`builder.improvement.${point}`);
    // A last point on an even score would raise no modifier.
    const odd =
      point === "second" ? order.slice(0, 3).filter((key) => talk.creature.system.abilities[key].value % 2) : [];
    for (const key of talk.ask({
      id: `improvement.${point}`,
      page: "features",
      title,
      options,
      prefer: [...odd, ...order],
    }))
      raiseScore(talk, key, 1);
  }
}

export const increasesIn = (from: readonly string[]) =>
  from
    .flatMap((entry) => parseScores(entry) ?? [])
    .flatMap(({ abilities, score }) => abilities.map((key) => ({ key, score })));

function grantScores(talk: Interview, due: Due, order: Ability[]): void {
  const increases = due.from.length > 0 ? increasesIn(due.from) : ABILITIES.map((key) => ({ key, score: 1 }));
  const options = increases.map(({ key, score }) => ({
    value: key,
    label: t("builder.increase", { ability: t(`ability.${key}`), by: score }),
  }));
  const chosen = due.choose > 0 ? talk.ask({ ...questionOf(due), page: "scores", options, prefer: order }) : undefined;
  for (const { key, score } of increases)
    if (chosen ? chosen.includes(key) : due.from.length > 0) raiseScore(talk, key, score);
}

/** A race casts with the mental ability that it raises most. */
function innateAbility({ source, owner }: Due): Ability | undefined {
  if (owner) return undefined;
  return increasesIn(source.system.grants.flatMap(({ kind, from }) => (kind === "ability" ? from : [])))
    .filter(({ key }) => ABILITIES.indexOf(key) >= ABILITIES.indexOf("int"))
    .sort((a, b) => b.score - a.score)[0]?.key;
}

function grantSpells(talk: Interview, due: Due): void {
  const { owner, kind, from, choose } = due;
  const key = owner ? itemKey(owner) : "";
  const highest = owner ? highestSpellLevel(owner.system.casting, owner.system.levels) : 0;
  const spells =
    from.length > 0 || choose === 0
      ? found(talk, due, "spell")
      : talk.catalog.all("spell").filter(({ system }) => system.level <= highest && system.lists.length > 0);
  const fresh = spells.filter((spell) => !talk.held("spell", itemKey(spell)));
  for (const spell of choose > 0 ? askSpells(talk, fresh, questionOf(due)) : spells) {
    const held = talk.held("spell", itemKey(spell));
    const { level, limit, power } = spell.system;
    if (kind === "spell") {
      if (!held || held.system.preparation === "innate") learn(talk, spell, { class: key, preparation: "always" });
      else talk.set("preparation", "always", held._id);
    } else if (held?.system.preparation !== "innate")
      learn(talk, spell, {
        class: key,
        preparation: "innate",
        castAt: from.map(spellEntry).find((entry) => entry.key === itemKey(spell))?.castAt ?? 0,
        limit: level > 0 ? { ...limit, max: "1", per: "long" } : limit,
        power: { ...power, ability: innateAbility(due) ?? power.ability },
      });
  }
}

function grantTraining(talk: Interview, due: Due): void {
  const { kind, from, choose, source } = due;
  if (!isOneOf(TRAINING_KINDS, kind)) return;
  const sheet = new Ledger(talk.before);
  const wasTyped = (key: string) => talk.isFirst && isTrainable(kind, key) && isTrained(sheet, kind, key);
  if (choose > 0) {
    // What was typed on the sheet can stand for the choice, so that nobody gains it twice over.
    const taken = talk.choices.flatMap(({ id, chosen }) => (id.includes(`.${kind}.`) ? chosen : []));
    const typed = (from.length > 0 ? from : TRAINING[kind].all).filter((key) => wasTyped(key) && !taken.includes(key));
    chooseTraining(talk, kind, [...typed, ...learnable(talk, kind, from)], { ...questionOf(due), prefer: typed });
    return;
  }
  const repeats = from.filter((key) => isTrainable(kind, key) && isTrained(talk, kind, key) && !wasTyped(key));
  for (const key of from) train(talk, kind, key);
  if (kind === "skill" && source.type === "background" && talk.isFirst)
    chooseTraining(talk, kind, learnable(talk, kind), { ...questionOf(due), count: repeats.length });
}

/** What is given outright comes before what is chosen, so that no choice is wasted on it. */
const ORDER = ["ability", ...TRAINING_KINDS, "innate", "spell", "feature", "improvement"];

function rankOf({ kind, choose, title }: Due): number {
  const isChosen = choose > 0 || kind === "improvement" || kind === "expertise";
  return ORDER.indexOf(kind) + ORDER.length * (isChosen ? 1 : title ? 2 : 0);
}

/** A circle's spells, say, go only to a druid who has chosen that land. */
function lacksItsFeature(talk: Interview, { choose, title }: Grant): boolean {
  return choose === 0 && Boolean(talk.catalog.find("feature", title)) && !talk.held("feature", keyOf(title));
}

export function applyGrants(talk: Interview, dues: Due[], order: Ability[]): void {
  for (const due of dues.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    if (lacksItsFeature(talk, due)) continue;
    talk.credit(due.source._id, due.at);
    if (due.kind === "ability") grantScores(talk, due, order);
    else if (due.kind === "improvement") improve(talk, due, order);
    else if (due.kind === "spell" || due.kind === "innate") grantSpells(talk, due);
    else if (due.kind !== "feature") grantTraining(talk, due);
    else
      grantFeatures(talk, due, due.from.length > 0 || due.choose === 0 ? found(talk, due, "feature") : featsIn(talk));
  }
}

export function subclassOf(
  { creature }: Pick<Ledger, "creature">,
  item: ItemOf<"class">,
): ItemOf<"subclass"> | undefined {
  return itemsOfType(creature, "subclass").find(({ system }) => keyOf(system.class) === itemKey(item));
}

export const subclassLevel = ({ system }: ItemOf<"class">): number =>
  system.grants.find(({ kind }) => kind === "subclass")?.level ?? Infinity;

export function addedSpells(talk: Interview, item: ItemOf<"class">): string[] {
  return [item, subclassOf(talk, item) ?? []]
    .flat()
    .flatMap(grantsOf)
    .filter(({ kind, level }) => kind === "list" && level <= item.system.levels)
    .flatMap(({ from }) => from.map(keyOf));
}
