import { DAY } from "../../core/clock";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { itemsOfType } from "../../items";
import { canDegrade, degrade } from "../../modules/degradation/levels";
import { t } from "../../text";
import type { Ability } from "../../vocabulary";
import { LIFESTYLES, type Lifestyle } from "../settlement";
import { type Trial, undergo } from "../trial";
import { busyUntil, occupy } from "../undertake";

/** The highest face of a d20 that brings a misfortune, by how the community lives. */
const RISK_RANGE: Partial<Record<Lifestyle, number>> = { wretched: 8, squalid: 3, poor: 2, modest: 1 };
/** The early draft's 15% and 10%, by how the character lives. */
const POVERTY_RANGE: Partial<Record<Lifestyle, number>> = { wretched: 3, squalid: 2 };
/** The old-school book's losses, in percent. Only the first and the last are its own. */
const LOSSES: Record<Lifestyle, number> = {
  wretched: 40,
  squalid: 30,
  poor: 20,
  modest: 10,
  comfortable: 5,
  wealthy: 2,
  aristocratic: 1,
};

const misfortune = (id: string, ability: Ability, days: string): Trial => ({
  id,
  ways: [{ ability }],
  dc: 15,
  table: [
    { from: -1, say: `misfortune.${id}`, tone: "bad", days },
    { from: 0, say: "misfortune.escaped", tone: "good" },
  ],
});

const MISFORTUNES = [
  misfortune("injured", "dex", "1d10"),
  misfortune("exploited", "int", "2d4"),
  misfortune("indentured", "wis", "1d6"),
  misfortune("beaten", "str", "1d6"),
  misfortune("sick", "con", "1d8"),
  misfortune("prison", "cha", "1d10"),
];

const roll = (play: Play, { id }: Creature, key: string, faces: number) =>
  play.rollTotal({ key, actor: id, label: t("rule.lifestyle-risks.name"), count: 1, faces });

export function riskRange({ active }: Play["rules"], lifestyle: Lifestyle, community: Lifestyle): number {
  if (!active.has("lifestyle-risks") || LIFESTYLES.indexOf(lifestyle) > LIFESTYLES.indexOf("modest")) return 0;
  return (active.has("poverty") ? POVERTY_RANGE[lifestyle] : undefined) ?? RISK_RANGE[community] ?? 0;
}

/** The days that it costs come after any that are already spoken for. */
function riskMisfortune(play: Play, creature: Creature, range: number): void {
  if (range === 0 || roll(play, creature, "risk", 20) > range) return;
  const trial = MISFORTUNES[roll(play, creature, "misfortune", MISFORTUNES.length) - 1] as Trial;
  const { days } = undergo(play, creature, trial, { press: false });
  if (days > 0) occupy(play, creature, Math.max(play.stage.now, busyUntil(creature)) + days * DAY);
}

function riskLoss(play: Play, creature: Creature, lifestyle: Lifestyle): void {
  if (!["lifestyle", "weapon-degradation"].every((rule) => play.rules.active.has(rule))) return;
  const weapons = itemsOfType(creature, "weapon").filter(canDegrade);
  if (weapons.length === 0 || roll(play, creature, "loss", 100) > LOSSES[lifestyle]) return;
  const weapon = weapons[weapons.length > 1 ? roll(play, creature, "lost", weapons.length) - 1 : 0];
  if (weapon) degrade(play, creature, weapon);
}

export function runWeeklyRisks(play: Play, creature: Creature, lifestyle: Lifestyle, community: Lifestyle): void {
  riskMisfortune(play, creature, riskRange(play.rules, lifestyle, community));
  riskLoss(play, creature, lifestyle);
}
