import { byName } from "../by-name";
import { itemKey, keyOf, type Listed } from "../catalog";
import { type ItemOf, itemsOfType } from "../items";
import { Refusal, t } from "../text";
import type { Grant } from "./data";
import { type Interview, named, type Option, offer } from "./interview";
import { chooseTraining, learnable, TRAINING, type TrainingKind, train } from "./training";

export const FLAVOURS = "background-flavours";
export const TWO_FEATURES = "two-background-features";

type Background = ItemOf<"background">;
type Held = { kind: TrainingKind; key: string };

/** A flavour is written as a background. Its grants are traded for a true background's, and the item itself is not kept. */
export const isFlavour = (item: Pick<Listed, "type" | "system">): boolean =>
  item.type === "background" && (item as Background).system.rule === FLAVOURS;

const giftsOf = ({ creature }: Interview, base: Background) =>
  creature.system.advancement.gifts.filter(({ source, rule }) => source === base._id && !rule);

/** What a background gives outright, for one that was not taken through the builder and so left no record. */
const outright = ({ system }: Background, kind: Grant["kind"]) =>
  system.grants.flatMap((grant) => (grant.kind === kind && grant.choose === 0 ? grant.from : []));

/** What the background gave and is still held. A skill that has since gained expertise is not for trade. */
function tradable(talk: Interview, base: Background): Held[] {
  const gifts = giftsOf(talk, base);
  const edits = gifts.flatMap(({ edits }) => edits);
  return (["skill", "tool", "language"] as const).flatMap((kind) => {
    const { all, path, rank } = TRAINING[kind];
    const recorded = rank
      ? all.filter((key) => edits.some((edit) => edit.path === path(key)))
      : edits.flatMap((edit) => (edit.path === path("") && "added" in edit ? edit.added : []));
    const isHeld = (key: string) =>
      rank ? talk.read(path(key)) === rank : (talk.read(path(key)) as string[]).includes(key);
    return (gifts.length > 0 ? recorded : outright(base, kind)).filter(isHeld).map((key) => ({ kind, key }));
  });
}

function giveUp(talk: Interview, { kind, key }: Held): void {
  const path = TRAINING[kind].path(key);
  talk.set(path, kind === "skill" ? 0 : (talk.read(path) as string[]).filter((held) => held !== key));
}

/** A skill goes for a skill. Tools and languages go for each other. */
function trade(talk: Interview, { kind, from, title }: Grant, id: string, spare: Held[]): void {
  if (kind !== "skill" && kind !== "tool" && kind !== "language") return;
  const open = learnable(talk, kind, from);
  const [only] = open;
  if (!only) return;
  const options: Option[] = spare
    .filter((held) => (held.kind === "skill") === (kind === "skill"))
    .map((held) => ({ value: held.key, label: TRAINING[held.kind].label(held.key) }));
  const gain = open.length > 1 ? title : TRAINING[kind].label(only);
  const [lost] = talk.ask({ id, page: "background", title: t("flavour.trade", { gain }), options, optional: true });
  const [held] =
    lost === undefined
      ? []
      : spare.splice(
          spare.findIndex(({ key }) => key === lost),
          1,
        );
  if (!held) return;
  giveUp(talk, held);
  if (open.length === 1) train(talk, kind, only);
  else chooseTraining(talk, kind, open, { id: `${id}.gain`, title });
}

function tradeFeature(talk: Interview, base: Background, key: string, id: string): void {
  const feature = talk.catalog.find("feature", key);
  if (!feature || talk.held("feature", keyOf(key))) return;
  const given = giftsOf(talk, base).flatMap((gift) => gift.given);
  const own = itemsOfType(talk.creature, "feature").filter(
    (item) => given.includes(item._id) || outright(base, "feature").map(keyOf).includes(itemKey(item)),
  );
  const replaced = talk.active.has(TWO_FEATURES) ? [] : own;
  const options = [
    { value: "take", label: replaced[0] ? t("flavour.inPlaceOf", { name: replaced[0].name }) : t("flavour.take") },
    ...named(["leave"], "flavour"),
  ];
  const [way] = talk.ask({ id, page: "background", title: feature.name, hint: feature.system.description, options });
  if (way !== "take") return;
  for (const item of replaced) talk.remove(item);
  talk.give(feature);
}

/** In place of any flavour taken before. It is recorded with the background, and goes when that does. */
export function takeFlavour(talk: Interview, flavour: Pick<Background, "name" | "system">): void {
  if (!talk.active.has(FLAVOURS)) throw new Refusal("ruleIsOff", { rule: t(`rule.${FLAVOURS}.name`) });
  const [base] = itemsOfType(talk.creature, "background");
  if (!base) throw new Refusal("noBackground", { name: talk.creature.name });
  talk.pause();
  if (talk.creature.system.advancement.gifts.some(({ rule }) => rule === FLAVOURS))
    talk.warnings.push(t("flavour.replaces"));
  talk.revoke(({ rule }) => rule === FLAVOURS);
  const spare = tradable(talk, base);
  talk.credit(base._id, 1);
  Object.assign(talk.creature.system.advancement.gifts.at(-1) ?? {}, { rule: FLAVOURS });
  for (const [index, grant] of flavour.system.grants.entries()) {
    const id = `${itemKey(flavour)}.${index}`;
    if (grant.kind !== "feature") trade(talk, grant, id, spare);
    else for (const key of grant.from) tradeFeature(talk, base, key, `${id}.${key}`);
  }
  talk.pause();
}

export function chooseFlavour(talk: Interview): void {
  if (!talk.active.has(FLAVOURS) || itemsOfType(talk.creature, "background").length === 0) return;
  const options = talk.catalog
    .all("background")
    .filter(isFlavour)
    .sort(byName)
    .map((item) => offer(item));
  const question = { id: "flavour", page: "background", title: t("flavour.title"), optional: true } as const;
  for (const flavour of talk.askItems<Listed<"background">>({ ...question, options })) takeFlavour(talk, flavour);
}
