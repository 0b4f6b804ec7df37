import { deepClone, duplicate, equals } from "../../common/objects.ts";
import type { Data, Loose } from "../../common/types.ts";
import { DataField } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { onMessage, requestChange } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { game } from "./state.ts";

function revive({ type }: Data, value: Loose): Loose {
  if (type instanceof DataField) return type.initialize(type.clean(deepClone(value)));
  if (type?.prototype instanceof DataModel) return new type(value ?? {});
  if ([String, Number, Boolean].includes(type) && value !== null && value !== undefined) return type(value);
  return deepClone(value);
}

export class ClientSettings {
  settings = new Map<string, Data>();
  menus = new Map<string, Data>();
  #stored: Data;

  constructor(stored: Data) {
    this.#stored = stored;
    onMessage("setting", ({ key, value, userId }) => this.#receive(key, value, userId));
  }

  register(namespace: string, key: string, config: Data): void {
    if (!namespace || !key) throw new Error("A setting needs both a namespace and a key.");
    const id = `${namespace}.${key}`;
    const scope = ["world", "user"].includes(config.scope) ? config.scope : "client";
    const fallback = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(id, { ...config, id, namespace, key, scope, default: config.default ?? fallback });
  }

  registerMenu(namespace: string, key: string, config: Data): void {
    if (typeof config.type?.prototype?.render !== "function")
      throw new Error("A menu's type must be an application class.");
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  }

  get(namespace: string, key: string): Loose {
    const config = this.#config(namespace, key);
    const stored = this.#read(config);
    return revive(config, stored === undefined ? config.default : stored);
  }

  async set(namespace: string, key: string, given: unknown): Promise<Loose> {
    const config = this.#config(namespace, key);
    let value = given === undefined ? config.default : given;
    if (config.type instanceof DataField) {
      value = config.type.clean(deepClone(value));
      const failure = config.type.validate(value);
      if (failure) throw new Error(`The setting ${config.id} ${failure.message}`);
    }
    value = duplicate(value ?? null);
    if (equals(value, this.#read(config))) return this.get(namespace, key);
    if (config.scope === "client") {
      localStorage.setItem(this.#storageKey(config), JSON.stringify(value));
      config.onChange?.(revive(config, value), {});
      Hooks.callAll("clientSettingChanged", config.id, value, {});
    } else {
      if (!game.ready) throw new Error("A world or user setting cannot be set before the game is ready.");
      const setting = { key: config.id };
      const hook = this.#read(config) === undefined ? "preCreateSetting" : "preUpdateSetting";
      if (Hooks.call(hook, setting, { value: JSON.stringify(value) }, {}, game.userId))
        await requestChange({ kind: "setting", key: this.#storageKey(config), value });
    }
    return this.get(namespace, key);
  }

  #config(namespace: string, key: string): Data {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  /** Client settings are kept by user too, because here one browser plays everybody. */
  #storageKey({ id, scope }: Data): string {
    return scope === "world" ? id : `${id}@${game.userId}`;
  }

  #read(config: Data): unknown {
    if (config.scope !== "client") return this.#stored[this.#storageKey(config)];
    const text = localStorage.getItem(this.#storageKey(config));
    return text === null ? undefined : JSON.parse(text);
  }

  #receive(storageKey: string, value: unknown, userId: string): void {
    const created = !(storageKey in this.#stored);
    this.#stored[storageKey] = value;
    const [key = "", user = null] = storageKey.split("@");
    const config = this.settings.get(key);
    const setting = { key, user, value: config ? revive(config, value) : value };
    try {
      if (!user || user === game.userId) config?.onChange?.(setting.value, {}, userId);
    } catch (error) {
      console.error(error);
    }
    if (created) Hooks.callAll("createSetting", setting, {}, userId);
    else Hooks.callAll("updateSetting", setting, { value: JSON.stringify(value) }, {}, userId);
  }
}
