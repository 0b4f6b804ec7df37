import { type Field, field, type Option } from "../form";

/** Makes the fields of one document from its stored values. Prepared values would save an effect's bonus as the real thing. */
export function fieldsOf(source: { system: object }) {
  return (kind: Field["kind"], path: string, label: string, options?: Option[]) =>
    field(kind, `system.${path}`, label, foundry.utils.getProperty(source.system, path), { options });
}
