import type { Data } from "../../common/types.ts";
import { escapeHTML } from "../core/html.ts";
import { CONFIG } from "../core/state.ts";
import { ArrayField } from "../data/container-fields.ts";
import { type DocumentCollection, EmbeddedCollectionField } from "../data/document-fields.ts";
import { DocumentUUIDField, HTMLField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { Document } from "./document.ts";
import { MODE_KEY } from "./message-modes.ts";
import { filed, flag, identity, image, number, text } from "./schema.ts";

const MAX_ATTEMPTS = 1000;

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare description: string;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema() {
    return {
      ...identity(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1),
      range: new ArrayField(number(0, { integer: true })),
      drawn: flag(),
    };
  }

  async getHTML(): Promise<string> {
    return `<strong>${escapeHTML(this.name)}</strong> ${this.description}`;
  }
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare results: DocumentCollection<TableResult>;

  static override defineSchema() {
    return {
      ...identity(),
      ...filed(),
      img: image("icons/svg/d20-black.svg"),
      description: new HTMLField(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  /** Only selects, rolling again until something matches. */
  async roll({ roll: given }: { roll?: Roll } = {}): Promise<Draw> {
    let roll = given ?? Roll.create(this.formula || `1d${this.results.size}`);
    for (let attempt = 0; attempt < MAX_ATTEMPTS && this.results.some(({ drawn }) => !drawn); attempt++) {
      // Even a roll that the caller has already made is made again.
      roll = await roll.reroll();
      const results = this.getResultsForRoll(roll.total as number);
      if (results.length) return { roll, results };
    }
    return { roll, results: [] };
  }

  async draw({ roll, results = [], displayChat = true, ...options }: Data = {}): Promise<Draw> {
    const draw: Draw = results.length ? { roll, results } : await this.roll({ roll });
    if (!draw.results.length) return draw;
    if (!this.replacement && !this.pack) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        draw.results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat)
      await this.toMessage(draw.results, {
        roll: draw.roll,
        messageOptions: { [MODE_KEY]: options[MODE_KEY] ?? "roll" },
      });
    return draw;
  }

  async toMessage(
    results: TableResult[],
    { roll, messageData = {}, messageOptions = {} }: Data = {},
  ): Promise<unknown> {
    const Message = CONFIG.ChatMessage.documentClass;
    const rows = await Promise.all(results.map(async (result) => `<li>${await result.getHTML()}</li>`));
    const content = `<div class="table-draw">${(await roll?.render()) ?? ""}<ul class="table-results">${rows.join("")}</ul></div>`;
    const flavor = `Draws from the ${escapeHTML(this.name)} table.`;
    return Message.create(
      { flavor, content, speaker: Message.getSpeaker(), rolls: roll ? [roll] : [], ...messageData },
      messageOptions,
    );
  }
}
