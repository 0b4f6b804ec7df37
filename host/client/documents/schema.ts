/** Short names for the fields that core document schemas are made of. */
import type { Data } from "../../common/types.ts";
import { game } from "../core/state.ts";
import { SchemaField } from "../data/container-fields.ts";
import { ForeignDocumentField, TypeDataField } from "../data/document-fields.ts";
import {
  BooleanField,
  DocumentIdField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
} from "../data/value-fields.ts";

export const text = (initial = "") => new StringField({ required: true, initial });
export const optionalText = () => new StringField({ required: true, nullable: true, blank: false, initial: null });
export const requiredName = () => new StringField({ required: true, blank: false });
export const flag = (initial = false) => new BooleanField({ initial });
export const number = (initial: number, options: Data = {}) =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const optionalNumber = (options: Data = {}) => new NumberField({ required: true, initial: null, ...options });
export const image = (initial: unknown = null) => new FilePathField({ categories: ["IMAGE"], initial });

export const identity = () => ({
  _id: new DocumentIdField(),
  flags: new ObjectField(),
  _stats: new SchemaField({
    createdTime: optionalNumber(),
    modifiedTime: optionalNumber(),
    lastModifiedBy: optionalText(),
    compendiumSource: optionalText(),
  }),
});

/** What the documents of a sidebar directory share. */
export const filed = () => ({
  name: requiredName(),
  folder: new ForeignDocumentField("Folder"),
  sort: number(0, { integer: true }),
  ownership: new ObjectField({ initial: { default: 0 } }),
});

/** A type exists only if the manifest declares it; registering a model is not enough. */
export function typesOf(documentName: string): string[] {
  return ["base", ...Object.keys(game.system.documentTypes?.[documentName] ?? {})];
}

export const typed = (documentName: string, initial?: string) => ({
  type: new StringField({ required: true, initial, choices: () => typesOf(documentName) }),
  system: new TypeDataField(documentName),
});
