import { modeNamed, selectedMode } from "../../foundry/visibility";
import { speaksFor } from "../../referee/cards";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import { directDamage, HEALING_TYPES, ownDamage, proposedDamage } from "../../rules/core/direct-damage";
import { parseFormula } from "../../rules/dice/formula";
import type { Action } from "../../rules/engine/action";
import { fightersOn, findAll } from "../../rules/engine/find";
import { Refusal } from "../../rules/text";
import { ABILITIES, DAMAGE_TYPES, isOneOf } from "../../rules/vocabulary";
import { word } from "../../words";
import { type Entries, field, options, optionsByName } from "../form";
import { viewsOf } from "../rule-views";
import { Prompt } from "./prompt";
import { modeField, modeFrom, type RollOptions } from "./situation";

type Amount = { value: string; type: string };

function readOrder(entries: Entries) {
  const targets = entries.all("targets");
  if (targets.length === 0) throw new Refusal("noTarget");
  const amounts = ["", "2"]
    .map((row) => ({ value: entries.text(`amount${row}`), type: entries.text(`type${row}`) }))
    .filter(({ value }) => value);
  if (amounts.length === 0) throw new Refusal("noAmount");
  for (const { value } of amounts) parseFormula(value);
  const ability = entries.text("ability");
  const dc = entries.number("dc", "dc", { min: 1, max: 100 });
  if (isOneOf(ABILITIES, ability) !== (dc !== undefined)) throw new Refusal("halfASave");
  const save = isOneOf(ABILITIES, ability) && dc ? { ability, dc, negates: entries.has("negates") } : undefined;
  return {
    targets,
    amounts,
    save,
    source: entries.text("source"),
    from: entries.text("from") || undefined,
    nonlethal: entries.has("nonlethal"),
    ignoresArmor: entries.has("ignoresArmor"),
    magic: entries.number("magic", "magic", { min: 0, max: 9 }),
    divine: entries.has("divine"),
  };
}

/** A player's damage to anyone but one creature of their own needs a GM's consent. */
function routeFor(order: { targets: string[]; amounts: Amount[] }): { action: Action; order: object } {
  const [actor, ...others] = order.targets;
  if (game.user.isGM) return { action: directDamage, order };
  const isOwn = actor && others.length === 0 && speaksFor(game.user, actor);
  return isOwn ? { action: ownDamage, order: { ...order, actor } } : { action: proposedDamage, order };
}

/** Quick damage or healing, with or without a save, to any number of creatures. */
export async function askDamage(
  candidates: string[],
  [first, second]: Amount[] = [],
  unticked: string[] = [],
): Promise<void> {
  const stage = snapshotStage();
  const creatures = findAll(stage, [...new Set([...candidates, ...unticked])]);
  if (creatures.length === 0) throw new Refusal("noTarget");
  const types = options([...DAMAGE_TYPES, ...HEALING_TYPES], "damageType");
  const saves = [{ value: "", label: word("field.noSave") }, ...options(ABILITIES, "ability")];
  const fighters = fightersOn(stage).filter(({ hidden }) => !hidden || game.user.isGM);
  const origins = [{ value: "", label: word("field.noTarget") }, ...optionsByName(fighters)];
  const answer = await Prompt.ask({
    title: word("action.damage"),
    submit: word("choice.apply"),
    sections: (entries) => [
      {
        fields: [
          field("chips", "targets", "targets", candidates, {
            options: optionsByName(creatures),
          }),
          field("text", "amount", "amount", first?.value ?? "", { placeholder: "8d6", autofocus: true }),
          field("select", "type", "damageType", first?.type ?? "bludgeoning", { options: types }),
          field("text", "amount2", "secondAmount", second?.value ?? ""),
          field("select", "type2", "damageType", second?.type ?? "fire", { options: types }),
          ...([entries?.text("type") ?? first?.type, entries?.text("type2") ?? second?.type].includes("healing")
            ? [field("number", "magic", "magic", ""), field("check", "divine", "divine", true)]
            : []),
        ],
      },
      {
        fields: [
          field("select", "ability", "save", "", { options: saves }),
          field("number", "dc", "dc", ""),
          field("check", "negates", "negates", false),
          field("check", "nonlethal", "nonlethal", false),
          ...viewsOf("damageFields").flatMap((fields) => fields()),
        ],
      },
      {
        fields: [
          field("text", "source", "source", ""),
          ...(origins.length > 1 ? [field("select", "from", "from", "", { options: origins })] : []),
          modeField(selectedMode()),
        ],
      },
    ],
    async read(entries) {
      const { action, order } = routeFor(readOrder(entries));
      await rehearse(action, order);
      return { action, order, mode: modeNamed(entries.text("mode")) };
    },
  });
  if (answer) await start(answer.action, answer.order, { mode: answer.mode, presses: "none" });
}

export async function dealDamage(targets: string[], amounts: Amount[], options: RollOptions): Promise<void> {
  if (!options.skipDialog) return askDamage(targets, amounts);
  const { action, order } = routeFor({ targets, amounts });
  await start(action, order, { mode: modeFrom(options), presses: "none" });
}
