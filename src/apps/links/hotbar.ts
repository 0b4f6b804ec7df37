import { ICONS, iconPath, ROLL_ICONS } from "../../icons";
import { itemView } from "../../referee/actors";
import { itemKey } from "../../rules/catalog";
import { type AnyItem, isUsable } from "../../rules/items";
import { onlyHeals, type RollLink, readLinks, writeLink } from "../../rules/roll-links";
import { Refusal } from "../../rules/text";
import { itemAt } from "../browse/shelf";
import { optionsFrom, type RollOptions } from "../dialogs/situation";
import { linkLabel } from "./labels";
import { performers } from "./performers";
import { followLink } from "./rolling";

export interface WantedItem {
  type: string;
  key: string;
  name: string;
}

/** The argument is written as JSON, so that no name can become code. */
const calling = (method: string, argument: unknown) => `game.system.api.${method}(${JSON.stringify(argument)});`;

function iconOf(link: RollLink): string {
  if (!("test" in link)) return onlyHeals(link) ? ICONS.healing : ICONS.damage;
  const { test } = link;
  return ROLL_ICONS[test.kind === "tool" ? "tool" : test.kind === "skill" ? test.skill : test.ability];
}

function linkMacro(text: string) {
  const link = readLinks(text)[0] as RollLink;
  return { name: linkLabel(link), img: iconPath(iconOf(link)), command: calling("roll", writeLink(link)) };
}

async function itemMacro(uuid: string) {
  const item = await itemAt(uuid);
  if (!item) throw new Refusal("itemGone");
  const { name, img, type } = item;
  return { name, img, command: calling("useItem", { type, key: itemKey(itemView(item)), name }) };
}

export async function makeMacro({ uuid = "", link }: { uuid?: string; link?: string }, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("noScriptMacros");
  const source = link ? linkMacro(link) : await itemMacro(uuid);
  const macro =
    game.macros.find(({ command, isAuthor }) => isAuthor && command === source.command) ??
    (await Macro.implementation.create({ ...source, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export async function roll(text: string, keys: Event, options?: RollOptions): Promise<void> {
  const [link, ...others] = readLinks(String(text));
  if (!link || others.length > 0) throw new Refusal("linkChoice");
  await followLink(link, { ...optionsFrom(keys), ...options });
}

/** Of several with the key, the one with the very name comes first, and then the one in hand. */
function bestMatch({ items }: Actor.Implementation, { type, key, name }: Partial<WantedItem>) {
  const rank = ({ name: own, system }: AnyItem) =>
    2 * Number(own === name) + Number("equipped" in system && system.equipped);
  return items
    .filter((item) => (!type || item.type === type) && (item.name === name || itemKey(itemView(item)) === key))
    .sort((a, b) => rank(itemView(b)) - rank(itemView(a)))[0];
}

function hasUse(item: AnyItem): boolean {
  if (item.type === "weapon" || item.type === "subskill") return true;
  return item.type === "armor"
    ? item.system.slot === "shield"
    : isUsable(item) && item.system.power.activation !== "none";
}

/** What has nothing to roll is opened. */
export async function useItem(wanted: Partial<WantedItem>, keys: Event, options?: RollOptions) {
  const name = wanted?.name ?? wanted?.key;
  if (typeof name !== "string")
    throw new Refusal("badInput", { field: "item", received: typeof wanted, expected: "{type, key, name}" });
  const admits = (actor: Actor.Implementation) => Boolean(bestMatch(actor, wanted));
  const [actor] = await performers({ title: name, admits, lack: new Refusal("nobodyHas", { name }) });
  const item = actor && bestMatch(actor, wanted);
  if (item && hasUse(itemView(item))) return item.use({ ...optionsFrom(keys), ...options });
  await item?.sheet?.render(true);
  return null;
}
