import { getProperty, mergeObject } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";

export class Localization {
  lang = "en";
  /** Empty until after `init`, so that text localised too early stays a bare key. */
  translations: Data = {};

  load(files: Data[]): void {
    for (const file of files) mergeObject(this.translations, file);
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    return this.has(key) ? getProperty(this.translations, key) : key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
