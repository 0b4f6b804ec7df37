import { keyOf } from "../../../src/rules/catalog";
import { plainText, srdRows } from "../source";

interface Passage {
  name: string;
  description: string;
}

const races = srdRows<{ name: string; traits: string; subraces: string | null }>("races");

/** What the SRD says of each feature, by the key of the class or race that has it. */
const PASSAGES = new Map<string, Passage[]>([
  ...srdRows<{ name: string; features: string }>("classes").map(
    ({ name, features }) => [keyOf(name), JSON.parse(features)] as const,
  ),
  ...races.map(({ name, traits, subraces }) => {
    const [subrace = { name, traits: [] }] = JSON.parse(subraces ?? "[]");
    return [keyOf(subrace.name), [...JSON.parse(traits), ...subrace.traits]] as [string, Passage[]];
  }),
]);

/** The package adds a step to some names, as in "Indomitable (2 uses)", and a heading to others, as in "Metamagic: ". */
export function srdText(owner: string, name: string): string {
  const found = PASSAGES.get(owner)?.find((passage) =>
    [passage.name.replace(/ \(.*/, ""), passage.name.replace(/.*: /, "")].includes(name),
  );
  if (!found) throw new Error(`The SRD has no text for "${name}" under "${owner}"`);
  return plainText(found.description);
}
