import { loadCatalog } from "../../foundry/catalog";
import type { CreatureActor } from "../../referee/actors";
import { keyOf } from "../../rules/catalog";
import { LANGUAGES, languageName } from "../../rules/languages";
import { Refusal } from "../../rules/text";
import { say } from "../../words";

const MAX_LENGTH = 60;

async function weaponKey(name: string): Promise<string> {
  const catalog = await loadCatalog(["weapon"]);
  const weapon = catalog.find("weapon", name) ?? catalog.all("weapon").find((each) => keyOf(each.name) === keyOf(name));
  const { base, key } = weapon?.system ?? {};
  const found = base || key;
  if (!found) throw new Refusal("noListedWeapon", { name });
  return found;
}

/** A language or a weapon that the Details tab has no chip for, by its typed name. */
export async function addTraining(actor: CreatureActor, control: string, typed: string): Promise<unknown> {
  const name = typed.trim();
  if (name === "") return undefined;
  if (name.length > MAX_LENGTH) throw new Refusal("nameTooLong", { max: MAX_LENGTH });
  const list = control === "add.languages" ? "languages" : "weaponProf";
  const known = [...actor._source.system.traits.languages, ...LANGUAGES];
  const entry =
    list === "languages"
      ? (known.find((each) =>
          [each, say(languageName(each))].some((text) => text.toLowerCase() === name.toLowerCase()),
        ) ?? name)
      : await weaponKey(name);
  return actor.update({ [`system.traits.${list}`]: [...new Set([...actor._source.system.traits[list], entry])] });
}
