import type { ItemType } from "../rules/items";
import { ClassModel, OriginModel } from "./advancement";
import { EquipmentModel } from "./inventory";
import { AmmunitionModel, ArmorModel, InjuryModel, KitModel, SubskillModel, WeaponModel } from "./items";
import { ContactModel } from "./persona";
import { FeatureModel, SpellModel } from "./powers";
import { ArtilleryModel } from "./siege";
import { BusinessModel, HirelingModel } from "./world/business";
import { FactionModel } from "./world/faction";
import { HouseholdModel } from "./world/household";
import { JourneyModel } from "./world/journey";
import { MountModel } from "./world/mount";
import { SettlementModel } from "./world/settlement";

export const ITEM_MODELS = {
  weapon: WeaponModel,
  armor: ArmorModel,
  ammunition: AmmunitionModel,
  kit: KitModel,
  subskill: SubskillModel,
  injury: InjuryModel,
  equipment: EquipmentModel,
  spell: SpellModel,
  feature: FeatureModel,
  class: ClassModel,
  subclass: OriginModel,
  race: OriginModel,
  background: OriginModel,
  contact: ContactModel,
  household: HouseholdModel,
  faction: FactionModel,
  artillery: ArtilleryModel,
  mount: MountModel,
  settlement: SettlementModel,
  journey: JourneyModel,
  business: BusinessModel,
  hireling: HirelingModel,
} satisfies Record<ItemType, unknown>;
