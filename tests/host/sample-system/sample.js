/** The smallest system that exercises the practice table. What it sees happen goes into `globalThis.seen`. */
const { ArrayField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
const whole = (initial) => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
globalThis.seen = { startUp: [], turns: [], settings: [] };

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const id = new StringField({ required: true, initial: () => foundry.utils.randomID() });
    return {
      hp: new SchemaField({ value: whole(10), max: whole(10) }),
      size: new StringField({ required: true, choices: ["small", "large"], initial: "small" }),
      scars: new ArrayField(new SchemaField({ id, depth: whole(1) })),
      skills: new TypedObjectField(whole(0)),
      notes: new HTMLField(),
    };
  }

  prepareDerivedData() {
    this.half = this.hp.max / 2;
    if (!game.ready && !seen.startUp.includes("prepared")) seen.startUp.push("prepared");
  }
}

class Gear extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { quantity: whole(1) };
  }
}

class SampleCombat extends Combat {
  async _onStartTurn({ name }, { skipped }) {
    seen.turns.push(`start ${name}${skipped ? " (skipped)" : ""}`);
  }
  async _onEndTurn({ name }, { skipped }) {
    seen.turns.push(`end ${name}${skipped ? " (skipped)" : ""}`);
  }
  async _onStartRound({ round }) {
    seen.turns.push(`start round ${round}`);
  }
  async _onEndRound({ round }) {
    seen.turns.push(`end round ${round}`);
  }
}

const { api, sheets } = foundry.applications;

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["sample-sheet"],
    form: { submitOnChange: true },
    actions: { heal: HeroSheet.#heal },
  };
  static PARTS = { body: { template: "systems/sample/sheet.hbs", scrollable: ["ol"] } };
  static TABS = { main: { tabs: [{ id: "gear" }, { id: "care" }], initial: "gear" } };

  static #heal() {
    return this.actor.modifyTokenAttribute("hp", 1, true);
  }
}

for (const hook of ["init", "i18nInit", "setup", "ready"]) Hooks.once(hook, () => seen.startUp.push(hook));

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.gear = Gear;
  CONFIG.Combat.documentClass = SampleCombat;
  CONFIG.Combat.initiative.formula = "1d20";
  CONFIG.queries["sample.double"] = ({ value }) => value * 2;
  foundry.documents.collections.Actors.registerSheet("sample", HeroSheet, { makeDefault: true });
  const onChange = (value) => seen.settings.push(value);
  game.settings.register("sample", "grim", {
    name: "Grim",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    onChange,
  });
});
