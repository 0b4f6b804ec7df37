import { readGround } from "../../foundry/ground";
import type { Mode } from "../../foundry/visibility";
import { snapshotStage } from "../../referee/snapshot";
import { setUpAttack } from "../../rules/core/attack-setup";
import { COVERS } from "../../rules/core/cover";
import type { Creature } from "../../rules/creature";
import { MAX_AMOUNT, MAX_TARGETS, parseInput } from "../../rules/engine/action";
import { findAll } from "../../rules/engine/find";
import type { Stage } from "../../rules/engine/play";
import type { UsableItem } from "../../rules/items";
import { SLOT_KEYS } from "../../rules/powers/data";
import { anchorOf } from "../../rules/powers/lasting";
import {
  canBeRitual,
  heedsCover,
  type PowerOrder,
  type PowerPlan,
  sketchPower,
  slotsFor,
  takesSlot,
} from "../../rules/powers/plan";
import { slotName } from "../../rules/powers/slots";
import { powerAttacks, usePower } from "../../rules/powers/use";
import { effectOf, variantsOf } from "../../rules/powers/working";
import { unlessRefused } from "../../rules/text";
import { word } from "../../words";
import { bystanders } from "../bystanders";
import { foesOf } from "../dialogs/attack-fields";
import type { Section } from "../dialogs/prompt";
import { modeField, readSituation, situationSections } from "../dialogs/situation";
import { type Entries, type Field, field, type Option, options, optionsByName } from "../form";
import { viewsOf } from "../rule-views";
import { playerCharacters } from "../targets";
import { isHarmful } from "./intent";

const AGAIN = "again";

function variantLabel(variant: string): string {
  const group = ["status", "damageType", "ability"].find((name) => game.i18n.has(`GG.${name}.${variant}`));
  return group ? word(`${group}.${variant}`) : variant;
}

/** The ways to pay for it: a repeat of what is running, each slot, and a ritual. */
export function waysToUse(user: Creature, item: UsableItem): Option[] {
  const isRunning = effectOf(item.system.power, "repeats") !== undefined && anchorOf(user, item._id);
  const isReady = item.type !== "spell" || item.system.preparation !== "unprepared";
  const slots = (isReady ? slotsFor(user, item) : []).map((pool) => ({
    value: pool.key,
    label: word("power.slotLeft", { slot: slotName(pool), left: pool.left }),
  }));
  const plain = takesSlot(item) ? slots : [{ value: "", label: word("power.afresh") }];
  return [
    ...(isRunning ? [{ value: AGAIN, label: word("power.useAgain") }] : []),
    ...plain,
    ...(canBeRitual(user, item) ? [{ value: "ritual", label: word("power.asRitual") }] : []),
  ];
}

export function wayTaken(way: unknown): Pick<PowerOrder, "again" | "slot"> {
  return { again: way === AGAIN, slot: [...SLOT_KEYS, "ritual" as const].find((key) => key === way) };
}

function targetFields(stage: Stage, plan: PowerPlan, order: PowerOrder, offered: string[]): Field[] {
  const { item, shots, delivery, targets } = plan;
  const { target } = item.system.power;
  if (target === "none" || (target === "self" && !("strikes" in delivery.effects))) return [];
  const foes = isHarmful(item.system) ? bystanders(stage, []).filter(({ kind }) => kind !== plan.user.kind) : [];
  const candidates = bystanders(stage, [
    ...offered,
    ...foes.map(({ id }) => id),
    order.actor,
    ...(plan.user.kind === "character" ? playerCharacters() : []),
  ]);
  const shares = shots > 1 && targets.length > 1 ? candidates.filter(({ id }) => targets.includes(id)) : [];
  return [
    field("chips", "targets", "targets", targets, { options: optionsByName(candidates) }),
    ...shares.map(({ id, name }) => ({
      ...field("number", `shots ${id}`, "amount", "", { placeholder: word("power.theRest") }),
      label: word("power.shotsAt", { name }),
    })),
  ];
}

