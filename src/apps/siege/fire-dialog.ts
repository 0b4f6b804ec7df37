import { placeArea } from "../../foundry/area";
import { readGround } from "../../foundry/ground";
import { findActor } from "../../referee/actors";
import { rehearse, start } from "../../referee/requests";
import { snapshotStage } from "../../referee/snapshot";
import type { Point } from "../../rules/core/areas";
import { MAX_AMOUNT, parseInput } from "../../rules/engine/action";
import { findAll } from "../../rules/engine/find";
import type { Stage } from "../../rules/engine/play";
import { bearingBetween, COMPASS, TARGET_SIZES } from "../../rules/siege/data";
import {
  extraDice,
  FIRING_COSTS,
  type FireOrder,
  fireSiege,
  firingAbility,
  firingEdges,
  SHOTS,
} from "../../rules/siege/firing";
import { LIGHTS, PACES, SHELTERS, siegeAc } from "../../rules/siege/siege-ac";
import { type Posting, type Station, stationOf } from "../../rules/siege/station";
import { impactDc, impactRadius, mostCaught, SHOT_PRICES } from "../../rules/siege/tables";
import { Refusal, t } from "../../rules/text";
import { say, signed, word } from "../../words";
import { Prompt, type Section } from "../dialogs/prompt";
import { describeRoll, type RollOptions, readSituation, situationFrom, situationSections } from "../dialogs/situation";
import { type Entries, field, options, optionsByName } from "../form";
import { targeted } from "../targets";
import { shownPrice } from "../world/town/price-tag";
import { siegeModifiers } from "./crew-dialogs";

function shotOption(value: keyof typeof SHOT_PRICES) {
  return { value, label: word(`siege.ammunition.${value}`, { price: shownPrice(SHOT_PRICES[value]) }) };
}

function centreOf(id: string): Point | undefined {
  return canvas.ready ? canvas.tokens?.placeables.find(({ actor }) => actor?.uuid === id)?.center : undefined;
}

/** What the map shows of the first token targeted. The rest are taken to be in the impact area. */
function firstOrder(posting: Posting, rollOptions: RollOptions): FireOrder {
  const [target, ...caught] = targeted().filter((id) => id !== posting.weapon);
  const [from, to] = [centreOf(posting.weapon), centreOf(target ?? "")];
  return parseInput(fireSiege.schema, {
    ...posting,
    target,
    caught,
    distance: target && readGround(posting.weapon, [target]).ground?.[0]?.distance,
    bearing: from && to && bearingBetween(from, to),
    situation: situationFrom(rollOptions),
  });
}

function sectionsFor({ gun }: Station, stage: Stage, order: FireOrder): Section[] {
  const marks = findAll(stage, [order.target ?? "", ...order.caught]);
  const or = (label: string, values: readonly string[], group: string) => ({
    options: [{ value: "", label: word(`siege.dialog.${label}`) }, ...options(values, group)],
  });
  const among = (values: readonly string[], group: string) => ({ options: options(values, `siege.${group}`) });
  const shots = SHOTS.filter((shot) => shot !== "shrapnel" || gun.damage.type !== "impaling");
  const targets = [...optionsByName(marks), { value: "", label: word("siege.dialog.spot") }];
  const fields = [
    field("select", "target", "target", order.target ?? "", { options: targets }),
    field("number", "distance", "distance", order.distance ?? "", {
      placeholder: `${gun.range.min}–${gun.range.long}`,
    }),
    field("select", "bearing", "siegeBearing", order.bearing ?? "", or("ahead", COMPASS, "siege.facing")),
    field("select", "size", "size", order.target ? "" : "huge", or("asItIs", TARGET_SIZES, "siege.size")),
    field("select", "pace", "siegePace", "", or("asItIs", PACES, "siege.pace")),
    field("select", "cover", "cover", order.cover, among(SHELTERS, "cover")),
    field("select", "light", "siegeLight", order.light, among(LIGHTS, "light")),
    field("select", "cost", "siegePays", order.cost, among(FIRING_COSTS, "pays")),
    field("select", "shot", "siegeShot", order.shot, { options: shots.map(shotOption) }),
    ...(gun.aims.includes("trajectory") ? [field("check", "overhead", "siegeOverhead", false, { wide: true })] : []),
    ...(marks.length > 1
      ? [
          field(
            "chips",
            "caught",
            "siegeCaught",
            marks.map(({ id }) => id),
            { options: optionsByName(marks) },
          ),
        ]
      : []),
  ];
  return [{ fields }];
}

