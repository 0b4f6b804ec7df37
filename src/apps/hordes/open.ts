import { isCreature } from "../../referee/actors";
import { type ActorSource, creatureFrom } from "../../rules/actor-source";
import { CROWD_KINDS, type CrowdKind } from "../../rules/hordes/data";
import { cautionsFor, makeHorde, makeSwarm, usualKind } from "../../rules/hordes/template";
import { Refusal } from "../../rules/text";
import { say, word } from "../../words";
import { Prompt, type Section } from "../dialogs/prompt";
import { byLabel, type Entries, field, type Option, options } from "../form";
import { selected } from "../targets";
import { withPicture } from "./pictures";
import { describeCrowd } from "./preview";

const sourceOf = (actor: Actor.Implementation) => actor.toObject() as unknown as ActorSource;
const isSingle = (actor: unknown): actor is Actor.Implementation =>
  isCreature(actor) && ["npc", "character"].includes(actor.type) && actor.system.crowd.kind === "none";

/** The given actor or the selected tokens, then the world's NPCs and characters, then the compendia. */
function candidates(given?: Actor.Implementation): Option[] {
  const first = given ? [given] : selected().map((uuid) => foundry.utils.fromUuidSync(uuid as never));
  const named = (actors: unknown[]) => actors.filter(isSingle).map(({ uuid, name }) => ({ value: uuid, label: name }));
  const world = ["npc", "character"].flatMap((type) =>
    named(game.actors.filter((actor) => actor.type === type)).sort(byLabel),
  );
  const packed = game.packs
    .filter((pack) => pack.documentName === "Actor" && pack.visible)
    .flatMap((pack) =>
      pack.index
        .filter((entry) => "type" in entry && entry.type === "npc")
        .map(({ uuid, name = "" }) => ({
          value: uuid,
          label: word("condition.from", { text: name, source: pack.title }),
        }))
        .sort(byLabel),
    );
  return [...new Map([...named(first), ...world, ...packed].map((option) => [option.value, option])).values()];
}

async function fetchSource(uuid: string): Promise<ActorSource> {
  const actor: unknown = await foundry.utils.fromUuid(uuid as never);
  if (!isCreature(actor)) throw new Refusal("missingCreature");
  return sourceOf(actor);
}

function crowdFrom(base: ActorSource, entries: Entries) {
  const kind = entries.oneOf("kind", CROWD_KINDS) ?? usualKind(base);
  const crowd = kind === "horde" ? makeHorde(base) : makeSwarm(base, { hivemind: entries.has("hivemind") });
  const name = entries.text("name") || crowd.name;
  const items = crowd.items.map(withPicture);
  return { kind, crowd: { ...crowd, name, items, prototypeToken: { ...crowd.prototypeToken, name } } };
}

/** Asks which creature and which template, and makes a new actor of them. */
export async function open(given?: Actor.Implementation): Promise<void> {
  const choices = candidates(given);
  const first = String(choices[0]?.value ?? "");
  if (!first) throw new Refusal("noCreatures");
  const loaded = new Map<string, ActorSource | undefined>([[first, await fetchSource(first)]]);

  /** A compendium's actor comes later, and the window is then told to look again. */
  function baseIn(entries?: Entries): ActorSource | undefined {
    const uuid = entries?.text("creature") ?? first;
    if (!loaded.has(uuid)) {
      loaded.set(uuid, undefined);
      void fetchSource(uuid).then((source) => {
        loaded.set(uuid, source);
        for (const { element } of foundry.applications.instances.values())
          if (element?.matches(".gg-prompt:has([name=creature])")) element.dispatchEvent(new Event("input"));
      });
    }
    return loaded.get(uuid);
  }

  function sections(entries?: Entries): Section[] {
    const base = baseIn(entries);
    const kind = (entries?.text("kind") || (base && usualKind(base))) as CrowdKind | undefined;
    const kinds = [{ value: "", label: word("crowd.bySize") }, ...options(CROWD_KINDS, "crowd.kind")];
    const fields = [
      field("select", "creature", "crowdOf", first, { options: choices, wide: true, autofocus: true }),
      field("select", "kind", "crowdTemplate", "", { options: kinds }),
      field("text", "name", "name", "", { placeholder: word("crowd.usualName") }),
      ...(kind === "swarm" ? [field("check", "hivemind", "hivemind", false)] : []),
    ];
    return [{ fields }];
  }

  const crowd = await Prompt.ask({
    title: word("crowd.make"),
    submit: word("crowd.create"),
    sections,
    preview(entries) {
      const base = baseIn(entries);
      if (!base) return [];
      const made = crowdFrom(base, entries);
      const cautions = cautionsFor(base, made.kind).map((caution) => `⚠ ${say(caution)}`);
      // Cautions come first, as a long preview scrolls.
      return [...cautions, ...describeCrowd(creatureFrom(made.crowd))];
    },
    read: async (entries) => crowdFrom(await fetchSource(entries.text("creature")), entries).crowd,
  });
  const actor = crowd && (await Actor.implementation.create(crowd as unknown as Actor.CreateData));
  await actor?.sheet?.render(true);
}
