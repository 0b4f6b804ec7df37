import { game } from "../core/state.ts";
import { SchemaField } from "../data/container-fields.ts";
import { type DocumentCollection, EmbeddedCollectionField } from "../data/document-fields.ts";
import { HTMLField, ObjectField, StringField } from "../data/value-fields.ts";
import { Document } from "./document.ts";
import { filed, flag, identity, number, optionalText, requiredName } from "./schema.ts";
import type { User } from "./user.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare title: { show: boolean; level: number };
  declare text: { content: string };

  static override get TYPES(): string[] {
    return ["text"];
  }

  static slugifyHeading(heading: HTMLElement | string): string {
    const text = typeof heading === "string" ? heading : heading.textContent;
    return text
      .trim()
      .toLowerCase()
      .replace(/["']/g, "")
      .replace(/[\s-]+/g, "-")
      .slice(0, 64);
  }

  static override defineSchema() {
    return {
      ...identity(),
      name: requiredName(),
      type: new StringField({ required: true, choices: ["text"], initial: "text" }),
      title: new SchemaField({ show: flag(true), level: number(1, { integer: true, min: 1, max: 6 }) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1, { choices: [1, 2] }) }),
      src: optionalText(),
      sort: number(0, { integer: true }),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }

  override getUserLevel(user: User = game.user): number {
    const own = this.ownership?.[user.id] ?? this.ownership?.default ?? -1;
    return own < 0 || this.pack ? super.getUserLevel(user) : own;
  }

  /** A link to a page opens its journal there. */
  override _onClickDocumentLink(): unknown {
    return this.parent.sheet?.render({ force: true, pageId: this.id });
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema() {
    return { ...identity(), ...filed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}
