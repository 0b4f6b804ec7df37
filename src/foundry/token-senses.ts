import { isCreature, viewOf } from "../referee/actors";
import { lightOf } from "../rules/core/senses";

function sensesOf({ actor }: TokenDocument) {
  if (!isCreature(actor)) return { darkvision: 0 };
  return { darkvision: actor.system.attributes.senses.darkvision, light: lightOf(viewOf(actor, [])) };
}

/** Not a field of the class: a document is first prepared before its fields exist. */
const applied = new WeakMap<TokenDocument, string>();

/** Sight and light are derived and never stored, and what a GM set stands wherever it reaches as far. */
class SensingToken extends TokenDocument {
  /** Foundry works out what a token detects from its sight, so the sight is set first. */
  protected override _prepareDetectionModes(): void {
    const senses = sensesOf(this);
    const { darkvision, light } = senses;
    applied.set(this, JSON.stringify(senses));
    if (darkvision > (this.sight.range ?? Infinity)) {
      Object.assign(this.sight, { enabled: true, range: darkvision });
      if (this.sight.visionMode === "basic") Object.assign(this.sight, { visionMode: "darkvision", saturation: -1 });
    }
    if (light && light.dim > Math.max(this.light.dim, this.light.bright))
      Object.assign(this.light, { ...light, bright: Math.max(light.bright, this.light.bright) });
    super._prepareDetectionModes();
  }

  protected override _onRelatedUpdate(...changes: Parameters<TokenDocument["_onRelatedUpdate"]>): void {
    super._onRelatedUpdate(...changes);
    if (applied.get(this) === JSON.stringify(sensesOf(this))) return;
    this.reset();
    if (this.rendered) this.object?.initializeSources();
  }
}

export function registerTokenSenses(): void {
  CONFIG.Token.documentClass = SensingToken as typeof TokenDocument;
  // Foundry's tokens start blind, and a torch is no use to one that is.
  Hooks.on("preCreateActor", (actor, data) => {
    const isSet = foundry.utils.hasProperty(foundry.utils.expandObject(data), "prototypeToken.sight.enabled");
    if (actor.type === "character" && !isSet) actor.updateSource({ prototypeToken: { sight: { enabled: true } } });
  });
}
