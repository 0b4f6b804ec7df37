import { infect, routesOf } from "../../../rules/world/hazards/infect";
import { DISEASE_IDS, DISEASES, type DiseaseId, levelToCure } from "../../../rules/world/hazards/staged-disease";
import { MAX_HAZARD_DC } from "../../../rules/world/hazards/unleash";
import { word } from "../../../words";
import { type Entries, field, options } from "../../form";
import { afflict } from "./victims";

const diseaseIn = (entries?: Entries) => (entries?.text("disease") ?? "plague") as DiseaseId;
const dcIn = (entries: Entries) => entries.number("dc", "dc", { min: 1, max: MAX_HAZARD_DC });

export const open = () =>
  afflict({
    title: word("gmTool.infect.name"),
    fields: (entries) => [
      field("select", "disease", "disease", diseaseIn(entries), {
        options: DISEASE_IDS.map((value) => ({ value, label: word(`disease.${value}.name`) })),
        autofocus: true,
      }),
      field("number", "dc", "dc", "", { placeholder: word("hazard.usualDc") }),
      field("select", "route", "diseaseRoute", "touch", {
        options: options(routesOf(diseaseIn(entries)), "disease.route"),
        wide: true,
      }),
    ],
    preview(entries) {
      const id = diseaseIn(entries);
      const { incubationDays: count, stages, dc: usual } = DISEASES[id];
      const dc = dcIn(entries) ?? usual;
      const course = stages.map((_, index) => `${index + 1}. ${word(`disease.${id}.stage${index + 1}`)}`);
      return [word("disease.terms", { dc, count, level: levelToCure(dc) }), ...course];
    },
    order: (entries, targets) => ({
      action: infect,
      input: { targets, disease: diseaseIn(entries), route: entries.text("route"), dc: dcIn(entries) },
    }),
  });
