import { itemKey } from "../catalog";
import { abilityModifier, type Creature } from "../creature";
import { itemsOfType } from "../items";
import { t } from "../text";
import { classesOf } from "./classes";
import { plainWeapons } from "./equipment";
import { grantsOf } from "./grants";
import { type Interview, offer } from "./interview";
import { knowsWeapon } from "./proficiency";
import { learnSubskills, openSubskills } from "./subskills";
import { chooseTraining, learnable, type TrainingKind, train } from "./training";

/** Read from stored scores, so that only a lasting rise counts. */
function ingenuityLeft(stored: Creature): number {
  const isStudied = classesOf(stored).some(
    ({ system: { casting } }) => casting.progression !== "none" && casting.ability === "int",
  );
  return Math.max(0, abilityModifier(stored, "int") - (isStudied ? 2 : 0) - stored.system.advancement.ingenuity);
}

interface Benefit {
  key: string;
  cost: number;
  isOpen: boolean;
  buy(id: string): unknown;
}

function benefits(talk: Interview): Benefit[] {
  const titled = (key: string, id: string) => ({ id, title: t(`builder.ingenuity.${key}`) });
  const training = (key: TrainingKind, cost: number, from?: string[]): Benefit => {
    const open = learnable(talk, key, from);
    return { key, cost, isOpen: open.length > 0, buy: (id) => chooseTraining(talk, key, open, titled(key, id)) };
  };
  const weapons = (key: string, count: number): Benefit => {
    const open = plainWeapons(talk.catalog, key).filter(({ system }) => !knowsWeapon(talk.creature, system));
    const buy = (id: string) => {
      const options = open.map((item) => offer(item, t(`group.${item.system.group}`)));
      for (const weapon of talk.ask({ ...titled(key, id), page: "skills", options, count, prefer: open.map(itemKey) }))
        train(talk, "weapon", weapon);
    };
    return { key, cost: 1, isOpen: open.length > 0, buy };
  };
  const listed = [...classesOf(talk.creature), ...itemsOfType(talk.creature, "background")]
    .flatMap(grantsOf)
    .filter(({ kind }) => kind === "skill");
  return [
    {
      key: "subskill",
      cost: 1,
      isOpen: talk.active.has("subskills") && openSubskills(talk).length > 0,
      buy: (id) => learnSubskills(talk, titled("subskill", id)),
    },
    training("language", 1),
    training("tool", 1),
    weapons("simple", 3),
    weapons("martial", 2),
    training(
      "skill",
      2,
      listed.some(({ from }) => from.length === 0) ? [] : [...new Set(listed.flatMap(({ from }) => from))],
    ),
    training("toolExpertise", 2),
    training("expertise", 3),
  ];
}

/** Points that are not spent are offered again at the next level. */
export function spendIngenuity(talk: Interview): void {
  const isNew = talk.isFirst || ingenuityLeft(talk.creature) > ingenuityLeft(talk.before);
  for (let turn = 0; ingenuityLeft(talk.creature) > 0; turn++) {
    const left = ingenuityLeft(talk.creature);
    const open = benefits(talk).filter(({ cost, isOpen }) => isOpen && cost <= left);
    const [key] = talk.ask({
      id: `ingenuity.${turn}`,
      page: "skills",
      title: t("builder.ingenuity.title", { left }),
      optional: true,
      prefer: isNew ? ["subskill", "language"] : [],
      options: open.map(({ key, cost }) => ({
        value: key,
        label: t("builder.ingenuity.priced", { benefit: t(`builder.ingenuity.${key}`), cost }),
      })),
    });
    const benefit = open.find((each) => each.key === key);
    if (!benefit) return;
    talk.add("advancement.ingenuity", benefit.cost);
    benefit.buy(`ingenuity.${turn}.${key}`);
  }
}
