/** The data models' schemas, built from the practice table's fields so that no browser is needed. */
import * as containers from "../../host/client/data/container-fields.ts";
import * as values from "../../host/client/data/value-fields.ts";
import { SWITCHES } from "../../src/rules/registry.ts";

const anything = new Proxy(class {}, { get: (target, key) => (key === "prototype" ? target[key] : anything) });
const known = { data: { fields: { ...values, ...containers } } };
globalThis.foundry = new Proxy(known, { get: (target, key) => target[key] ?? anything });

// The build writes these into the script.
globalThis.RULE_SWITCHES = SWITCHES;

const { CreatureModel } = await import("../../src/models/creature.ts");
const { ITEM_MODELS } = await import("../../src/models/item-models.ts");

const schemaOf = (model) => new containers.SchemaField(model.defineSchema());
const CREATURE = schemaOf(CreatureModel);
const ITEMS = Object.fromEntries(Object.entries(ITEM_MODELS).map(([type, model]) => [type, schemaOf(model)]));

/** What the models would refuse in an actor's data. */
export function refusedIn({ system, items }) {
  const failures = [CREATURE.validate(system), ...items.map((item) => ITEMS[item.type].validate(item.system))];
  const ids = items.map(({ _id }) => _id);
  const badIds = ids.filter((id, index) => !/^[a-z\d]{16}$/i.test(id) || ids.indexOf(id) !== index);
  return [...failures.flatMap((failure) => failure?.message ?? []), ...badIds];
}
