import { itemKey } from "../../catalog";
import type { Creature } from "../../creature";
import type { Procedure } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { itemsOfType } from "../../items";
import { t } from "../../text";
import { keyed } from "../../vocabulary";
import { rollCheck } from "../trial";
import { factsOf, noteFact } from "./site";

export const WATCHES = ["dusk", "dark", "deep"] as const;
export type Watch = (typeof WATCHES)[number];

const LEAST_RESULT = 8;
const SAVES_A_WATCH = 2;
const FIRST_DC = 8;
const ASLEEP_BY = 5;

/** `isRested` where it has done nothing else this evening. */
export const keepWatch: Procedure<{ actor: string; party: string; isRested: boolean }> = {
  kind: "keepCampWatch",
  run(play, { actor, party, isRested }) {
    const watcher = play.creature(actor);
    const { total } = rollCheck(play, watcher, t("chore.watch.name"), [{ skill: "prc" }]);
    const count = Math.max(total, isRested ? LEAST_RESULT : 0);
    if (isRested && count > total) play.log?.say(watcher, t("camp.watchAtLeast", { count }), "good");
    noteFact(play, play.creature(party), "watch", { other: actor, count });
  },
};

/** Who stands each watch. Fewer than three share the night in unbroken stretches, and more than three double up. */
export function rotaOf(party: Creature): Record<Watch, string[]> {
  const watchers = factsOf(party, "watch").map(({ other }) => other);
  const { length } = watchers;
  return keyed(WATCHES, (watch) => {
    const index = WATCHES.indexOf(watch);
    return watchers.filter((_, place) =>
      length < WATCHES.length
        ? place === Math.floor((index * length) / WATCHES.length)
        : place % WATCHES.length === index,
    );
  });
}

const hasFeature = (creature: Creature, key: string) =>
  itemsOfType(creature, "feature").some((item) => itemKey(item) === key);

/** Old School's saves against dozing. One who falls asleep sleeps through the rest of its stretch. */
export const stayWakeful: Procedure<{ actor: string; party: string }> = {
  kind: "stayWakeful",
  run(play, { actor, party: id }) {
    const [watcher, party] = [play.creature(actor), play.creature(id)];
    const rota = rotaOf(party);
    if (hasFeature(watcher, "trance")) return play.log?.say(watcher, t("camp.neverDozes"), "good");
    let dc = FIRST_DC - (watcher.system.attributes.senses.darkvision > 0 ? 2 : 0);
    let state: "drowsy" | "asleep" | undefined;
    for (const watch of WATCHES.filter((other) => rota[other].includes(actor))) {
      const name = t(`camp.watch.${watch}`);
      const helps = [hasFeature(watcher, "alert") && "alertFeat", rota[watch].length > 1 && "company"];
      const edges = helps.flatMap((help): Edge[] => (help ? [{ label: t(`camp.${help}`), sign: 1 }] : []));
      for (let save = 0; save < SAVES_A_WATCH && state !== "asleep"; save++, dc += 2) {
        const terms = { dc, key: `${watch}${save}`, edges, press: false };
        const { margin } = rollCheck(play, watcher, name, [{ save: "con" }], terms);
        if (margin < 0) state = margin <= -ASLEEP_BY ? "asleep" : "drowsy";
      }
      if (!state) continue;
      noteFact(play, party, state, { other: actor, item: watch });
      play.log?.say(watcher, t(`camp.${state}`, { watch: name }), "bad");
    }
  },
};
