/** Everything that a system can reach by a global name. */
import Handlebars from "handlebars";
import * as objects from "../common/objects.ts";
import type { Data } from "../common/types.ts";
import { ActorSheetV2 } from "./apps/actor-sheet.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { CombatTracker } from "./apps/combat-tracker.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DocumentSheetV2, ItemSheetV2 } from "./apps/document-sheet.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { DocumentSheetConfig } from "./apps/sheet-registry.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { TextEditor } from "./apps/text-editor.ts";
import { Tour, ToursCollection } from "./apps/tour.ts";
import { DOCUMENT_CLASSES } from "./config.ts";
import { debounce, Semaphore } from "./core/async.ts";
import { canvas, Token } from "./core/canvas.ts";
import { Collection } from "./core/collection.ts";
import { CONST } from "./core/constants.ts";
import { Hooks } from "./core/hooks.ts";
import { cleanHTML, escapeHTML } from "./core/html.ts";
import { Localization } from "./core/i18n.ts";
import { MODIFIER_KEYS } from "./core/keyboard.ts";
import { CONFIG, game, isV14, ui } from "./core/state.ts";
import { namespace } from "./core/unimplemented.ts";
import * as containerFields from "./data/container-fields.ts";
import { EmbeddedCollectionField, ForeignDocumentField, TypeDataField } from "./data/document-fields.ts";
import { DataField } from "./data/field.ts";
import {
  DataModel,
  DataModelValidationError,
  EmbeddedDataField,
  localizeDataModel,
  TypeDataModel,
} from "./data/model.ts";
import { _del, ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import * as valueFields from "./data/value-fields.ts";
import { Roll } from "./dice/roll.ts";
import { RollTerm, TERM_CLASSES } from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { Actors, Items, Scenes, Users } from "./documents/world-collections.ts";
import { ChatLog } from "./screen/chat-log.ts";

function saveDataToFile(data: string, type: string, download: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

/** Turns a tree of plain objects into namespaces that throw on what they lack. */
function strict(path: string, tree: Data): Data {
  const members = Object.entries(tree).map(([key, member]) => [
    key,
    objects.isPlainObject(member) ? strict(`${path}.${key}`, member) : member,
  ]);
  return namespace(path, Object.fromEntries(members));
}

/** A member of the other generation reads as undefined, so that feature tests work. */
const only14 = <T>(member: T) => (isV14 ? member : undefined);

function isNewerVersion(candidate: string | number, other: string | number): boolean {
  return String(candidate).localeCompare(String(other), "en", { numeric: true }) > 0;
}

function objectsEqual(a: unknown, b: unknown): boolean {
  if (isV14) console.warn("foundry.utils.objectsEqual is deprecated since generation 14: use equals.");
  return objects.equals(a, b);
}

export function exposeGlobals(): void {
  const { applyChanges, changesBetween, isValidId, equals, isPlainObject, ...shared } = objects;
  const utils = {
    ...shared,
    Collection,
    Semaphore,
    cleanHTML,
    debounce,
    escapeHTML,
    fromUuid,
    fromUuidSync,
    isNewerVersion,
    objectsEqual,
    saveDataToFile,
  };
  const fields = {
    ...valueFields,
    ...containerFields,
    DataField,
    EmbeddedCollectionField,
    EmbeddedDataField,
    ForeignDocumentField,
    TypeDataField,
  };
  const editor = { ...TextEditor, implementation: { ...TextEditor, implementation: undefined } };
  const foundry = strict("foundry", {
    CONST,
    abstract: { DataModel, Document, TypeDataModel },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { ChatLog, CombatTracker } },
      ux: { FormDataExtended, TextEditor: editor },
    },
    canvas: { placeables: { Token } },
    data: {
      fields,
      validation: { DataModelValidationError },
      validators: { isValidId },
      operators: only14({ ForcedDeletion, ForcedReplacement }),
      ActiveEffectTypeDataModel: only14(ActiveEffectTypeDataModel),
    },
    dice: { Roll, terms: { ...TERM_CLASSES, RollTerm } },
    documents: { ...DOCUMENT_CLASSES, collections: { Actors, CompendiumCollection, Items, Scenes, Users } },
    helpers: {
      Hooks,
      Localization: Object.assign(Localization, { localizeDataModel }),
      interaction: { KeyboardManager: { MODIFIER_KEYS } },
    },
    nue: { Tour, ToursCollection },
    utils: { ...utils, equals: only14(equals), isPlainObject: only14(isPlainObject) },
  });

  const getDocumentClass = (name: string) => CONFIG[name]?.documentClass;
  const globals = {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Handlebars,
    Collection,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  };
  Object.assign(globalThis, globals, DOCUMENT_CLASSES);
  if (isV14)
    Object.assign(globalThis, {
      _del,
      _replace: ForcedReplacement.create,
      _loc: (key: string, data?: Data) => (data ? game.i18n.format(key, data) : game.i18n.localize(key)),
    });
}
