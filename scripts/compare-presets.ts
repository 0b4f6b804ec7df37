/** Prints the table of docs/rule-sets.md: the demo fight, forecast under each preset. */
import { demoEncounter } from "../packs/demo/encounter";
import { forecastHere } from "../src/rules/forecast/tally";
import { PRESETS, presetChoices } from "../src/rules/registry";

const percent = (chance: number) => `${Math.round(chance * 100)}%`;
const printRow = (cells: unknown[]) => console.log(`| ${cells.join(" | ")} |`);

const HEADINGS = ["Preset", "Victory", "A lasting injury", "Any death", "Total loss", "Rounds"];
printRow(HEADINGS);
printRow(HEADINGS.map(() => "---"));
for (const id of Object.keys(PRESETS)) {
  const { win, anyInjury, anyDeath, totalLoss, rounds } = forecastHere(demoEncounter({ choices: presetChoices(id) }));
  printRow([`\`${id}\``, ...[win, anyInjury, anyDeath, totalLoss].map(percent), rounds.median]);
}
