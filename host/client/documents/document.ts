import { applyDocumentChanges, embeddedIn } from "../../common/hierarchy.ts";
import { getProperty, isPlainObject, randomID } from "../../common/objects.ts";
import { isAllowed, ownershipLevel } from "../../common/permissions.ts";
import type { Action, Data, Loose } from "../../common/types.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { createDialog, deleteDialog } from "../apps/document-dialogs.ts";
import { sheetClassFor } from "../apps/sheet-registry.ts";
import { CONST } from "../core/constants.ts";
import { CONFIG, game, isV14 } from "../core/state.ts";
import { lacks } from "../core/unimplemented.ts";
import type { DocumentCollection } from "../data/document-fields.ts";
import { DataModel, TypeDataModel } from "../data/model.ts";
import { typesOf } from "./schema.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";
import { sendCreate, sendDelete, sendUpdate } from "./write-requests.ts";

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

export class Document extends DataModel {
  // biome-ignore lint/complexity/useLiteralKeys: a field may be named "constructor" only in this form.
  declare ["constructor"]: typeof Document;
  declare _id: string;
  declare name: string;
  declare img: string;
  declare type: string;
  declare system: Loose;
  declare flags: Data;
  declare sort: number;
  declare ownership?: Data;
  declare pack: string | null;
  declare apps: Record<string, ApplicationV2>;
  declare collections: Record<string, DocumentCollection>;
  declare _sheet: ApplicationV2 | null;

