import { type CreatureActor, findActor, isCreature, viewOf } from "../../referee/actors";
import { start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { Refusal } from "../../rules/text";
import { type Board, dashesBetween, LIGHTS, SHELTERS, type Shelter, type Zone } from "../../rules/zones/board";
import { isWithParty } from "../../rules/zones/company";
import { terrainOf, zoneOf } from "../../rules/zones/position";
import type { Destination } from "../../rules/zones/route";
import { placeOnBoard, takeSide } from "../../rules/zones/travel";
import { word } from "../../words";
import { Prompt, type Section } from "../dialogs/prompt";
import { type Entries, field, options, optionsByName } from "../form";
import { boardOf, saveBoard } from "./board-store";
import { fightersOf, viewedCombat } from "./fighters";

const MOST_ZONES = 24;
const MOST_FEATURES = 12;
const LONGEST_NAME = 60;
const DISTANCES = ["1", "2", "3", "4"];

/** A fight with no map needs no scene either. */
async function someCombat() {
  return viewedCombat() ?? (await Combat.implementation.create({ active: true }));
}

/** An NPC whose token is friendly starts on the party's side. */
export async function place(actors: string[], destination: Destination): Promise<void> {
  const stage = snapshotStage();
  await start(placeOnBoard, { actors, ...destination }, { mode: "gm" });
  for (const { actor, token } of viewedCombat()?.turns ?? []) {
    const creature = actor && actors.includes(actor.uuid) ? stage.find(actor.uuid) : undefined;
    if (creature && !zoneOf(creature) && !isWithParty(creature) && token?.disposition === 1)
      await start(takeSide, { actor: creature.id, party: true }, { mode: "gm" });
  }
}

export async function enlist(actors: readonly CreatureActor[]): Promise<void> {
  const combat = await someCombat();
  const joining = actors.filter((actor) => !fightersOf(combat).includes(actor));
  if (joining.length > 0)
    await combat?.createEmbeddedDocuments(
      "Combatant",
      joining.map(({ id }) => ({ actorId: id })),
    );
}

/** Each drop from a compendium makes an actor, since with no tokens no two foes can share one. */
export async function actorDropped(uuid: string): Promise<CreatureActor | undefined> {
  if (!uuid.startsWith("Compendium.")) return [findActor(uuid)].find(isCreature);
  const entry: unknown = await foundry.utils.fromUuid(uuid as never);
  if (!isCreature(entry)) return undefined;
  let name = entry.name;
  for (let count = 2; game.actors.getName(name); count++) name = `${entry.name} ${count}`;
  const source = game.actors.fromCompendium(entry);
  const prototypeToken = { ...source.prototypeToken, name };
  const created = await Actor.implementation.create({ ...source, name, prototypeToken } as Actor.CreateData);
  return isCreature(created) ? created : undefined;
}

export async function askForFighters(): Promise<void> {
  const present = fightersOf();
  const actors = game.actors.contents
    .flatMap(({ uuid }) => findActor(uuid) ?? [])
    .filter((actor) => isCreature(actor as unknown) && !present.includes(actor));
  const choices = optionsByName(actors.map(({ uuid, name }) => ({ id: uuid, name })));
  const chosen = await Prompt.ask({
    title: word("zoneBoard.addFighters"),
    submit: word("zoneBoard.add"),
    sections: [{ fields: [field("chips", "fighters", "zoneFighters", [], { options: choices })] }],
    read: (entries) => actors.filter(({ uuid }) => entries.all("fighters").includes(uuid)),
  });
  if (chosen) await enlist(chosen);
}

/** There is always one empty row for another feature. */
function zoneSections(board: Board, zone: Zone, entries?: Entries): Section[] {
  const slots = Array.from({ length: MOST_FEATURES }, (_, index) => index);
  const filled = slots.findLastIndex((index) => entries?.text(`feature${index}`)) + 1;
  const features = slots.slice(0, Math.max(zone.features.length, filled) + 1).flatMap((index) => [
    field("text", `feature${index}`, "zoneFeature", zone.features[index]?.name ?? "", {
      placeholder: word("zoneBoard.featureExample"),
    }),
    field("select", `cover${index}`, "cover", zone.features[index]?.cover ?? "half", {
      options: options(SHELTERS, "shelter"),
    }),
  ]);
  const distances = board.zones
    .filter(({ id }) => id !== zone.id)
    .map(({ id, name }) =>
      field("select", `apart-${id}`, "distance", dashesBetween(board, zone.id, id), {
        label: name,
        hint: undefined,
        options: options(DISTANCES, "zoneRange"),
      }),
    );
  return [
    {
      fields: [
        field("text", "name", "name", zone.name, { autofocus: true }),
        field("select", "light", "zoneLight", zone.light, { options: options(LIGHTS, "zoneLight") }),
        field("check", "difficult", "zoneDifficult", zone.difficult),
        ...(board.zones.includes(zone)
          ? [field("check", "isRemoved", "name", false, { label: word("zoneBoard.removeZone") })]
          : []),
      ],
    },
    { legend: word("zoneBoard.features"), fields: features },
    { legend: word("zoneBoard.distances"), fields: distances },
  ];
}

function readZone(board: Board, was: Zone, entries: Entries) {
  const named = (key: string) => entries.text(key).slice(0, LONGEST_NAME);
  if (!named("name")) throw new Refusal("zoneNeedsName");
  const features = Array.from({ length: MOST_FEATURES }, (_, index) => ({
    id: was.features[index]?.id ?? foundry.utils.randomID(),
    name: named(`feature${index}`),
    cover: entries.text(`cover${index}`) as Shelter,
  }));
  const zone: Zone = {
    id: was.id,
    name: named("name"),
    light: entries.text("light") as Zone["light"],
    difficult: entries.has("difficult"),
    features: features.filter(({ name }) => name),
  };
  const gaps: Board["gaps"] = board.zones.map(({ id }) => ({
    between: [was.id, id],
    dashes: Number(entries.text(`apart-${id}`)),
  }));
  return { zone, gaps: gaps.filter(({ dashes }) => dashes > 1), isRemoved: entries.has("isRemoved") };
}

/** Those in a zone that is gone leave the board, and those at a feature take up its new cover or lose it. */
async function refit(was: Zone, zone: Zone | undefined): Promise<void> {
  const within = fightersOf()
    .map((actor) => viewOf(actor))
    .filter((creature) => zoneOf(creature) === was.id);
  if (!zone)
    return place(
      within.map(({ id }) => id),
      {},
    );
  for (const { id, cover } of was.features) {
    const now = zone.features.find((feature) => feature.id === id);
    const actors = within.filter((creature) => terrainOf(creature) === id).map((creature) => creature.id);
    if (now?.cover !== cover && actors.length > 0) await place(actors, now ? { feature: id } : { zone: was.id });
  }
}

/** With no id it adds one. */
export async function editZone(id?: string): Promise<void> {
  const board = boardOf(viewedCombat());
  const blank: Zone = { id: foundry.utils.randomID(), name: "", light: "bright", difficult: false, features: [] };
  const was = board.zones.find((zone) => zone.id === id) ?? blank;
  if (was === blank && board.zones.length >= MOST_ZONES) throw new Refusal("tooManyZones", { limit: MOST_ZONES });
  const edit = await Prompt.ask({
    title: was === blank ? word("zoneBoard.addZone") : word("zoneBoard.editZone", { name: was.name }),
    submit: word("zoneBoard.save"),
    width: 380,
    sections: (entries) => zoneSections(board, was, entries),
    read: (entries) => readZone(board, was, entries),
  });
  const combat = edit && (await someCombat());
  if (!edit || !combat) return;
  // Another GM may have changed the board while the window was open.
  const { zones, gaps } = boardOf(combat);
  const at = zones.findIndex((zone) => zone.id === was.id);
  await saveBoard(combat, {
    zones: zones.toSpliced(at < 0 ? zones.length : at, 1, ...(edit.isRemoved ? [] : [edit.zone])),
    gaps: [...gaps.filter(({ between }) => !between.includes(was.id)), ...(edit.isRemoved ? [] : edit.gaps)],
  });
  await refit(was, edit.isRemoved ? undefined : edit.zone);
}
