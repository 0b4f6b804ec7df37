import { modeNamed } from "../../foundry/visibility";
import { rehearse, start } from "../../referee/requests";
import { type CreatureActor, snapshotStage } from "../../referee/snapshot";
import { type AttackOrder, COVERS, declareAttack, modifiersAgainst } from "../../rules/core/attack";
import { requireAbleToAct } from "../../rules/core/conditions";
import { type WeaponUse, weaponOf, wield } from "../../rules/core/weapon";
import type { Creature } from "../../rules/creature";
import { formatFormula, parseFormula } from "../../rules/dice/formula";
import { parseInput } from "../../rules/engine/action";
import { findProperty, type WeaponData } from "../../rules/items";
import { Refusal, sumOf } from "../../rules/text";
import { activeRules } from "../../settings";
import { word } from "../../words";
import { type Entries, field, options as listed } from "../form";
import { type Target, targeted, uuidsOf } from "../targets";
import { Prompt } from "./prompt";
import {
  describeRoll,
  modeField,
  modeFrom,
  type RollOptions,
  readSituation,
  situationFields,
  situationFrom,
} from "./situation";

export type AttackOptions = RollOptions &
  Partial<Omit<AttackOrder, "actor" | "item" | "targets" | "situation">> & { targets?: Target[] };

export function describeDamage({ damage, nonlethal }: WeaponUse): string {
  const terms = (nonlethal?.damage ?? damage).map(({ type, formula, bonuses }) => {
    return `${formatFormula({ ...formula, flat: formula.flat + sumOf(bonuses) })} ${word(`damageType.${type}`)}`;
  });
  return terms.join(" + ") || word("sheet.noDamage");
}

function weaponFields(weapon: WeaponData, order: AttackOrder) {
  const switches = [
    findProperty(weapon, "versatile") && "twoHanded",
    findProperty(weapon, "thrown") && !weapon.ranged && "thrown",
    !weapon.ranged && "nonlethal",
    activeRules().tuning.criticalTableNeedsDominance && "dominance",
  ].filter((name) => typeof name === "string") as ("twoHanded" | "thrown" | "nonlethal" | "dominance")[];
  const { types } = weapon.damage;
  const near = order.near === undefined ? "usual" : order.near ? "near" : "far";
  return [
    ...(types.length > 1
      ? [field("select", "damageType", "damageType", order.damageType, { options: listed(types, "damageType") })]
      : []),
    field("select", "cover", "cover", order.cover, { options: listed(COVERS, "cover") }),
    field("select", "distance", "distance", near, { options: listed(["usual", "near", "far"], "distance") }),
    field("text", "extraDamage", "extraDamage", order.extraDamage, { placeholder: "2d6" }),
    ...switches.map((name) => field("check", name, name, order[name])),
  ];
}

function readOrder(given: AttackOrder, entries: Entries): AttackOrder {
  parseFormula(entries.text("extraDamage"));
  return parseInput(declareAttack.schema, {
    ...given,
    ...Object.fromEntries(["twoHanded", "thrown", "nonlethal", "dominance"].map((name) => [name, entries.has(name)])),
    damageType: entries.text("damageType") || undefined,
    cover: entries.text("cover"),
    near: { near: true, far: false }[entries.text("distance")],
    extraDamage: entries.text("extraDamage"),
    situation: readSituation(entries),
  });
}

function previewAttack(attacker: Creature, targets: Creature[], order: AttackOrder): string[] {
  const weapon = wield(attacker, weaponOf(attacker, order.item), order);
  const rolls = targets.flatMap((target) => {
    const { parts, edges } = modifiersAgainst(attacker, weapon, target, order.near ?? weapon.melee, activeRules());
    const [roll, ...sources] = describeRoll({ parts: [...weapon.toHit, ...parts], edges }, order.situation);
    return [`${target.name}: ${roll}`, ...sources];
  });
  return [...rolls, word("sheet.damageLine", { damage: describeDamage(weapon) })];
}

export async function attackWith(actor: CreatureActor, item: Item.Implementation, options: AttackOptions) {
  const targets = options.targets ? uuidsOf(options.targets) : targeted();
  const given = parseInput(declareAttack.schema, {
    ...options,
    actor: actor.uuid,
    item: item.id,
    targets,
    situation: situationFrom(options),
  });
  const stage = snapshotStage();
  const [attacker, ...defenders] = [actor.uuid, ...targets].map((id) => stage.find(id));
  if (!attacker || defenders.includes(undefined)) throw new Refusal("missingCreature");
  if (targets.length === 0) throw new Refusal("noTarget");
  const weapon = weaponOf(attacker, given.item);
  requireAbleToAct(attacker);

  const answer = options.skipDialog
    ? { order: given, mode: modeFrom(options) }
    : await Prompt.ask({
        title: `${attacker.name}: ${weapon.name}`,
        submit: word("action.attack"),
        sections: [
          { fields: weaponFields(weapon.system, given) },
          { fields: [...situationFields(given.situation, "attack"), modeField(modeFrom(options))] },
        ],
        preview: (entries) => previewAttack(attacker, defenders as Creature[], readOrder(given, entries)),
        async read(entries) {
          const order = readOrder(given, entries);
          await rehearse(declareAttack, order);
          return { order, mode: modeNamed(entries.text("mode")) };
        },
      });
  if (!answer || !Hooks.call("gritAndGlory.preAttack", item, answer.order)) return null;
  return start(declareAttack, answer.order, { mode: answer.mode });
}
