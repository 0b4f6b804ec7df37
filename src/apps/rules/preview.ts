import { everyCreature } from "../../referee/actors";
import { snapshotStage } from "../../referee/snapshot";
import type { RuleChoices } from "../../rules/choices";
import { buildRuleset, RULE_MODULES } from "../../rules/registry";
import type { Ruleset } from "../../rules/ruleset";
import { type Difference, foretold } from "../../rules/switching";
import { word } from "../../words";
import { Prompt, type Section } from "../dialogs/prompt";
import { field } from "../form";

const names = (ids: Iterable<string>) => [...ids].map((id) => word(`rule.${id}.name`)).join(", ");

function describe({ label, before, after }: Difference): string {
  const key = before === undefined ? "appears" : after === undefined ? "setAside" : "changes";
  return word(`switching.${key}`, { label, before: before ?? "", after: after ?? "" });
}

const lines = (legend: string, value: string[]): Section => ({
  legend,
  fields: value.length > 0 ? [field("lines", legend, "name", value, { wide: true })] : [],
});

/** Shows what would change for each character and the NPCs at stake, and resolves to whether the GM goes on. Where nothing would, it asks nothing. */
export async function confirmSwitch(choices: RuleChoices, named?: string): Promise<boolean> {
  const stage = snapshotStage();
  const [from, to] = [stage.rules, buildRuleset(choices)];
  const creatures = everyCreature()
    .filter(({ type, token }) => type === "npc" || (type === "character" && !token))
    .flatMap(({ uuid }) => stage.find(uuid) ?? [])
    .map((creature) => ({ ...creature, changes: foretold(creature, from, to, stage.now) }));
  const npcs = creatures.flatMap(({ kind, name, changes }) =>
    kind === "npc" ? changes.map((change) => describe({ ...change, label: name })) : [],
  );
  const changed = [
    ...creatures.flatMap(({ kind, name, changes }) => (kind === "character" ? lines(name, changes.map(describe)) : [])),
    lines(word("switching.npcs"), npcs),
  ].filter(({ fields }) => fields.length > 0);
  const only = (a: Ruleset, b: Ruleset) =>
    RULE_MODULES.map(({ id }) => id).filter((id) => a.active.has(id) && !b.active.has(id));
  const [gained, lost] = [only(to, from), only(from, to)];
  const ousts = named !== undefined && gained.includes(named) && lost.length > 0;
  if (changed.length === 0 && !ousts) return true;
  const rules = [
    ...(gained.length > 0 ? [word("switching.on", { rules: names(gained) })] : []),
    ...(lost.length > 0 ? [word("switching.off", { rules: names(lost) })] : []),
  ];
  const answer = await Prompt.ask({
    title: word("switching.title"),
    submit: word("switching.go"),
    width: 520,
    sections: [...changed, lines(word("switching.rules"), rules)],
    preview: () => [word("switching.nothingLost")],
    read: () => true,
  });
  return answer ?? false;
}
