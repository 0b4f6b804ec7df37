import { type EffectText, NO_CURE, parseEffect, UNSUFFERED } from "../../content/injury-rules";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { Sum } from "../../engine/record";
import { FORMAT_VERSION } from "../../format";
import type { Cure } from "../../items";
import { takeInjury } from "../../modules/injuries/course";
import { t } from "../../text";
import type { BodyRegion, DamageType } from "../../vocabulary";

/** `text` is a key under "injuryText". Its name is under "injuryName", by its own key. */
type Lingering = readonly [text: string, BodyRegion, Partial<Cure>, ...EffectText[]];

const REGROWN = { magic: 7 };
const RESTED = { magic: 1, restDays: 10 };
const MAIMED: Lingering = ["lose-an-arm-or-a-hand", "arms", REGROWN, "oneHand"];
const LAMED: Lingering = ["lose-a-foot-or-leg", "legs", REGROWN, "lame"];
const SCARRED: Lingering = ["harmless-scar", "head", { magic: 6 }];

/** The injuries that Hit Locations and the Workshop share. Some heal more easily than their namesakes in the standard tables. */
const LINGERING_INJURIES = {
  "lose-an-eye": ["lose-an-eye", "head", REGROWN, "poorSight"],
  "lose-an-arm-or-a-hand": MAIMED,
  "lose-an-arm": MAIMED,
  "lose-a-hand": MAIMED,
  "lose-a-limb": ["lose-a-limb", "arms", REGROWN],
  "lose-a-foot-or-leg": LAMED,
  "lose-a-leg": LAMED,
  "lose-a-foot": LAMED,
  "lose-an-ear": SCARRED,
  "lose-a-nose": SCARRED,
  limp: ["limp", "legs", { magic: 1 }, "limp"],
  "internal-injury": ["lingering-internal-injury", "torso", RESTED, "pain(15)"],
  "broken-ribs": ["lingering-broken-ribs", "torso", RESTED, "pain(10)"],
  "horrible-scar": ["lingering-horrible-scar", "head", { magic: 6 }, "disfigured"],
  "festering-wound": ["festering-wound", "torso", { magic: 1, successes: 10 }, "festers"],
  "minor-scar": SCARRED,
} as const satisfies Record<string, Lingering>;
export type LingeringKey = keyof typeof LINGERING_INJURIES;

/** A rule that calls this `brings` the module `injuryEffects`, which makes the injury act and heal. */
export function inflictInjury(
  play: Play,
  creature: Creature,
  key: LingeringKey,
  { type, region, location, roll }: { type: DamageType; region?: BodyRegion; location?: string; roll?: Sum },
): void {
  const [text, usual, ways, ...effects]: Lingering = LINGERING_INJURIES[key];
  const system = {
    formatVersion: FORMAT_VERSION,
    key: location ? `${key}-${location}` : key,
    type,
    region: region ?? usual,
    effects: effects.map(parseEffect),
    cure: { ...NO_CURE, ...ways },
    twice: "",
    worsensAfter: 0,
    worsensInto: "",
    rollsOn: "",
    ...UNSUFFERED,
  };
  const side = /^(left|right)/.exec(location ?? "")?.[1];
  const plain = t(`injuryName.${key}`);
  const name = side ? t(`injurySide.${side}`, { name: plain }) : plain;
  takeInjury(play, creature, { name, text: t(`injuryText.${text}`) }, system, roll);
}
