import { itemKey, keyOf } from "../../rules/catalog";
import { itemsOfType } from "../../rules/items";
import { blankUsable, type Limit } from "../../rules/powers/data";
import { t } from "../../rules/text";
import { lookUp } from "../field";
import { note } from "../report";
import { boon, type Job, newFeature } from "./job";
import { usedOf } from "./limit";

const MONSTERS: Record<string, Limit["per"]> = { legact: "turn", legres: "day" };

/** Each counter on the actor becomes the uses of a feature. Returns the features' ids by the counters' names. */
export function addResources(job: Job): Record<string, string> {
  const ids: Record<string, string> = {};
  for (const [key, counter] of job.data.at("resources").entries) {
    const max = counter.at("max").whole();
    if (!max) continue;
    const monsters = lookUp(MONSTERS, key);
    const name = counter.at("label").text || job.say(t(`import.resource.${monsters ? key : "other"}`));
    const namesake = itemsOfType(job.creature, "feature").find((item) =>
      [itemKey(item), keyOf(item.name.replace(/\(.*/, ""))].includes(keyOf(name)),
    );
    const feature = namesake ?? newFeature(job, name, {});
    if (!namesake) job.creature.items.push(feature);
    const per = monsters ?? (counter.at("sr").yes ? "short" : counter.at("lr").yes ? "long" : "none");
    if (feature.system.limit.max === "") feature.system.limit = { ...blankUsable().limit, max: String(max), per };
    feature.system.used = usedOf(counter, max);
    if (key === "legres" && feature.system.boons.length === 0) feature.system.boons.push(boon("legendaryResistance"));
    ids[key] = feature._id;
    job.report.add("converted", name, note("resource", { count: max }));
  }
  return ids;
}
