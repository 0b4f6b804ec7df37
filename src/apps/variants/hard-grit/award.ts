import { start } from "../../../referee/requests";
import { awardMilestonePoints, MOST_AWARDED } from "../../../rules/variants/hard-grit/milestones";
import { word } from "../../../words";
import { Prompt } from "../../dialogs/prompt";
import { type Entries, type Field, field } from "../../form";

export async function askMilestones(party: Field, earners: (entries: Entries) => string[]): Promise<void> {
  const award = await Prompt.ask({
    title: word("hardGrit.award.title"),
    submit: word("experience.submit"),
    sections: [
      { fields: [{ ...party, label: word("hardGrit.award.earners") }, field("number", "count", "milestonesEach", 1)] },
    ],
    read: (entries) => ({
      actors: earners(entries),
      count: entries.number("count", "milestonesEach", { min: 1, max: MOST_AWARDED }) ?? 1,
    }),
  });
  if (award) await start(awardMilestonePoints, award, { mode: "public" });
}
