/** An attack's paragraph, as figures. */
import { DAMAGE, type Damage, damageIn, ROLL, sentencesOf } from "../wording";
import { doesAnything, type Outcome, outcomeIn } from "./outcome";

export interface Attack {
  toHit: number;
  isSpell: boolean;
  /** Feet, where it is made in melee. */
  reach?: number;
  range?: { normal: number; long: number };
  /** The first is the weapon's own. */
  damage: Damage[];
  /** In place of the first: in two hands, when thrown, and at half hit points. */
  versatile?: Damage;
  atRange?: Damage;
  bloodied?: Damage;
  /** More, for a hit with advantage. */
  withAdvantage?: Damage;
  rider?: Outcome;
  left: string[];
}

const HEAD =
  /^(?:(melee|ranged)(?: or (melee|ranged))? ?)?(weapon |spell )?(?:attack)?(?: roll| weapon)?[:,.]? ?([+-] ?\d\d?)(?!\d)( to hit)?/;
/** A sentence of description before the figures, or their label twice. */
const LEAD = /^(?:([^.:]{1,200})\.|(?:melee|ranged) weapon attack:) (?=(?:melee|ranged)[a-z ]{1,30}: ?[+-] ?\d)/;
const FIRST = new RegExp(`^(?:${DAMAGE}|${ROLL} damage|\\d+ \\(\\d+d[\\d +-]+\\)$)`);
const MORE = new RegExp(`^,? (?:plus|and|\\+) (?:an (?:extra|additional) )?(${DAMAGE})(?=$|,| and | plus )`);
const WITH_ADVANTAGE = new RegExp(`^,? plus (${DAMAGE}) if the attack roll had advantage`);
const otherwise = (proviso: string) => new RegExp(`^(?: in melee)?(?:,? or|,|—or) (${DAMAGE}),? (?:${proviso})`);
const ALTERNATIVES = {
  versatile: otherwise(
    "(?:if|when) (?:used|wielded) (?:with|in) (?:two|both) hands(?: to make a melee attack| in melee)?",
  ),
  atRange: otherwise("at range"),
  bloodied: otherwise("if the \\w+ (?:has half (?:of )?its hit points or fewer|is bloodied)"),
  withAdvantage: WITH_ADVANTAGE,
};
const UNKNOWN = new RegExp(`^(?:,? or|,|,? plus|—or) ${DAMAGE} [^,]*`);

/** Takes damage off the front of the words after "Hit:", and returns what follows it. */
function readDamage(attack: Attack, hit: string): string {
  let rest = hit;
  function take(pattern: RegExp): Damage | undefined {
    const found = pattern.exec(rest);
    const damage = found ? damageIn(found[1] ?? found[0]) : undefined;
    if (found && damage) rest = rest.slice(found[0].length);
    return damage;
  }
  const first = take(FIRST);
  if (first) attack.damage.push(first);
  for (let before = ""; first && before !== rest; ) {
    before = rest;
    for (const key of Object.keys(ALTERNATIVES) as (keyof typeof ALTERNATIVES)[])
      attack[key] ??= take(ALTERNATIVES[key]);
    const more = take(MORE);
    if (more) attack.damage.push(more);
    const unknown = before === rest && UNKNOWN.exec(rest)?.[0];
    if (unknown && take(UNKNOWN)) attack.left.push(unknown.replace(/^\W+/, ""));
  }
  return rest.replace(/^[,;]? ?(?:and )?/, "");
}

export function attackIn(text: string): Attack | undefined {
  const whole = sentencesOf(text).join(". ");
  const [skipped = "", lead] = LEAD.exec(whole) ?? [];
  const words = whole.slice(skipped.length);
  const [head, way, otherWay, kind, bonus = "", toHit] = HEAD.exec(words) ?? [];
  if (!head || !(way || toHit)) return undefined;
  const after = words.slice(head.length);
  const mark = /\bhit:|[.,] (?:on a )?hit,? (?=\d)/.exec(after) ?? new RegExp(`(?=${DAMAGE})`).exec(after);
  const aim = after.slice(0, mark?.index);
  const [, reach] = /reach:? (\d{1,3})/.exec(aim) ?? [];
  const [, normal, long = 0] = /ranged?:? \(?(\d{1,4})(?: ?feet\.?)?(?: ?\/ ?(\d{1,4}))?/.exec(aim) ?? [];
  const ways = [way, otherWay];
  const isRanged = ways.includes("ranged") || normal !== undefined;
  const attack: Attack = {
    toHit: Number(bonus.replace(" ", "")),
    isSpell: kind === "spell ",
    reach: ways.includes("melee") || !isRanged ? Number(reach ?? 5) : undefined,
    range: isRanged ? { normal: Number(normal ?? reach ?? 0), long: Number(long) } : undefined,
    damage: [],
    left: /\([^()]{1,100}\)|\b(?:prone|grappled|willing|smaller)\b/.test(aim) ? [aim.replace(/^\W+|\W+$/g, "")] : [],
  };
  if (lead) attack.left.unshift(lead);
  const [hit = "", ...later] = mark
    ? after
        .slice(mark.index + mark[0].length)
        .trim()
        .split(". ")
    : [];
  const sentences = [readDamage(attack, hit), ...later].filter(Boolean);
  if (sentences.length === 0) return attack;
  const rider = outcomeIn(sentences);
  if (doesAnything(rider.power)) attack.rider = rider;
  attack.left.push(...(attack.rider ? rider.left : sentences));
  return attack;
}
