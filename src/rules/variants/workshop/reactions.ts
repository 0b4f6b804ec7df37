import * as v from "valibot";
import { type Range, rowCovering } from "../../content/types";
import { rollTest } from "../../core/check";
import { defineAction, reference } from "../../engine/action";
import type { Play, Procedure } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { addUp } from "../../numbers";
import { requireRule } from "../../require-rule";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

export const ATTITUDES = ["hostile", "indifferent", "friendly"] as const;
export const REACTION_TABLES = ["monster", "npc", "retainer", "motivation"] as const;
export const SOCIAL_SKILLS = ["per", "dec", "itm", "prf"] as const;
export const AIDS = ["none", "helps", "offends"] as const;
type Attitude = (typeof ATTITUDES)[number];

/** `attitude` is the column that a request is then read in, and `edge` what the reaction does to that check. */
interface Row {
  range: Range;
  key: string;
  attitude?: Attitude;
  edge?: 1 | -1;
}

const TABLES: Record<(typeof REACTION_TABLES)[number], readonly Row[]> = {
  monster: [
    { range: [2, 3], key: "attacks" },
    { range: [4, 6], key: "aggressive", attitude: "hostile", edge: -1 },
    { range: [7, 9], key: "cautious", attitude: "hostile" },
    { range: [10, 11], key: "neutral", attitude: "indifferent" },
    { range: [12, 12], key: "friendly", attitude: "friendly", edge: -1 },
  ],
  npc: [
    { range: [2, 2], key: "hates", attitude: "hostile", edge: -1 },
    { range: [3, 5], key: "dislikes", attitude: "hostile" },
    { range: [6, 8], key: "indifferent", attitude: "indifferent" },
    { range: [9, 11], key: "friendly", attitude: "friendly", edge: -1 },
    { range: [12, 12], key: "warm", attitude: "friendly", edge: 1 },
  ],
  retainer: [
    { range: [2, 2], key: "insulted" },
    { range: [3, 5], key: "refuses" },
    { range: [6, 8], key: "undecided" },
    { range: [9, 11], key: "accepts" },
    { range: [12, 12], key: "impressed" },
  ],
  motivation: [
    { range: [2, 2], key: "lost" },
    { range: [3, 3], key: "obstacle" },
    { range: [4, 6], key: "resting" },
    { range: [7, 9], key: "foraging" },
    { range: [10, 10], key: "searching" },
    { range: [11, 11], key: "guarding" },
    { range: [12, 12], key: "fleeing" },
  ],
};

/** One ladder serves all three columns: each attitude starts a rung higher, and DC 10 and DC 20 each climb one. */
const ANSWERS = ["opposes", "standsBy", "noRisk", "minorRisk", "greatRisk"] as const;

export const encounterReactions: RuleModule = { id: "encounter-reactions", default: false };

const speech = { skill: v.optional(v.picklist(SOCIAL_SKILLS), "per"), aid: v.optional(v.picklist(AIDS), "none") };
const requestSchema = v.object({ actor: reference, attitude: v.picklist(ATTITUDES), ...speech });

export const hearRequest: Procedure<v.InferOutput<typeof requestSchema> & { edges: Edge[] }> = {
  kind: "hearRequest",
  run(play, { actor, attitude, skill, aid, edges }) {
    const creature = play.creature(actor);
    const aided: Edge[] = aid === "none" ? [] : [{ label: t(`speechAid.${aid}`), sign: aid === "helps" ? 1 : -1 }];
    const roll = rollTest(play, { kind: "check", creature, ability: "cha", skill }, { edges: [...edges, ...aided] });
    const rungs = roll.fails ? 0 : [10, 20].filter((dc) => roll.total >= dc).length;
    const text = t("workshop.reaction.request", { skill: t(`skill.${skill}`), attitude: t(`attitude.${attitude}`) });
    play.log?.say(creature, text, undefined, {
      total: roll.total,
      sum: roll.sum(),
      detail: t(`workshop.answer.${ANSWERS[ATTITUDES.indexOf(attitude) + rungs]}`),
    });
  },
};

/** A request to a creature whose attitude the GM has set. */
export const makeRequest = defineAction({
  kind: "makeRequest",
  askedBy: "gm",
  schema: requestSchema,
  title: () => t("step.makeRequest"),
  run(play, order) {
    requireRule(play.rules, encounterReactions);
    play.next(hearRequest, { ...order, edges: [] });
  },
});

function rollRow(play: Play, table: keyof typeof TABLES, attempt = 0): Row {
  const label = t(`reactionTable.${table}`);
  const results = play.roll({ key: `reaction${attempt}`, actor: null, label, count: 2, faces: 6 });
  const total = addUp(results);
  const row = rowCovering(TABLES[table], total);
  const dice = results.map((result) => ({ faces: 6, result }));
  const sum = { label, total, dice, parts: [{ label: "2d6", value: total }] };
  const column = row.attitude && t(`attitude.${row.attitude}`);
  const detail =
    column && t(`workshop.reaction.column.${["worse", "level", "better"][(row.edge ?? 0) + 1]}`, { column });
  play.log?.say(null, t(`workshop.reaction.${row.key}`), undefined, { total, sum, ...(detail && { detail }) });
  return row.key === "undecided" ? rollRow(play, table, attempt + 1) : row;
}

export const rollReaction = defineAction({
  kind: "rollReaction",
  askedBy: "gm",
  schema: v.object({ table: v.picklist(REACTION_TABLES), speaker: v.optional(reference), ...speech }),
  title: ({ table }) => t(`reactionTable.${table}`),
  run(play, { table, speaker, skill, aid }) {
    requireRule(play.rules, encounterReactions);
    const { attitude, edge } = rollRow(play, table);
    const edges = edge ? [{ label: t(`reactionTable.${table}`), sign: edge }] : [];
    if (speaker && attitude) play.next(hearRequest, { actor: speaker, attitude, skill, aid, edges });
  },
});
