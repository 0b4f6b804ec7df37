import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { Gear } from "../../item-basics";
import type { AnyItem } from "../../items";
import type { Size } from "../../vocabulary";

/** Long work. It is kept on an item that stands for the unfinished thing, so it outlasts any change of plan. */
export interface Project {
  /** Keeps two alike from stacking. */
  id: string;
  rule: "masterwork" | "potions" | "magic-crafting" | "spell-research";
  done: number;
  days: number;
  /** Copper for each day. */
  daily: number;
  /** The terms of the checks that end it. */
  dc: number;
  bonus: number;
  aided: boolean;
  failures: number;
  product: AnyItem;
  /** Those that spend the product's charges. */
  powers: AnyItem[];
}

/** What the crafts keep on a piece of gear. Foundry merges objects, so every field is always stored. */
export interface Craft {
  /** Whom armor was made for. Null, it fits whoever has it. */
  fitted: { to: string; size: Size } | null;
  /** 1 for masterwork, 2 for grandmasterwork. */
  grade: number;
  improvements: string[];
  /** A durable weapon has borne its one strain. */
  strained: boolean;
  /** How long a pristine edge lasts, from the first blow struck with it. */
  edge: { seconds: number; until: number | null } | null;
  /** Who has tried to understand it, and how that went. */
  students: { id: string; failures: number; knows: boolean }[];
  /** The highest spell level that a focus is made for, and the world time until which it is imbued. */
  focus: { level: number; until: number | null } | null;
  project: Project | null;
}

const PLAIN: Craft = {
  fitted: null,
  grade: 0,
  improvements: [],
  strained: false,
  edge: null,
  students: [],
  focus: null,
  project: null,
};

type Crafted = { _id: string; system: Pick<Gear, "craft"> };

export const craftOn = ({ system }: Omit<Crafted, "_id">): Craft =>
  system.craft ? { ...PLAIN, ...system.craft } : PLAIN;

export const isImproved = (item: Omit<Crafted, "_id">, improvement: string): boolean =>
  item.system.craft?.improvements?.includes(improvement) ?? false;

export function changeCraft(play: Play, owner: Creature, item: Crafted, fields: Partial<Craft>): void {
  play.patchItem(owner, item._id, { craft: { ...craftOn(item), ...fields } }, "crafted");
}
