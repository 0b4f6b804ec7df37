import { chanceOfDisease, DISEASE_FACTORS } from "../../../rules/world/hazards/common-disease";
import { FACTOR_IDS, testHealth } from "../../../rules/world/hazards/infect";
import { word } from "../../../words";
import { field, options } from "../../form";
import { afflict } from "./victims";

export const open = () =>
  afflict({
    title: word("gmTool.diseaseRisk.name"),
    fields: () => [field("chips", "factors", "diseaseFactors", [], { options: options(FACTOR_IDS, "disease.factor") })],
    preview(entries, victims) {
      const ticked = FACTOR_IDS.filter((id) => entries.all("factors").includes(id));
      const parts = ticked.map((label) => ({ label, value: DISEASE_FACTORS[label] }));
      return victims.map((victim) => `${victim.name}: ${Math.max(0, chanceOfDisease(victim, parts).total)}%`);
    },
    order: (entries, targets) => ({ action: testHealth, input: { targets, factors: entries.all("factors") } }),
  });
