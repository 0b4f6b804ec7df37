import { Field, isRecord, lookUp } from "../../import/field";
import { type Imported, note, topic } from "../../import/report";
import { CreatureModel } from "../../models/creature";
import type { Schema } from "../../models/fields";
import { ITEM_MODELS } from "../../models/item-models";
import type { Text } from "../../rules/text";
import { word } from "../../words";

const { ArrayField, SchemaField } = foundry.data.fields;

/** The value with every part that its field would refuse left out, so that the part takes its default. */
function fitted(field: foundry.data.fields.DataField.Any, given: Field): unknown {
  const { value } = given;
  if (field instanceof SchemaField)
    return isRecord(value) ? fittedGroup(field.fields as Schema, given) : given.reject();
  if (field instanceof ArrayField) {
    if (!Array.isArray(value)) return given.reject();
    return given.list.map((entry) => fitted(field.element, entry)).filter((entry) => entry !== undefined);
  }
  return field.validate(value) ? given.reject() : value;
}

function fittedGroup(schema: Schema, given: Field): Record<string, unknown> {
  const entries = isRecord(given.value) ? given.entries : [];
  const kept = entries.map(([key, child]) => {
    const field = lookUp(schema, key);
    return [key, field && fitted(field, child)];
  });
  return Object.fromEntries(kept.filter(([, value]) => value !== undefined));
}

/** A document's own id and picture, where they can be stored. */
function fittedHead({ fields }: { fields: object }, document: Field): Record<string, unknown> {
  const { _id, img } = fields as Schema;
  return fittedGroup({ _id, img } as Schema, document);
}

/** One field that a data model refuses would cost the whole actor, so each is tried here and named in the report. */
export function fitToModels({ actor, report }: Imported): object {
  const checked = (value: unknown, subject: Text) =>
    new Field(value, (complaint) => report.add("check", subject, complaint));
  const items = actor.items.map((item) => {
    const { _id, img, ...rest } = item;
    const name = new Field(item.name).text || word("import.unnamed");
    const model = lookUp(ITEM_MODELS, item.type);
    if (!model) report.add("check", name, note("refusedItem"));
    return {
      ...rest,
      ...fittedHead(Item.schema, checked({ _id, img }, name)),
      name,
      type: model ? item.type : "feature",
      system: fittedGroup((model ?? ITEM_MODELS.feature).defineSchema(), checked(item.system, name)),
    };
  });
  const { img, ...rest } = actor;
  const system = fittedGroup(CreatureModel.defineSchema(), checked(actor.system, topic("file")));
  return { ...rest, ...fittedHead(Actor.schema, checked({ img }, topic("file"))), system, items };
}
