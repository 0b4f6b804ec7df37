import { activeRules } from "../../active-rules";
import { type CreatureActor, findActor, viewOf } from "../../referee/actors";
import { speaksFor } from "../../referee/cards";
import { snapshotStage } from "../../referee/snapshot";
import { type Creature, conditionName, isDead } from "../../rules/creature";
import { findAll } from "../../rules/engine/find";
import { healthAt } from "../../rules/modules/combat-conditions";
import { type ArtilleryData, BUILDING_MATERIALS, isObject, TARGET_SIZES, WEAPON_SIZES } from "../../rules/siege/data";
import { siegeWeapons } from "../../rules/siege/module";
import { OBJECT_STATES } from "../../rules/siege/objects";
import { basePart, sizeAsTarget } from "../../rules/siege/siege-ac";
import { artilleryOf, livingMembers, unnamedHands } from "../../rules/siege/station";
import { impactDc, impactRadius, MATERIAL_FIGURES, missilePrice } from "../../rules/siege/tables";
import { say, signed, word } from "../../words";
import { options, withChosen } from "../form";
import { type ObjectKind, objectKinds } from "../rule-views";
import { fieldsOf } from "../sheets/fields-of";
import { limitedFace } from "../sheets/limited";
import { playerCharacters, selected } from "../targets";
import { shownPrice } from "../world/town/price-tag";
import { crewFields } from "./item-fields";

const tile = (label: string, value: string, hint = "") => ({ label: word(label), value, hint: hint && word(hint) });

function weaponTiles({ damage, aim, range }: ArtilleryData) {
  const radius = impactRadius(damage);
  const impact =
    radius > 0 || damage.type !== "impaling"
      ? word("siege.sheet.impactOf", { radius, dc: impactDc(damage) })
      : word("siege.sheet.oneTarget");
  return [
    tile("siege.sheet.damage", `${damage.count}d${damage.faces} ${word(`siege.damage.${damage.type}`)}`),
    tile("siege.sheet.aim", signed(aim)),
    tile(
      "siege.sheet.range",
      [...(range.min ? [range.min] : []), range.near, range.long].join(" / "),
      "siege.sheet.rangeHint",
    ),
    tile("siege.sheet.impact", impact, "siege.sheet.impactHint"),
  ];
}

function structureTiles({ system }: Creature) {
  const { weakTo, hitPoints } = MATERIAL_FIGURES[system.object.material];
  const weaknesses = weakTo.map((type) => word(`siege.damage.${type}`)).join(", ");
  return [
    tile("siege.sheet.weakTo", weaknesses || word("siege.sheet.nothing")),
    tile("siege.sheet.perFoot", String(hitPoints)),
  ];
}

