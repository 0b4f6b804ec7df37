/** Prints the table of docs/rule-sets.md: the starter encounter, forecast under each preset. */
import { demoEncounter } from "../packs/demo/encounter";
import { heroOf } from "../packs/first-run/heroes";
import { forecastHere } from "../src/rules/forecast/tally";
import { PRESETS, presetChoices } from "../src/rules/registry";

const percent = (chance: number) => `${Math.round(chance * 100)}%`;
const printRow = (cells: unknown[]) => console.log(`| ${cells.join(" | ")} |`);

const FIGHTS = 2500;
const HEADINGS = ["Preset", "Victory", "A lasting injury", "Any death", "Total loss", "Rounds"];
printRow(HEADINGS);
printRow(HEADINGS.map(() => "---"));
for (const id of Object.keys(PRESETS)) {
  const encounter = demoEncounter({ choices: presetChoices(id), fights: FIGHTS }, heroOf);
  const { win, anyInjury, anyDeath, totalLoss, rounds } = forecastHere(encounter);
  printRow([`\`${id}\``, ...[win, anyInjury, anyDeath, totalLoss].map(percent), rounds.median]);
}
