import { activeRules } from "../../active-rules";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { gatherModifiers } from "../../rules/dice/d20";
import { parseInput } from "../../rules/engine/action";
import { AIM_DC, aimSiege, aimsOpenTo } from "../../rules/siege/aiming";
import { COMPASS } from "../../rules/siege/data";
import { pushFigures, pushSiege } from "../../rules/siege/pushing";
import { livingMembers, type Posting, type Station, stationOf, training } from "../../rules/siege/station";
import type { Part } from "../../rules/text";
import type { Ability } from "../../rules/vocabulary";
import { word } from "../../words";
import { Prompt } from "../dialogs/prompt";
import { describeRoll, type RollOptions, readSituation, situationFrom, situationSections } from "../dialogs/situation";
import { type Entries, field, options, optionsByName } from "../form";

export function siegeModifiers(station: Station, ability: Ability, parts: Part[] = []) {
  const modifiers = gatherModifiers({ kind: "check", creature: station.worker, ability }, activeRules());
  return { ...modifiers, parts: [...modifiers.parts, training(station), ...parts] };
}

export async function askAim(posting: Posting, rollOptions: RollOptions): Promise<unknown> {
  const situation = situationFrom(rollOptions);
  if (rollOptions.skipDialog) return start(aimSiege, { ...posting, situation });
  await rehearse(aimSiege, posting);
  const stage = snapshotStage();
  const station = stationOf(stage, posting);
  const modifiers = siegeModifiers(station, "int");
  const effects = options(aimsOpenTo(station.gun), "siege.aim");
  const order = await Prompt.ask({
    title: word("siege.title.aim", { name: station.weapon.name }),
    submit: word("siege.sheet.aim"),
    sections: [
      { fields: [field("select", "effect", "siegeEffect", "precise", { options: effects, wide: true })] },
      ...situationSections(situation, "test", { switches: modifiers.switches }),
    ],
    read: (entries) =>
      parseInput(aimSiege.schema, { ...posting, effect: entries.text("effect"), situation: readSituation(entries) }),
    preview(entries) {
      const [test = "", ...edges] = describeRoll(station.worker, modifiers, readSituation(entries));
      return [
        word("siege.dialog.check", { test, dc: AIM_DC }),
        ...edges,
        word(`siege.aimHint.${entries.text("effect")}`),
      ];
    },
  });
  return order && start(aimSiege, order);
}

export async function askPush(posting: Posting): Promise<unknown> {
  const stage = snapshotStage();
  const station = stationOf(stage, posting);
  const helpers = livingMembers(stage, station.gun).flatMap((id) => (id !== posting.actor && stage.find(id)) || []);
  const ways = [
    { value: "", label: word("siege.dialog.move") },
    ...COMPASS.map((value) => ({ value, label: word("siege.dialog.turn", { facing: word(`siege.facing.${value}`) }) })),
  ];
  const read = (entries: Entries) =>
    parseInput(pushSiege.schema, {
      ...posting,
      facing: entries.text("facing") || undefined,
      helpers: entries.all("helpers"),
      situation: readSituation(entries),
    });
  const order = await Prompt.ask({
    title: word("siege.title.push", { name: station.weapon.name }),
    submit: word("siege.sheet.push"),
    sections: [
      {
        fields: [
          field("select", "facing", "siegePush", "", { options: ways, wide: true }),
          ...(helpers.length > 0
            ? [field("chips", "helpers", "siegeHelpers", [], { options: optionsByName(helpers) })]
            : []),
        ],
      },
      ...situationSections(situationFrom({}), "test"),
    ],
    read: (entries) => rehearse(pushSiege, read(entries)).then(() => read(entries)),
    preview(entries) {
      const figures = pushFigures(station, entries.text("facing") !== "");
      return [
        figures
          ? word("siege.dialog.check", { test: word("skill.ath"), dc: figures.dc })
          : word("siege.dialog.noCheck"),
      ];
    },
  });
  return order && start(pushSiege, order);
}
