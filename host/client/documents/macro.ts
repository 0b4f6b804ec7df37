import type { Data } from "../../common/types.ts";
import { canvas } from "../core/canvas.ts";
import { CONFIG, game, ui } from "../core/state.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import { StringField } from "../data/value-fields.ts";
import { Document } from "./document.ts";
import { filed, identity, image, text } from "./schema.ts";
import type { User } from "./user.ts";

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;

  static override defineSchema() {
    return {
      ...identity(),
      ...filed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/d20-black.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  static override canUserCreate(): boolean {
    return true;
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? 3 : super.getUserLevel(user);
  }

  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(given: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn("You do not have permission to execute this macro.");
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const Message = CONFIG.ChatMessage.documentClass;
    const speaker = Message.getSpeaker(given);
    const token = canvas.tokens.controlled[0];
    const names = { speaker, actor: Message.getSpeakerActor(speaker), token, character: game.user.character, ...given };
    const script = new AsyncFunction("scope", ...Object.keys(names), `{${this.command}\n}`);
    return script.call(this, given, ...Object.values(names));
  }
}
