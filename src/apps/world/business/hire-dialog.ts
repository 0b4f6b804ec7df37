import type { CreatureActor } from "../../../referee/actors";
import { parseInput } from "../../../rules/engine/action";
import { CHALLENGES, challengeText } from "../../../rules/opponents/challenge";
import { DANGERS, DEMANDS, HIRELING_KINDS, MAX_HIRED, MAX_MODIFIER, TEMPERS } from "../../../rules/world/business/data";
import { disloyalty, hire, MAX_TERM } from "../../../rules/world/business/hiring";
import { forHireIn, wageFor } from "../../../rules/world/business/wages";
import { describeCopper } from "../../../rules/world/money";
import { settlementOf } from "../../../rules/world/settlement";
import { say, word } from "../../../words";
import { type Entries, type Field, field, options } from "../../form";
import type { PartyView } from "../page";
import { askFor, orderFrom, purseField } from "./ask";

/** An NPC that is given is hired as a mercenary, by its own name and challenge rating. */
export function askHiring(view: PartyView, npc?: CreatureActor) {
  const place = settlementOf(view.party)?.system;
  const spans = forHireIn(place);
  const order = orderFrom(view);
  const kindOf = (entries?: Entries) => entries?.oneOf("kind", HIRELING_KINDS) ?? (npc ? "mercenary" : "laborer");
  const particulars: Record<(typeof HIRELING_KINDS)[number], Field[]> = {
    laborer: [],
    skilled: [
      field("number", "modifier", "hirelingModifier", spans.modifier[0]),
      field("select", "demand", "demand", "usual", { options: options(DEMANDS, "demand") }),
    ],
    mercenary: [
      field("select", "cr", "cr", npc?.system.details.cr ?? spans.cr[0], {
        options: CHALLENGES.map((value) => ({ value, label: challengeText(value) })),
      }),
      field("number", "spellLevel", "harmfulSpells", 0),
      field("select", "danger", "service", "retainer", { options: options(DANGERS, "service") }),
      field("select", "temper", "temper", "steady", { options: options(TEMPERS, "temper") }),
    ],
  };
  const read = (entries: Entries) =>
    parseInput(hire.schema, {
      ...order,
      ...(entries.has("anyway") && { actor: order.party, anyway: true }),
      ...Object.fromEntries(["demand", "danger", "temper"].map((name) => [name, entries.text(name) || undefined])),
      ownPurse: entries.has("ownPurse"),
      keptOn: entries.has("keptOn"),
      kind: kindOf(entries),
      name: entries.text("name") || word(`hirelingKind.${kindOf(entries)}`),
      count: entries.number("count", "hirelingCount", { min: 1, max: MAX_HIRED }),
      days: entries.number("days", "daysHired", { min: 1, max: MAX_TERM }) ?? 1,
      modifier: entries.number("modifier", "hirelingModifier", { min: 1, max: MAX_MODIFIER }),
      spellLevel: entries.number("spellLevel", "harmfulSpells", { min: 0, max: 9 }),
      cr: Number(entries.text("cr")),
    });
  return askFor(hire, {
    title: word("step.hire"),
    submit: word("step.hire"),
    sections: (entries) => [
      {
        fields: [
          field("text", "name", "name", npc?.name ?? "", { autofocus: true }),
          field("select", "kind", "businessKind", kindOf(entries), {
            options: options(HIRELING_KINDS, "hirelingKind"),
          }),
          field("number", "count", "hirelingCount", 1),
          field("number", "days", "daysHired", 7),
          ...particulars[kindOf(entries)],
        ],
      },
      {
        fields: [
          field("check", "keptOn", "keptOn", false),
          ...(view.actor.isOwner ? [field("check", "anyway", "hireAnyway", false)] : []),
          ...purseField(view),
        ],
      },
    ],
    preview(entries) {
      const offer = read(entries);
      const wage = wageFor(view.stage.rules, place, offer);
      const [least, most] = offer.kind === "skilled" ? spans.modifier : spans.cr;
      const warning = disloyalty(view.stage, view.party, offer);
      return [
        word("hireling.ask.cost", { wage: describeCopper(wage), sum: describeCopper(wage * offer.count * offer.days) }),
        ...(offer.kind === "laborer" || !place
          ? []
          : [word(`hireling.ask.${offer.kind}`, { least: challengeText(least), most })]),
        ...(warning ? [say(warning)] : []),
      ];
    },
    read,
  });
}
