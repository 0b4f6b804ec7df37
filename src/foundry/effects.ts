/** `CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS`, which 13 and its types lack. */
const ALWAYS = 2;

/** What an effect with no duration needs for its icon to show on a token. In 13, having a status is enough. */
export function iconShown(): { showIcon?: number } {
  return game.release.generation >= 14 ? { showIcon: ALWAYS } : {};
}
