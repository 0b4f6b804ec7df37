import type { GritActor } from "../documents/actor";
import type { GritItem } from "../documents/item";
import type { Quench } from "../quench/quench";
import type { PartyData } from "../referee/party";
import type { RuleChoices } from "../rules/choices";
import type { Hit } from "../rules/core/damage";
import type { TurnLedger } from "../rules/core/turn-order";
import type { ItemType } from "../rules/items";
import type { Masteries } from "../rules/ruleset";

/** The models are typed by the rules' own data types, and a document is narrowed to one by a guard such as `isCreature`. */
type Model = typeof foundry.abstract.TypeDataModel<Record<never, never>, foundry.abstract.Document.Any>;

/** Tells the Foundry types what this system registers. */
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof GritActor;
    Item: typeof GritItem;
  }

  interface DataModelConfig {
    Actor: { character: Model; npc: Model; siege: Model; structure: Model; party: Model };
    Item: Record<ItemType, Model>;
    ChatMessage: { card: Model; request: Model };
  }

  interface SettingConfig {
    "grit-and-glory.automation": string;
    "grit-and-glory.rules": RuleChoices;
    "grit-and-glory.masteries": Masteries;
    "grit-and-glory.party": PartyData;
    "grit-and-glory.seat": string;
    "grit-and-glory.formatVersion": number;
    "grit-and-glory.welcomed": boolean;
  }

  interface FlagConfig {
    Actor: { "grit-and-glory": { stamp: string } };
    Item: { "grit-and-glory": { stamp: string } };
    ActiveEffect: { "grit-and-glory": { mirror: boolean } };
    ChatMessage: { "grit-and-glory": { welcome: "gm" | "player" } };
    JournalEntryPage: { "grit-and-glory": { key: string } };
    Combat: { "grit-and-glory": { turns: TurnLedger; roundOpenedBy: string } };
  }

  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: unknown) => void;
      "item-piles-ready": () => void;
      quenchReady: (quench: Quench) => void;
      "gritAndGlory.rulesChanged": () => void;
      "gritAndGlory.partyChanged": () => void;
      "gritAndGlory.preAttack": (item: GritItem | null, order: object) => boolean | undefined;
      "gritAndGlory.preDamage": (actor: GritActor, hit: Hit) => boolean | undefined;
      "gritAndGlory.attack": (actor: GritActor, data: object) => void;
      "gritAndGlory.damage": (actor: GritActor, data: object) => void;
      "gritAndGlory.wound": (actor: GritActor, data: object) => void;
      "gritAndGlory.rest": (actor: GritActor, data: object) => void;
      "gritAndGlory.injury": (actor: GritActor, data: object) => void;
    }
  }
}
