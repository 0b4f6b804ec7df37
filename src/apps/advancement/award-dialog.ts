import { activeRules } from "../../active-rules";
import { type CreatureActor, isCreature, viewOf } from "../../referee/actors";
import { start } from "../../referee/requests";
import { viewedStage } from "../../referee/snapshot";
import {
  awardExperience,
  awardMilestone,
  experienceWorth,
  MAX_AWARD,
  milestones,
} from "../../rules/advancement/experience";
import { isAtZero, isDead } from "../../rules/creature";
import { totalOf } from "../../rules/numbers";
import { Refusal } from "../../rules/text";
import { word } from "../../words";
import { livingCharacters } from "../bystanders";
import { Prompt } from "../dialogs/prompt";
import { type Entries, field } from "../form";
import { viewsOf } from "../rule-views";

/** Those who are down in the tracker are ticked. The scene's other fallen may have been counted before. */
function fallenFoes() {
  const fighting = game.combats.viewed?.combatants.contents ?? [];
  const tokens = new Set([...fighting.map(({ token }) => token), ...(game.scenes.active?.tokens ?? [])]);
  return [...tokens].flatMap((token) => {
    const actor: unknown = token?.actor;
    if (!token || !isCreature(actor) || actor.type !== "npc" || actor.hasPlayerOwner) return [];
    const row = fighting.find((combatant) => combatant.token === token);
    if (!row?.defeated && !isDead(viewOf(actor)) && !isAtZero(viewOf(actor))) return [];
    const worth = experienceWorth(actor.system.details.cr);
    return {
      value: token.uuid,
      label: word("experience.foe", { name: token.name, worth }),
      worth,
      fought: Boolean(row),
    };
  });
}

/** From a sheet, that character is ticked too. */
export async function askAward(from?: CreatureActor): Promise<void> {
  const options = game.actors
    .filter(({ type }) => type === "character")
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
  const party = field("chips", "actors", "earners", [...livingCharacters(viewedStage()), from?.uuid], { options });
  const earners = (entries: Entries) => {
    if (entries.all("actors").length === 0) throw new Refusal("noEarners");
    return entries.all("actors");
  };
  const question = { title: word("experience.award"), submit: word("experience.submit") };
  const [career] = viewsOf("career");
  if (career) return career.askAward(party, earners);
  if (activeRules().active.has(milestones.id)) {
    const actors = await Prompt.ask({
      ...question,
      title: word("experience.grant"),
      sections: [{ fields: [{ ...party, label: word("experience.risers") }] }],
      read: earners,
    });
    if (actors) await start(awardMilestone, { actors }, { mode: "public" });
    return;
  }

  const foes = fallenFoes();
  const fought = foes.flatMap(({ value, fought }) => (fought ? value : []));
  const read = (entries: Entries) => {
    const beaten = foes.filter(({ value }) => entries.has("allFoes") || entries.all("foes").includes(value));
    const more = entries.number("more", "experience", { min: 0, max: MAX_AWARD }) ?? 0;
    const total = more + totalOf(beaten, ({ worth }) => worth);
    if (total === 0) throw new Refusal(foes.length > 0 ? "noneDefeated" : "noExperience");
    return { actors: earners(entries), total };
  };
  const fields = [
    party,
    ...(foes.length > 0 ? [field("chips", "foes", "defeated", fought, { options: foes })] : []),
    ...(foes.length > fought.length ? [field("check", "allFoes", "allDefeated", false, { wide: true })] : []),
    field("number", "more", foes.length > 0 ? "moreExperience" : "experience", "", { autofocus: true }),
  ];
  const award = await Prompt.ask({
    ...question,
    sections: [{ fields }],
    read,
    preview(entries) {
      const { actors, total } = read(entries);
      return [word("experience.each", { total, share: Math.floor(total / actors.length) })];
    },
  });
  if (award) await start(awardExperience, award, { mode: "public" });
}
