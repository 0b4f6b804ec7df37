import type { Listed } from "../../rules/catalog";
import { clamp } from "../../rules/numbers";
import { listed, note } from "../report";
import { activitiesOf } from "./activities";
import { carried, magicBonusOf, materialOf, subtypeOf } from "./gear";
import type { Job, Made, Source } from "./job";
import { firstKnown, namesOf } from "./match";
import { furtherFeatures } from "./powers";

/** Each suit of fifth edition and the layers that give the same AC, the outermost first. */
// biome-ignore format: one suit a line
const SUITS: [kind: string, ac: number, names: string, layers: string[]][] = [
  ["light", 11, "leather leather-armor", ["leather-tunic"]],
  ["light", 11, "padded padded-armor", ["gambeson"]],
  ["light", 12, "studded studded-leather studded-leather-armor", ["boiled-leather", "aketon"]],
  ["medium", 12, "hide hide-armor", ["hide-tunic", "aketon"]],
  ["medium", 13, "chainshirt chain-shirt", ["chain-shirt", "aketon"]],
  ["medium", 14, "scalemail scale-mail", ["scale-mail", "aketon"]],
  ["medium", 14, "breastplate", ["breastplate", "aketon"]],
  ["medium", 15, "halfplate half-plate half-plate-armor", ["half-plate", "aketon"]],
  ["heavy", 14, "ringmail ring-mail", ["ring-mail", "aketon"]],
  ["heavy", 16, "chainmail chain-mail", ["chainmail", "aketon"]],
  ["heavy", 17, "splint splint-armor splint-mail", ["splint-mail", "aketon"]],
  ["heavy", 18, "plate plate-armor plate-mail", ["full-plate", "aketon"]],
  ["shield", 2, "shield", ["shield"]],
];

function suitOf(source: Source) {
  const ofItsKind = SUITS.filter(([kind]) => kind === subtypeOf(source));
  const names = [source.data.at("type.baseItem", "baseItem").text.toLowerCase(), ...namesOf(source)];
  const ac = source.data.at("armor.value").whole(0, 30);
  const isNamed = (known: string) =>
    known.split(" ").some((word) => names.some((name) => `-${name}-`.includes(`-${word}-`)));
  const named = ofItsKind.filter(([, , known]) => isNamed(known));
  // "Studded Leather" also holds the word "leather".
  const candidates = named.length > 0 ? named : ofItsKind;
  const best = candidates.findLast((suit) => suit[1] <= (ac ?? 30))?.[1];
  return candidates.find((suit) => suit[1] === best) ?? candidates[0];
}

export function armorOf(job: Job, source: Source): Made | undefined {
  const [, usual = 0, , keys = []] = suitOf(source) ?? [];
  const layers = keys.flatMap((key) => job.catalog.find("armor", key) ?? []);
  const [plain, ...under] = layers;
  if (!plain) return undefined;
  const isSameLayer = ({ system }: Listed<"armor">) => system.slot === plain.system.slot && system.rarity !== "mundane";
  const outer = firstKnown(job, "armor", namesOf(source), isSameLayer) ?? plain;
  const { system } = outer;
  const { weight, price, ...gear } = carried(source, system);
  const magicBonus = magicBonusOf(job, source, "armor.magicalBonus");
  const extra = (source.data.at("armor.value").whole(0, 30) || usual) - usual;
  // Before 3.1 a magic bonus was written into the armor's own figure.
  const written =
    source.data.at("armor.magicalBonus").yes || extra <= 0
      ? 0
      : gear.rarity === "mundane"
        ? Math.min(extra, magicBonus)
        : Math.min(extra, 10);
  const isTaken = (slot: string) =>
    job.creature.items.some((item) => item.type === "armor" && item.system.equipped && item.system.slot === slot);
  // dnd5e counts only the first suit and the first shield that are equipped.
  const equipped = gear.equipped && !layers.some((piece) => isTaken(piece.system.slot));
  if (gear.equipped && !equipped) job.report.add("check", source.name, note("takenOff"));
  Object.assign(system, gear, materialOf(source), {
    equipped,
    magicBonus: written || magicBonus,
    ac: clamp(plain.system.ac + extra - written, 0, 30),
    price: gear.rarity === "mundane" ? system.price : price,
  });
  for (const piece of under) {
    piece._id = job.newId();
    Object.assign(piece.system, { equipped, quantity: gear.quantity, container: gear.container, place: gear.place });
  }
  if (under.length > 0) source.notes.push(note("layers", { list: listed(under.map(({ name }) => name)) }));
  const more = outer === plain ? furtherFeatures(job, source, activitiesOf(source)) : [];
  return { items: [outer, ...under, ...more], like: outer.name };
}