export function powerSections(stage: Stage, order: PowerOrder, offered: string[], mode: Mode): Section[] {
  const plan = sketchPower(stage, order);
  const { user, item } = plan;
  const { power } = item.system;
  const ways = waysToUse(user, item);
  const variants = variantsOf(power);
  const types = power.amounts.find((amount) => amount.types.length > 1)?.types ?? [];
  const attacks = power.attack !== "none" || "strikes" in plan.delivery.effects;
  const hasCover = attacks || heedsCover(plan);
  const mayBeExposed = hasCover && order.cover !== "none" && plan.targets.length > 1;
  const foes = power.attack === "ranged" ? foesOf(stage, user, order.threats) : [];
  const [first] = powerAttacks(plan, order);
  const switches = first && unlessRefused(() => setUpAttack(stage, first))?.aimings[0]?.modifiers.switches;
  const fields = [
    ways.some(({ value }) => value) &&
      field("select", "way", "castWith", order.again ? AGAIN : (order.slot ?? plan.slot?.key), { options: ways }),
    variants.length > 0 &&
      field("select", "variant", "variant", order.variant, {
        options: variants.map((value) => ({ value, label: variantLabel(value) })),
      }),
    types.length > 0 &&
      field("select", "damageType", "damageType", order.damageType, { options: options(types, "damageType") }),
    "variableCost" in plan.delivery.effects &&
      field("number", "spent", "usesToSpend", order.spent ?? 1, { autofocus: true }),
    hasCover &&
      field("select", "cover", "cover", order.ground[0]?.cover ?? order.cover, { options: options(COVERS, "cover") }),
    ...(attacks || plan.shots > 0 ? viewsOf("attackFields") : []).flatMap((fields) =>
      fields(stage, plan.targets, order),
    ),
    ...targetFields(stage, plan, order, offered),
    mayBeExposed &&
      field("chips", "exposed", "exposed", [], {
        options: optionsByName(findAll(stage, plan.targets)),
      }),
    foes.length > 0 && field("chips", "threats", "threats", order.threats, { options: foes }),
    !attacks && modeField(mode),
  ];
  return [
    { fields: fields.filter((entry) => entry !== false) },
    ...(attacks ? situationSections(order.situation, "attack", { mode, switches }) : []),
  ];
}

/** A map shows cover from the user, which says nothing of an area that is centered elsewhere. */
export function groundFor({ system: { power } }: UsableItem, actor: string, targets: readonly string[]) {
  return power.target === "area" && power.range > 0 ? {} : readGround(actor, targets);
}

function readCover(given: PowerOrder, item: UsableItem, chosen: string[], entries: Entries) {
  const { ground = [] } = groundFor(item, given.actor, chosen);
  const cover = entries.text("cover") || undefined;
  const isChanged = cover !== undefined && cover !== (given.ground[0]?.cover ?? "none");
  if (!isChanged && ground.length > 0) return { cover: "none", ground };
  // The window shows the first target's cover. Changed there, it holds for every target that is not out in the open.
  const exposed = entries.all("exposed");
  return {
    cover,
    ground: chosen.map((id, index) => ({ ...ground[index], cover: exposed.includes(id) ? "none" : cover })),
  };
}

export function readPowerOrder(given: PowerOrder, entries: Entries): PowerOrder {
  const stage = snapshotStage();
  const chosen = entries.all("targets");
  const typed = (id: string) => entries.number(`shots ${id}`, "amount", { min: 1, max: MAX_TARGETS });
  const order: PowerOrder = parseInput(usePower.schema, {
    ...given,
    ...(entries.has("way") && wayTaken(entries.text("way"))),
    ...readCover(given, sketchPower(stage, given).item, chosen, entries),
    targets: chosen.flatMap((id) => Array<string>(typed(id) ?? 1).fill(id)),
    variant: entries.text("variant") || undefined,
    calledShot: entries.text("calledShot") || undefined,
    damageType: entries.text("damageType") || undefined,
    spent: entries.number("spent", "usesToSpend", { min: 1, max: MAX_AMOUNT }),
    threats: entries.all("threats"),
    situation: readSituation(entries),
  });
  // Shots that are left over go to those for whom no number was typed.
  const open = chosen.filter((id) => typed(id) === undefined);
  const length = open.length > 0 ? sketchPower(stage, order).shots - order.targets.length : 0;
  return {
    ...order,
    targets: [...order.targets, ...Array.from({ length }, (_, index) => open[index % open.length] ?? "")],
  };
}
