import { ICONS, iconPath } from "../icons";
import { CONDITION_KEYS, DERIVED_STATUSES, type StatusKey } from "../rules/content/conditions";

export function registerStatuses(): void {
  const status = (id: StatusKey, hud: boolean) => ({ id, name: `GG.status.${id}`, img: iconPath(ICONS[id]), hud });
  CONFIG.statusEffects = [
    ...CONDITION_KEYS.map((id) => status(id, true)),
    ...DERIVED_STATUSES.map((id) => status(id, id === "stable")),
  ];
  CONFIG.specialStatusEffects.BLIND = "blinded";
}
