import { everyCreature, isOffStage } from "../../../referee/actors";
import { isDead } from "../../../rules/creature";
import { requireRule } from "../../../rules/require-rule";
import { Refusal } from "../../../rules/text";
import { approachCamp } from "../../../rules/world/camp/approach";
import { makeCamp } from "../../../rules/world/camp/make-camp";
import { makingCamp, nightWatch } from "../../../rules/world/camp/rules";
import { describeSite, isEncamped } from "../../../rules/world/camp/site";
import { WATCHES, type Watch } from "../../../rules/world/camp/watch";
import { livingMembers } from "../../../rules/world/company";
import { MAX_HOURS, SAFE_HOURS } from "../../../rules/world/journey/data";
import {
  ABUNDANCES,
  blankLand,
  type Land,
  SEASONS,
  TERRAINS,
  WATERS,
  WEATHERS,
} from "../../../rules/world/journey/land";
import { say, word } from "../../../words";
import { askAndStart } from "../../dialogs/ask-and-start";
import { field, options, optionsByName } from "../../form";
import { selected, targeted } from "../../targets";
import type { PartyView } from "../page";

const LAND = { terrain: TERRAINS, season: SEASONS, weather: WEATHERS, abundance: ABUNDANCES, water: WATERS };

async function askNewCamp({ stage, party }: PartyView, land: Land) {
  const members = { options: optionsByName(livingMembers(stage, party)) };
  return askAndStart(
    makeCamp,
    {
      title: `${party.name}: ${word("camp.title")}`,
      submit: word("camp.submit"),
      width: 480,
      sections: [
        {
          fields: [
            ...Object.entries(LAND).map(([name, known]) =>
              field("select", name, name, land[name as keyof Land], { options: options(known, name) }),
            ),
            field("number", "marched", "hoursMarched", SAFE_HOURS),
            field("check", "recentRain", "recentRain", land.recentRain),
            field("check", "isDark", "afterDark", false),
          ],
        },
        {
          fields: [
            field("chips", "scouts", "campScouts", [], members),
            field("chips", "watchers", "campWatchers", [], members),
          ],
        },
      ],
      preview: (entries) => {
        if (entries.has("scouts")) return [];
        if (entries.has("isDark")) return [word("camp.noScoutsInDark")];
        return entries.has("watchers") ? [] : [word("camp.noScouts")];
      },
      read(entries) {
        const chosen = Object.fromEntries(Object.keys(LAND).map((name) => [name, entries.text(name)]));
        return {
          party: party.id,
          now: stage.now,
          land: { ...chosen, recentRain: entries.has("recentRain") },
          scouts: entries.all("scouts"),
          watchers: entries.all("watchers"),
          isDark: entries.has("isDark"),
          marched: entries.number("marched", "hoursMarched", { min: 0, max: MAX_HOURS }),
        };
      },
    },
    { presses: "none" },
  );
}

async function askApproach({ stage, party }: PartyView) {
  const picked = [...targeted(), ...selected()];
  const outsiders = everyCreature().filter(({ type, uuid }) => type === "npc" && !party.system.members?.includes(uuid));
  const onScene = outsiders.filter((actor) => !isOffStage(actor));
  const strangers = (onScene.length > 0 ? onScene : outsiders.filter(({ token }) => !token))
    .flatMap(({ uuid }) => stage.find(uuid) ?? [])
    .filter((creature) => !isDead(creature));
  const watch = field("select", "watch", "campWatch", "dark", { options: options(WATCHES, "camp.watch") });
  return askAndStart(approachCamp, {
    title: `${party.name}: ${word("camp.approach")}`,
    submit: word("camp.approachSubmit"),
    sections: [
      {
        fields: [
          field("chips", "intruders", "intruders", picked, {
            options: optionsByName(strangers),
          }),
          ...(stage.rules.active.has(nightWatch.id) ? [watch] : []),
        ],
      },
    ],
    preview: () => [word("camp.stands"), ...describeSite(party).map(say)],
    read(entries) {
      if (!entries.has("intruders")) throw new Refusal("noIntruders");
      return {
        party: party.id,
        intruders: entries.all("intruders"),
        watch: (entries.text("watch") || undefined) as Watch | undefined,
      };
    },
  });
}

/** Makes a camp, or while one stands asks what comes near it. `land` is what the dialog starts from. */
export function askCamp(view: PartyView, land: Land = blankLand()) {
  requireRule(view.stage.rules, makingCamp);
  return isEncamped(view.stage, view.party) ? askApproach(view) : askNewCamp(view, land);
}