/** The unnamed crew are the weapon's owner's. Anyone else brings a creature of their own. */
function workersFor(weapon: CreatureActor, members: readonly string[]) {
  const own = [...new Set([...members, ...selected(), ...playerCharacters()])]
    .flatMap((id) => findActor(id) ?? [])
    .filter((actor) => actor.isOwner && !isObject(viewOf(actor)));
  return [
    ...(weapon.isOwner ? [{ value: weapon.uuid, label: word("siege.unnamed") }] : []),
    ...own.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
}

function gunContext(actor: CreatureActor, gun: ArtilleryData, chosen: string) {
  const stage = snapshotStage();
  const members = livingMembers(stage, gun);
  const hands = unnamedHands(stage, gun);
  const isOn = activeRules().active.has(siegeWeapons.id);
  const workers = isOn && !actor.pack && !isDead(viewOf(actor)) ? workersFor(actor, members) : [];
  const worker = (workers.find(({ value }) => value === chosen) ?? workers[0])?.value ?? "";
  const named = worker === actor.uuid ? undefined : stage.find(worker);
  const isLoaded = gun.loaded >= gun.loading;
  const buttons = [
    { key: "load", icon: "dolly", isShown: !isLoaded },
    { key: "loadFully", icon: "forward-fast", isShown: !isLoaded && gun.loading > 1 && !named?.inCombat },
    { key: "aim", icon: "crosshairs", isShown: true },
    { key: "push", icon: "arrows-spin", isShown: true },
    { key: "fire", icon: "burst", isShown: isLoaded },
  ];
  return {
    worker,
    isOn,
    workers: withChosen(workers, worker),
    named: named && {
      proficient: named.system.siegeProficient,
      mayJoin: !members.includes(worker) && members.length < gun.crew,
    },
    buttons: buttons
      .filter(({ isShown }) => isShown)
      .map((button) => ({
        ...button,
        label: word(`siege.sheet.${button.key}`),
        primary: button.key === (isLoaded ? "fire" : "load"),
      })),
    isLoaded,
    percent: Math.min(100, (100 * gun.loaded) / gun.loading),
    load: word(`siege.sheet.${isLoaded ? "ready" : gun.loaded > 0 ? "loadingNow" : "empty"}`),
    actions: word("siege.sheet.actions", { loaded: Math.min(gun.loaded, gun.loading), of: gun.loading }),
    aims: gun.aims.map((aim) => ({ label: word(`siege.aim.${aim}`), hint: word(`siege.aimHint.${aim}`) })),
    facing: word(`siege.facing.${gun.facing}`),
    missile: word("siege.sheet.missile", {
      missile: word(`siege.missile.${gun.missile}`),
      calibre: gun.calibre,
      price: shownPrice(missilePrice(gun)),
    }),
    places: word("siege.sheet.places", { taken: members.length + hands, of: gun.crew }),
    hands: hands > 0 && word("siege.sheet.hands", { count: hands }),
    members: findAll(stage, members)
      .filter(({ id, hidden }) => !hidden || speaksFor(game.user, id))
      .map(({ id, name }) => ({
        id,
        name,
        leave: worker && speaksFor(game.user, id) && word("siege.sheet.leave", { name }),
      })),
    fields: crewFields({ system: gun }),
  };
}

function objectFields(actor: CreatureActor, kinds: readonly ObjectKind[]) {
  const own = fieldsOf(actor._source);
  const isWeapon = actor.type === "siege";
  return [
    ...kinds.flatMap((kind) => kind.choiceFields(actor)),
    own("select", "object.size", "size", options(isWeapon ? WEAPON_SIZES : TARGET_SIZES, "siege.size")),
    ...(isWeapon
      ? [own("number", "object.threshold", "siegeThreshold")]
      : [
          own("select", "object.material", "material", options(BUILDING_MATERIALS, "siege.material")),
          own("number", "object.thickness", "siegeThickness"),
        ]),
    own("number", "attributes.ac.flat", "ac"),
    own("notes", "details.notes", "notes"),
  ];
}

export async function objectContext(actor: CreatureActor, chosen: string) {
  const { name, img } = actor;
  if (!actor.testUserPermission(game.user, "OBSERVER")) return { ...limitedFace(actor), worker: "", isLimited: true };
  const kinds = await objectKinds();
  const view = viewOf(actor);
  const { object, attributes, conditions } = actor.system;
  const isWeapon = actor.type === "siege";
  const artillery = isWeapon ? artilleryOf(view)?.system : undefined;
  const gun = artillery && gunContext(actor, artillery, chosen);
  const health = healthAt(attributes.hp);
  const isDestroyed = attributes.hp.value <= 0 || isDead(view);
  return {
    name,
    img,
    isWeapon,
    gun,
    worker: gun?.worker ?? "",
    traits: [
      word(`siege.size.${object.size}`),
      gun?.missile ?? (isWeapon ? "" : word(`siege.material.${object.material}`)),
      ...conditions.filter(({ key }) => key === "siegeBurning").map((entry) => say(conditionName(entry))),
    ].filter(Boolean),
    hp: actor.system._source.attributes.hp,
    ruledMax: view.reading?.hitPoints && attributes.hp.max,
    health: isDestroyed ? "dead" : health,
    state: word(`siege.state.${isDestroyed ? "destroyed" : OBJECT_STATES[health]}`),
    percent: (100 * attributes.hp.value) / Math.max(1, attributes.hp.max),
    defenses: [
      tile("siege.ac", String(basePart(sizeAsTarget(view)).value), "siege.acHint"),
      isWeapon
        ? tile("siege.sheet.dt", String(object.threshold), "hint.siegeThreshold")
        : tile("siege.sheet.dr", String(MATERIAL_FIGURES[object.material].dr), "siege.sheet.drHint"),
    ],
    tiles: isWeapon ? (artillery ? weaponTiles(artillery) : []) : structureTiles(view),
    fields: objectFields(actor, kinds),
    ...kinds.map((kind) => kind.context(actor, view)).find(Boolean),
  };
}
