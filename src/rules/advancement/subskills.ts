import { byName } from "../by-name";
import { itemKey, type Listed } from "../catalog";
import { proficiencyBonus } from "../creature";
import { itemsOfType } from "../items";
import { t } from "../text";
import { SKILLS, type Skill } from "../vocabulary";
import { type Interview, named, offer, type Question } from "./interview";
import { figured } from "./ledger";
import { untrain } from "./training";

export function openSubskills({ catalog, creature }: Interview): Listed<"subskill">[] {
  const held = new Set(itemsOfType(creature, "subskill").map(itemKey));
  return catalog
    .all("subskill")
    .filter((item) => creature.system.skills[item.system.skill].value > 0 && !held.has(itemKey(item)))
    .sort((a, b) => SKILLS.indexOf(a.system.skill) - SKILLS.indexOf(b.system.skill) || byName(a, b));
}

export function learnSubskills(talk: Interview, question: Pick<Question, "id" | "title" | "count">, except?: Skill) {
  const open = openSubskills(talk).filter(({ system }) => system.skill !== except);
  const options = open.map((item) => offer(item, t(`skill.${item.system.skill}`)));
  // Unasked, they are spread over the skills.
  const prefer = open.filter((item, index) => open[index - 1]?.system.skill !== item.system.skill).map(itemKey);
  return talk
    .askItems<Listed<"subskill">>({ ...question, page: "skills", options, prefer })
    .map((item) => talk.give({ ...item, system: { ...item.system, mastery: "trained", training: 0 } }));
}

function tradeSkill(talk: Interview): boolean {
  const { skills } = talk.creature.system;
  const [traded] = talk.ask({
    id: "trade",
    page: "skills",
    title: t("builder.trade"),
    optional: true,
    options: named(
      SKILLS.filter((key) => skills[key].value === 1),
      "skill",
    ),
  });
  if (traded) untrain(talk, "skill", traded);
  return Boolean(traded);
}

/** Starting Subskills: as many as the proficiency bonus, and one more whenever it rises. */
export function chooseSubskills(talk: Interview): void {
  const had = talk.isFirst
    ? itemsOfType(talk.before, "subskill").length
    : proficiencyBonus(figured(talk.before, talk.rules));
  if (talk.isFirst && tradeSkill(talk)) {
    const [first] = learnSubskills(talk, { id: "trade.first", title: t("builder.traded.first") });
    learnSubskills(talk, { id: "trade.second", title: t("builder.traded.second") }, first?.system.skill);
  }
  const count = proficiencyBonus(figured(talk.creature, talk.rules)) - had;
  learnSubskills(talk, { id: "subskills", title: t("builder.subskills"), count });
}
