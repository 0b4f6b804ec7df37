import { why } from "../../core/moves";
import type { Play } from "../../engine/play";
import { attunedItems, MAX_ATTUNED } from "../../inventory/attunement";
import type { GearItem } from "../../items";
import { highestBy } from "../../numbers";
import { t } from "../../text";
import type { Activity, Doing } from "../activity";
import { hasRitual } from "../camp/magic-chores";
import { identify, trueRarity } from "../camp/unidentified";
import { bonusIn, rollCheck } from "../trial";
import { edgeIf, flagInput } from "./bench";
import { changeCraft, craftOn } from "./data";
import { alone, gearPicker } from "./gear-picker";
import { laboratoryRank } from "./laboratory";
import { awaitsStudy, studyOf } from "./understanding";

const PLAINEST = { dc: 5, rolls: 1 };
/** `dc` is for the lore. Arcana's is 3 higher, and so is the lore's at a second try. */
const STUDIES = {
  mundane: PLAINEST,
  common: PLAINEST,
  uncommon: { dc: 10, rolls: 1 },
  rare: { dc: 15, rolls: 2 },
  veryRare: { dc: 20, rolls: 2 },
  legendary: { dc: 25, rolls: 3 },
  artifact: { dc: 25, rolls: 3 },
};
const HARDER = 3;
const TRIES = 2;
const IDENTIFY = { bonus: 10, revealsUpTo: STUDIES.rare.dc };
const LORES = ["his", "nat", "rel"] as const;
/** Only so many are remembered on one item. */
const MAX_STUDENTS = 20;

const puzzle = gearPicker(
  "magicItem",
  (item, owner, { stage }) => item.system.secret !== null || awaitsStudy(stage.rules, owner, item),
  alone,
);

function understands(play: Play, doing: Doing, item: GearItem): boolean {
  const { actor, choices } = doing;
  const { dc, rolls } = STUDIES[trueRarity(item)];
  const hasSpell = hasRitual(actor);
  if (hasSpell) play.log?.say(actor, t("camp.castsIdentify"));
  if (hasSpell && dc <= IDENTIFY.revealsUpTo) return true;
  const isTrained = (skill: "arc" | (typeof LORES)[number]) => actor.system.skills[skill].value >= 1;

  const lore = highestBy(LORES, (skill) => bonusIn(actor, { skill }));
  const checks = [
    { skill: "arc", dc: dc + HARDER },
    { skill: lore, dc: studyOf(actor, item).failures > 0 ? dc + HARDER : dc },
  ] as const;
  const helps = [
    ...edgeIf(laboratoryRank(doing) >= 2, t("crafts.laboratory.2")),
    ...edgeIf(choices.skilledHelper, t("field.skilledHelper")),
  ];
  return Array.from({ length: rolls }, () => checks)
    .flat()
    .every(({ skill, dc: needed }, index) => {
      // The DC would give away the rarity of what is unidentified.
      const shown = item.system.secret ? undefined : needed;
      const { margin } = rollCheck(play, actor, item.name, [{ skill }], {
        dc: shown,
        key: `study${index}`,
        press: index === 0,
        edges: [...helps, ...(isTrained(skill) ? [] : [{ label: t("crafts.untrained"), sign: -1 } as const])],
        parts: hasSpell ? [{ label: t("crafts.identify"), value: IDENTIFY.bonus }] : [],
      });
      return margin >= (shown ? 0 : needed);
    });
}

export const studyItem: Activity = {
  id: "studyItem",
  rule: "attunement",
  inputs: [puzzle.input, flagInput("skilledHelper")],
  forbids(doing) {
    const { actor } = doing;
    const { item } = puzzle.picked(doing);
    if (studyOf(actor, item).failures >= TRIES) return why("beyondStudy");
    const isPuzzled = actor.system.conditions.some((entry) => entry.key === "puzzled" && entry.item === item._id);
    return isPuzzled ? why("sleepOnIt") : undefined;
  },
  preview(doing) {
    const { item } = puzzle.picked(doing);
    const { dc, rolls } = STUDIES[trueRarity(item)];
    const lore = studyOf(doing.actor, item).failures > 0 ? dc + HARDER : dc;
    return item.system.secret ? [] : [t("crafts.studyTerms", { arcana: dc + HARDER, lore, rolls })];
  },
  run(play, doing) {
    const { actor } = doing;
    const { item } = puzzle.picked(doing);
    const knows = understands(play, doing, item);
    const failures = studyOf(actor, item).failures + Number(!knows);
    const others = craftOn(item).students.filter(({ id }) => id !== actor.id);
    changeCraft(play, actor, item, { students: [...others, { id: actor.id, failures, knows }].slice(-MAX_STUDENTS) });
    if (!knows) {
      if (failures < TRIES) play.addCondition(actor, "puzzled", "crafted", { item: item._id, untilRest: true });
      return play.log?.say(
        actor,
        t(failures < TRIES ? "crafts.puzzled" : "crafts.baffled", { item: item.name }),
        "bad",
      );
    }
    let known = actor.items.find(({ _id }) => _id === item._id) as GearItem;
    if (known.system.secret) known = identify(play, actor, known);
    if (known.system.attunement !== "required") return;
    const hasRoom = attunedItems(actor).length < MAX_ATTUNED;
    if (hasRoom) play.patchItem(actor, known._id, { attunement: "attuned" }, "identified");
    play.log?.say(actor, t(hasRoom ? "camp.attuned" : "crafts.understood", { item: known.name }), "good");
  },
};