function readOrder(posting: Posting, entries: Entries): FireOrder {
  const chosen = ["target", "bearing", "size", "pace", "cover", "light", "cost", "shot"];
  return parseInput(fireSiege.schema, {
    ...posting,
    ...Object.fromEntries(chosen.map((name) => [name, entries.text(name) || undefined])),
    distance: entries.number("distance", "distance", { min: 0, max: MAX_AMOUNT }),
    overhead: entries.has("overhead"),
    caught: entries.all("caught"),
    situation: readSituation(entries),
  });
}

const modifiersOf = (station: Station) =>
  siegeModifiers(station, firingAbility(station.worker), [{ label: t("field.siegeAim"), value: station.gun.aim }]);

function preview(station: Station, stage: Stage, order: FireOrder): string[] {
  const { gun } = station;
  const modifiers = modifiersOf(station);
  const lines = describeRoll(
    station.worker,
    { ...modifiers, edges: [...modifiers.edges, ...firingEdges(order.cost)] },
    order.situation,
  );
  const [count, radius] = [extraDice(gun.aims), impactRadius(gun.damage)];
  if (count > 0) lines.push(word("siege.dialog.extraDice", { count }));
  if (findActor(order.target ?? "")?.testUserPermission(game.user, "OBSERVER") ?? order.size) {
    const { total, parts } = siegeAc(gun, stage.find(order.target ?? ""), order, stage.rules);
    const working = parts.map(({ label, value }, index) => `${say(label)} ${index > 0 ? signed(value) : value}`);
    lines.push(word("siege.acIs", { total, parts: working.join(", ") }));
  }
  if (radius > 0)
    lines.push(
      word("siege.dialog.area", {
        radius,
        most: mostCaught(gun.damage),
        dc: impactDc(gun.damage, order.shot === "shrapnel"),
      }),
    );
  return lines;
}

/** Null if the user cancels. Where there is no map, the order stands as it is. */
async function withImpactArea({ weapon, gun }: Station, order: FireOrder): Promise<FireOrder | null> {
  const [actor, size] = [findActor(weapon.id), impactRadius(gun.damage)];
  if (!actor || size === 0) return order;
  const placed = await placeArea(actor, weapon.name, { shape: "sphere", size, width: 0 }, gun.range.long);
  if (placed && order.target && !placed.targets.includes(order.target)) throw new Refusal("siegeAreaAstray");
  return placed === undefined ? order : placed && { ...order, caught: placed.targets, placed: true };
}

export async function askFire(posting: Posting, rollOptions: RollOptions): Promise<unknown> {
  const stage = snapshotStage();
  const station = stationOf(stage, posting);
  const first = firstOrder(posting, rollOptions);
  // On a map, the area that is placed next decides who else is struck.
  const tried = (order: FireOrder) =>
    rehearse(fireSiege, { ...order, placed: Boolean(centreOf(posting.weapon)) }).then(() => order);
  const order = rollOptions.skipDialog
    ? await tried(first)
    : await Prompt.ask({
        title: word("siege.title.fire", { name: station.weapon.name }),
        submit: word("siege.sheet.fire"),
        width: 500,
        sections: [
          ...sectionsFor(station, stage, first),
          ...situationSections(first.situation, "test", { switches: modifiersOf(station).switches }),
        ],
        read: (entries) => tried(readOrder(posting, entries)),
        preview: (entries) => preview(station, stage, readOrder(posting, entries)),
      });
  const aimed = order && (await withImpactArea(station, order));
  return aimed && start(fireSiege, aimed);
}
