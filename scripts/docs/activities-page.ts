import { RULE_MODULES } from "../../src/rules/registry";
import { t } from "../../src/rules/text";
import { ACTIVITIES } from "../../src/rules/world/activities";
import type { Activity, Doing, Input } from "../../src/rules/world/activity";
import { HOUR_CHORES } from "../../src/rules/world/camp/chores";
import { english } from "../english";
import { code, page, table } from "./markdown";

const GEAR = "an item";

/** The choices whose options depend on the character or the world. All others list their own. */
const DEPENDENT: Record<string, string> = {
  accomplice: "`none` or a member's UUID",
  carcass: "a creature's UUID",
  chore: Object.keys(HOUR_CHORES).map(code).join(", "),
  faction: "an owned faction's id",
  fieldExpert: "`none` or a member's UUID",
  focus: GEAR,
  laboratory: '`"1"` to `"3"`',
  livelihood: "a trained tool or an ability",
  magicItem: GEAR,
  masterworkBase: GEAR,
  newlySlain: "a creature's UUID",
  pattern: "the UUID of what is to be made",
  project: GEAR,
  stake: '`"100"` to `"1000"`, in hundreds',
  studied: "an owned subskill's id",
  underworldContact: "`none` or an owned contact's id",
  workpiece: GEAR,
};

function valuesOf(input: Input): string {
  if (input.kind === "number") return `${input.min} to ${input.max}, default ${input.initial}`;
  if (input.kind !== "choice") return input.kind;
  const described = DEPENDENT[input.name];
  if (described) return described;
  if (input.options.length > 0) throw new Error(`Describe "${input.name}" in scripts/docs/activities-page.ts.`);
  return input
    .options({} as Doing)
    .map(({ id }) => code(id))
    .join(", ");
}

/** A part with no switch of its own is on with any rule that brings it. */
function switchesOf({ rule }: Activity): string {
  return RULE_MODULES.filter(({ id, brings }) => id === rule || brings?.some((part) => part.id === rule))
    .map(({ id }) => code(id))
    .join(" or ");
}

export function activitiesPage(): string {
  return page(
    "# Activities for macros",
    `These are the ids and choices of [\`actor.undertake\`](api.md#methods). An activity is refused while its [rule](rules.md) is off.`,
    '```js\nawait actor.undertake("gamble", { choices: { stake: "200", gamesCheated: 1 }, skipDialog: true });\n```',
    `A choice that is left out takes its first option, and a flag is \`false\`. One that does not apply, such as \`keen\` on armor, is
ignored. An item is its id if the character owns it, and otherwise its owner's UUID, a dot and its id.`,
    table(
      ["Id", "Activity", "Rule", "Choices"],
      ACTIVITIES.map((activity) => [
        code(activity.id),
        english(t(`activity.${activity.id}.name`)),
        switchesOf(activity),
        (activity.inputs ?? []).map((input) => `${code(input.name)} (${valuesOf(input)})`).join("; "),
      ]),
    ),
  );
}
