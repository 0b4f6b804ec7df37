/** Templates are fetched and compiled at run time. */
import Handlebars from "handlebars";
import type { Data } from "../../common/types.ts";

type Template = Handlebars.TemplateDelegate;
const cache = new Map<string, Promise<Template>>();

export const TEMPLATE_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

async function fetchTemplate(path: string): Promise<Template> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template "${path}" does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loading a template also registers it as a partial, under `id` or else its path. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = cache.get(path) ?? fetchTemplate(path);
  cache.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: Data = {}): Promise<string> {
  return (await getTemplate(path))(data, TEMPLATE_OPTIONS);
}
