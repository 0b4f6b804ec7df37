import type { Data } from "../../common/types.ts";
import { escapeHTML, h } from "../core/html.ts";
import { CONFIG, game } from "../core/state.ts";
import type { Document } from "../documents/document.ts";
import { DialogV2 } from "./dialog.ts";
import { optionElements } from "./inputs.ts";

export function typeLabel(documentName: string, type: string): string {
  const key = CONFIG[documentName].typeLabels?.[type] ?? `TYPES.${documentName}.${type}`;
  return game.i18n.has(key) ? game.i18n.localize(key) : type;
}

const row = (label: string, input: HTMLElement) =>
  h("div", { class: "form-group" }, h("label", { for: input.id }, label), h("div", { class: "form-fields" }, input));

export async function createDialog(
  cls: typeof Document,
  data: Data,
  createOptions: Data,
  { types, ...dialog }: Data,
): Promise<Document | null> {
  const offered = cls.TYPES.filter((type) => type !== "base" && (types?.includes(type) ?? true));
  const labels = Object.fromEntries(offered.map((type) => [type, typeLabel(cls.documentName, type)]));
  const content = h(
    "div",
    {},
    row("Name", h("input", { id: "create-name", type: "text", name: "name", value: data.name, autofocus: true })),
    offered.length > 0 &&
      row("Type", h("select", { id: "create-type", name: "type" }, optionElements(labels, { selected: data.type }))),
  );
  const title = `Create ${cls.defaultName()}`;
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: title }, ...dialog });
  if (!answer) return null;
  return cls.create(
    { ...data, ...answer, name: answer.name.trim() || cls.defaultName(answer) },
    { renderSheet: true, ...createOptions },
  );
}

export function deleteDialog(document: Document, dialog: Data, options: Data): Promise<unknown> {
  return DialogV2.confirm({
    window: { title: `Delete ${document.constructor.defaultName()}: ${document.name}` },
    content: `<p><strong>Are you sure?</strong> ${escapeHTML(document.name)} will be deleted for good.</p>`,
    yes: { callback: () => document.delete(options) },
    ...dialog,
  });
}
