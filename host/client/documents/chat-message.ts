import type { Data, Loose } from "../../common/types.ts";
import { canvas } from "../core/canvas.ts";
import { Hooks } from "../core/hooks.ts";
import { game, isV14, ui } from "../core/state.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import { HTMLField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { renderMessageFrame } from "../screen/message-frame.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { applyVisibility, MESSAGE_MODES, MODE_KEY, MODES, ROLL_MODES } from "./message-modes.ts";
import { flag, identity, number, optionalNumber, optionalText, text, typed } from "./schema.ts";
import type { User } from "./user.ts";

class JSONField extends StringField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _validateType(value: string): void {
    if (!JSON.parse(value).evaluated) throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }
}

const idOf = (documentName: string) => new ForeignDocumentField(documentName, { idOnly: true });

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare content: string;
  declare flavor: string;
  declare speaker: Data;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static override defineSchema() {
    return {
      ...identity(),
      ...typed("ChatMessage", "base"),
      style: number(0, { choices: [0, 1, 2, 3] }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: optionalNumber({ initial: () => Date.now() }),
      title: text(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: idOf("Scene"),
        actor: idOf("Actor"),
        token: idOf("Token"),
        alias: new StringField(),
      }),
      whisper: new ArrayField(idOf("User")),
      blind: flag(),
      rolls: new ArrayField(new JSONField()),
      sound: optionalText(),
      emote: flag(),
    };
  }

  /** A stored message with no author must not turn into the reader's own. */
  override _initializeSource(data: Data, options: Data = {}): Data {
    return super._initializeSource(options.dropInvalidEmbedded ? { author: null, ...data } : data, options);
  }

  static applyRollMode(data: Data, mode?: string): Data {
    if (isV14) console.warn("ChatMessage.applyRollMode is deprecated since generation 14: use applyMode.");
    return applyVisibility(data, mode, ROLL_MODES);
  }

  applyRollMode(mode?: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }

  static getSpeaker({ scene, actor, token, alias }: Data = {}): Data {
    const chosen =
      token ?? (actor ? (actor.token ?? actor.getActiveTokens(true, true)[0]) : canvas.tokens.controlled[0]);
    const placed = chosen?.document ?? chosen;
    const speaking = placed?.actor ?? actor ?? game.user.character;
    return {
      scene: (placed?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: placed?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias || placed?.name || speaking?.name || game.user.name,
    };
  }

  static getSpeakerActor(speaker?: Data): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  static getWhisperRecipients(given: string): User[] {
    const name = given.toLowerCase();
    if (name === "gm" || name === "dm") return game.users.filter((user) => user.isGM);
    if (name === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === name),
    );
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll stays in everybody's log as a placeholder. Not even a GM sees other whispers to someone else. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? 3 : 0;
  }

  override prepareDerivedData(): void {
    this.rolls = this._source.rolls.map((json: string) => Roll.fromJSON(json));
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  /** A subtype's own `renderHTML` replaces the whole frame, privacy included. */
  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const own = typeof this.system.renderHTML === "function";
    const element = own ? await this.system.renderHTML(options) : await renderMessageFrame(this);
    Hooks.callAll("renderChatMessageHTML", this, element, own ? undefined : { message: this.toObject(false) });
    return element;
  }

  /** The user's selected mode is ignored unless the caller passes it. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (options[MODE_KEY]) this.updateSource(applyVisibility({ whisper: this.whisper }, options[MODE_KEY], MODES));
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat?.postOne(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    void ui.chat?.updateMessage(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void ui.chat?.deleteMessage(this.id);
  }
}

if (isV14) {
  const applyMode = (data: Data, mode?: string) => applyVisibility(data, mode, MESSAGE_MODES);
  Object.assign(ChatMessage, { applyMode });
  (ChatMessage.prototype as Loose).applyMode = function (this: ChatMessage, mode?: string) {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  };
}
