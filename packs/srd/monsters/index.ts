import { iconPath } from "../../../src/icons";
import { convertStatBlock } from "../../../src/import/statblock/convert";
import type { ActorSource } from "../../../src/rules/actor-source";
import { foeToken } from "../../../src/rules/opponents/parts";
import { guessBodyPlan } from "../../../src/rules/variants/armor-points/body-plan";
import { CREATURE_TYPES } from "../../../src/rules/vocabulary";
import { actorPack, capitalized } from "../../documents";
import { catalog } from "..";
import { iconOf } from "./icons";
import { STAT_BLOCKS } from "./rows";

const actors = STAT_BLOCKS.map((block): ActorSource => {
  const { actor } = convertStatBlock(block, catalog);
  // Stored, as the guess reads an English name, which a translation or a GM may change.
  actor.system.details.bodyPlan = guessBodyPlan(actor.name, actor.system.details.type.value);
  const icon = iconOf(actor.name);
  const img = icon ? iconPath(icon) : actor.img;
  return { ...actor, img, prototypeToken: { ...actor.prototypeToken, ...foeToken(actor.name, img) } };
});

const byType = CREATURE_TYPES.map((type) => [
  capitalized(type),
  actors.filter(({ system }) => system.details.type.value === type),
]);

export const monsters = actorPack("monsters", "Monsters", Object.fromEntries(byType));
