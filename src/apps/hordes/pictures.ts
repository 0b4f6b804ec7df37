import { ICONS, iconPath } from "../../icons";
import type { Listed } from "../../rules/catalog";
import { KEYS } from "../../rules/hordes/features";

const PICTURES = [
  [KEYS.multiattack, ICONS.aftermath],
  [KEYS.assault, ICONS.action],
  [KEYS.volley, ICONS.ammunition],
  [KEYS.stampede, ICONS.prone],
  [KEYS.swarming, ICONS.damage],
  [KEYS.attack, ICONS.readyToStrike],
  [KEYS.charge, ICONS.panicked],
] as const;

/** The rules know no pictures, so what a template adds gets its own here. */
export function withPicture(item: Listed): Listed {
  const [, icon] = PICTURES.find(([start]) => item.system.key.startsWith(start)) ?? [];
  return icon ? { ...item, img: iconPath(icon) } : item;
}