  static documentName = "";

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return typesOf(this.documentName);
  }

  static get metadata(): Data {
    return { name: this.documentName, label: `DOCUMENT.${this.documentName}`, embedded: embeddedIn(this.documentName) };
  }

  static async create(data: Data | Data[], options: Data = {}): Promise<Loose> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[] = [], options: Data = {}): Promise<Document[]> {
    return sendCreate(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: Data = {}): Promise<Document[]> {
    return sendUpdate(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: Data = {}): Promise<Document[]> {
    return sendDelete(this.implementation, ids, options);
  }

  static createDialog(data: Data = {}, createOptions: Data = {}, dialogOptions: Data = {}): Promise<Document | null> {
    return createDialog(this.implementation, data, createOptions, dialogOptions);
  }

  static defaultName({ type }: Data = {}): string {
    const typeLabel = `TYPES.${this.documentName}.${type}`;
    return game.i18n.localize(game.i18n.has(typeLabel) ? typeLabel : this.metadata.label);
  }

  static async fromDropData({ data, uuid }: Data): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("The dropped data names no document.");
    return document;
  }

  static canUserCreate(user: User): boolean {
    return user.isGM || this.documentName === "ChatMessage";
  }

  static async _preCreateOperation(_documents: Document[], _operation: Data, _user: User): Promise<unknown> {
    return undefined;
  }

  /** `operation.updates` holds the differences, and may be changed. */
  static async _preUpdateOperation(_documents: Document[], _operation: Data, _user: User): Promise<unknown> {
    return undefined;
  }

  /** The last look at a batch before it is sent; may add to its options. */
  static _beforeSend(_action: Action, _data: Data[], _options: Data): void {}

  override _configure({ pack = null }: Data): void {
    const hidden = { pack, apps: {}, collections: {}, _sheet: null };
    for (const [key, value] of Object.entries(hidden)) Object.defineProperty(this, key, { value, writable: true });
  }

  override _migrate(given: Data): Data {
    const data = super._migrate(given);
    const model = CONFIG[this.documentName].dataModels?.[data.type ?? this._source?.type ?? "base"];
    if (model && isPlainObject(data.system)) data.system = model.migrateDataSafe(data.system);
    return data;
  }

  /** A parent prepares its embedded documents itself, at the right moment of its own preparation. */
  override _initialize(options: Data = {}): void {
    super._initialize(options);
    if (game._documentsReady && !options.deferPreparation) this._safePrepareData();
  }

  override updateSource(changes: Data = {}, options: Data = {}): Data {
    const own = { ...changes };
    const embedded: Data = {};
    for (const key of Object.values(embeddedIn(this.documentName))) {
      if (!Array.isArray(own[key])) continue;
      embedded[key] = own[key].map((child: Data) => this.#childChange(key, child, options));
      delete own[key];
    }
    const diff = super.updateSource(own, options);
    if (options.dryRun || !Object.keys(embedded).length) return { ...diff, ...embedded };
    applyDocumentChanges(this.documentName, this._source, embedded);
    this._initialize(options);
    return { ...diff, ...embedded };
  }

  #childChange(key: string, change: Data, { validate }: Data): Data {
    const existing = this.collections[key]?.get(change._id);
    if (existing) return { ...existing.updateSource(change, { dryRun: true, validate }), _id: existing.id };
    const { documentName } = this.schema.fields[key] as Loose;
    const child = new CONFIG[documentName].documentClass(change, { parent: this, deferPreparation: true });
    return { ...child.toObject(), _id: child.id ?? randomID() };
  }

  get id(): string {
    return this._id;
  }

  get documentName(): string {
    return this.constructor.documentName;
  }

  get isEmbedded(): boolean {
    return !!this.parent;
  }

  get inCompendium(): boolean {
    return !!this.pack;
  }

  get compendium() {
    return this.pack ? game.packs.get(this.pack) : undefined;
  }

  /** In generation 14 a document that has no id yet has none. */
  get uuid(): string {
    if (isV14 && !this.id) return null as never;
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return this.compendium?.getUserLevel(user) ?? 0;
    return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(this.ownership, user);
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? (CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] ?? 3) : permission;
    const level = user.isGM ? 3 : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    const owns = this.testUserPermission(user, "OWNER");
    return isAllowed({ user, action, documentName: this.documentName, owns, embedded: this.isEmbedded, changes });
  }

  get permission(): number {
    return game.user.isGM ? 3 : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get #model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  /** Errors are caught, leaving the document half prepared. */
  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}:`, error);
    }
  }

  /** Does not start from the source again: `reset` does. Private members do not exist yet when the constructor calls it. */
  prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : undefined;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections))
      for (const child of collection.values()) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  async update(changes: Data = {}, options: Data = {}): Promise<this | undefined> {
    const [updated] = await this.constructor.updateDocuments([{ ...changes, _id: this.id }], this.#located(options));
    return updated as this | undefined;
  }

  async delete(options: Data = {}): Promise<this | undefined> {
    const [deleted] = await this.constructor.deleteDocuments([this.id], this.#located(options));
    return deleted as this | undefined;
  }

  /** Replaces the document's data, but not its place in the world. No `preUpdate` hook sees it. */
  async importFromJSON(json: string): Promise<this> {
    const { _id, folder, sort, ownership, ...data } = new this.constructor(JSON.parse(json)).toObject();
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  #located(options: Data): Data {
    return { ...options, parent: this.parent, pack: this.pack };
  }

  override clone(changes: Data = {}, { keepId = false, save = false, ...context }: Data = {}): Loose {
    const source = applyDocumentChanges(this.documentName, this.toObject(), this._readChanges(changes));
    if (!keepId) source._id = null;
    const located = { parent: this.parent, pack: this.pack, ...context };
    return save ? this.constructor.create(source, { ...located, keepId }) : new this.constructor(source, located);
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const collection = this.collections[embeddedIn(this.documentName)[name] ?? name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: Data[] = [], options: Data = {}): Promise<Loose[]> {
    return this.#childClass(name).createDocuments(data, { ...options, parent: this, pack: this.pack });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], options: Data = {}): Promise<Loose[]> {
    return this.#childClass(name).updateDocuments(updates, { ...options, parent: this, pack: this.pack });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], options: Data = {}): Promise<Loose[]> {
    return this.#childClass(name).deleteDocuments(ids, { ...options, parent: this, pack: this.pack });
  }

  #childClass(name: string): typeof Document {
    this.getEmbeddedCollection(name);
    return CONFIG[name].documentClass;
  }

  getFlag(scope: string, key: string): Loose {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string) {
    if (this.getFlag(scope, key) === undefined) return this;
    return this.update({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.#model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.#model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.#model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this.#model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this.#model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this.#model?._onDelete(options, userId);
  }

  /** Each of these three takes (parent, collection, documents, data or ids, options, userId). */
  _onCreateDescendantDocuments(...args: Loose[]): void {
    this._onDescendantsChanged(args[4]);
  }

  _onUpdateDescendantDocuments(...args: Loose[]): void {
    this._onDescendantsChanged(args[4]);
  }

  _onDeleteDescendantDocuments(...args: Loose[]): void {
    this._onDescendantsChanged(args[4]);
  }

  _onDescendantsChanged(options: Data): void {
    if (options.render !== false) this.render();
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = this._sheet ? undefined : sheetClassFor(this);
    if (Sheet) this._sheet = new Sheet({ document: this });
    return this._sheet;
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  deleteDialog(dialogOptions: Data = {}, options: Data = {}): Promise<unknown> {
    return deleteDialog(this, dialogOptions, options);
  }

  _onClickDocumentLink(): unknown {
    return this.sheet?.render({ force: true });
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }
}

lacks(Document.prototype, "Document", [
  "exportToJSON",
  "importFromJSONDialog",
  "toCompendium",
  "toEmbed",
  "toAnchor",
  "sortRelative",
]);
