import { itemKey } from "../../catalog";
import type { Creature } from "../../creature";
import type { AnyItem } from "../../items";
import { type Reading, readItem } from "../../reading";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

const FAMILIES = /^(?:defender|berserker)(?=-)|(?:life-stealing|wall-of-ice)/;

/** Its key, or the one that it shares with its kin: every Defender is "defender". */
export function familyOf(item: AnyItem): string {
  const key = itemKey(item);
  return FAMILIES.exec(key)?.[0] ?? key;
}

/**
 * Gives the book's figure on the rows of what the table plays from its text, whichever rules are on. `notes` has the
 * names of the notes under `group`, by family, or by "type:family" where a spell and a feature share a name.
 */
export function noting(group: string, notes: Record<string, string>) {
  const names = new Map(Object.entries(notes));
  return ({ items }: Creature, into: Reading): void => {
    for (const item of items) {
      const family = familyOf(item);
      const name = names.get(family) ?? names.get(`${item.type}:${family}`);
      if (!name) continue;
      const [first, second] = [into.items[item._id]?.note, t(`${group}.${name}`)];
      readItem(into, item._id, { note: first ? t("armorPoints.twoNotes", { first, second }) : second });
    }
  };
}

export const notesOnCards: RuleModule = {
  id: "notes-on-cards",
  default: false,
  on: {
    powerUsed(play, { user, item }) {
      const note = user.reading?.items[item._id]?.note;
      if (note) play.log?.say(user, note, "aside", { veiled: item.name });
    },
  },
};
