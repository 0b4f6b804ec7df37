import { type Creature, condition } from "../../creature";
import type { D20Request } from "../../dice/d20";
import type { Play } from "../../engine/play";
import type { RuleModule } from "../../ruleset";
import { explained, isPhrase, type Text, t } from "../../text";

/** Its count is the level at which the points were spent. */
const SPENT_AT = "heroLevel";

function heroPointsOf({ system }: Creature) {
  const max = explained([
    { label: t("part.base"), value: 5 },
    { label: t("workshop.hero.halfLevel"), value: Math.floor(system.details.level / 2) },
  ]);
  return { max, value: Math.max(0, max.total - system.vitality.heroPointsSpent) };
}

function spendPoint(play: Play, hero: Creature): void {
  play.add(hero, "heroPointsSpent", 1, "heroPoint");
  play.log?.say(hero, t("workshop.hero.spent", { left: heroPointsOf(hero).value }), "good");
}

/** Whether the card's button for this roll has been pressed. One roll may be read against several targets. */
function isHeroic(play: Play, hero: Creature, roll: string, hint: Text): boolean {
  const key = `hero ${hero.id} ${roll}`;
  if (hero.kind !== "character" || (heroPointsOf(hero).value < 1 && !play.log?.seenTwists.has(key))) return false;
  return play.twist({ key, actor: hero.id, label: t("workshop.hero.point"), hint, icon: "medal" }, () =>
    spendPoint(play, hero),
  );
}

/** Attack rolls, checks and saves are the rolls that can have a second chance. Nothing adds to a death save. */
function addHeroDie(play: Play, request: D20Request): void {
  const { key, actor, retry, shared, label: rolled } = request;
  if (!play.log || !retry || isPhrase(rolled, "roll.deathSave")) return;
  const hero = play.stage.find(actor);
  if (!hero || !isHeroic(play, hero, key, t("workshop.hero.addsDie"))) return;
  const label = t("workshop.hero.point");
  const value = play.rollTotal({ key: `${key}Hero`, actor, label, count: 1, faces: 6 }, shared);
  request.parts = [...request.parts, { label, value }];
}

/** In a simulation a dying hero always spends one. */
function mendDeathSave(play: Play, hero: Creature): boolean {
  if (play.log) return isHeroic(play, hero, "death", t("workshop.hero.mendsSave"));
  if (hero.kind !== "character" || heroPointsOf(hero).value < 1) return false;
  spendPoint(play, hero);
  return true;
}

function renewWithLevel(play: Play, creature: Creature): void {
  const { details, vitality } = creature.system;
  const noted = condition(creature, SPENT_AT);
  if (noted && noted.count < details.level)
    play.add(creature, "heroPointsSpent", -vitality.heroPointsSpent, "heroPoint");
  if (noted && vitality.heroPointsSpent === 0) play.expire(creature, noted);
  if (!noted && vitality.heroPointsSpent > 0)
    play.addCondition(creature, SPENT_AT, "heroPoint", { count: details.level });
}

export const heroPoints: RuleModule = {
  id: "hero-points",
  default: false,
  on: {
    beforeD20: addHeroDie,
    deathSaveFails: mendDeathSave,
    settle: renewWithLevel,
    gauges: (creature) =>
      creature.kind === "character"
        ? [
            {
              label: t("workshop.hero.points"),
              ...heroPointsOf(creature),
              counter: "heroPointsSpent",
              countsDown: true,
            },
          ]
        : [],
  },
};
