import { type Creature, has, isAtZero } from "../../creature";
import type { Play } from "../../engine/play";
import { itemsOfType } from "../../items";
import { healthAt } from "../../modules/combat-conditions";
import { t } from "../../text";
import { livingMembers } from "../company";
import { rollCheck } from "../trial";
import { ableMembers, type Chore, type Worker } from "./chore";
import { untilMorning } from "./site";

const BRUISED = { dc: 5, uses: 0 };
const DRESSINGS = {
  unhurt: BRUISED,
  bruised: BRUISED,
  bloodied: { dc: 10, uses: 1 },
  beaten: { dc: 15, uses: 2 },
  dying: { dc: 20, uses: 3 },
};
const FOR_EACH_USE_LACKING = 5;
const MOST_PATIENTS = 6;

const stateOf = (patient: Creature) => (isAtZero(patient) ? "dying" : healthAt(patient.system.attributes.hp));

const needsDressing = (patient: Creature) =>
  !has(patient, "woundsDressed") && (stateOf(patient) !== "unhurt" || has(patient, "diseased"));

/** Returns how many uses could not be found. */
function drawOnKits(play: Play, owners: readonly Creature[], wanted: number): number {
  let lacking = wanted;
  for (const owner of new Set(owners)) {
    for (const { _id, name, system } of itemsOfType(owner, "kit")) {
      const uses = system.kind === "healer" ? Math.min(lacking, system.uses) : 0;
      if (uses === 0) continue;
      lacking -= uses;
      play.addToItem(owner, _id, "uses", -uses, "treatment");
      play.log?.say(owner, t("kit.used", { item: name, count: system.uses - uses }), "aside", { veiled: name });
    }
  }
  return lacking;
}

function dress(play: Play, { actor, party }: Worker, patient: Creature, press: boolean): void {
  const { dc, uses } = DRESSINGS[stateOf(patient)];
  const lacking = drawOnKits(play, [actor, patient, ...(party ? [party] : [])], uses);
  if (lacking > 0) play.log?.say(actor, t("camp.lacksKit", { uses: lacking, name: patient.name }), "warning");
  const terms = { dc: dc + lacking * FOR_EACH_USE_LACKING, key: patient.id, press };
  if (rollCheck(play, actor, t("camp.dress", { name: patient.name }), [{ skill: "med" }], terms).margin < 0) return;
  play.addCondition(patient, "woundsDressed", "treatment", untilMorning(play));
  play.log?.say(patient, t("status.woundsDressed"), "good", { detail: t("mark.woundsDressed") });
}

/** The worst hurt first. */
function patientsOf({ stage, actor, party }: Worker): Creature[] {
  return (party ? livingMembers(stage, party) : [])
    .filter((member) => member.id !== actor.id && needsDressing(member))
    .sort((a, b) => DRESSINGS[stateOf(b)].dc - DRESSINGS[stateOf(a)].dc)
    .slice(0, MOST_PATIENTS);
}

const isHealer = ({ system }: Creature) => system.skills.med.value > 0;

export const tend: Chore<Worker> = {
  applies: (who) => patientsOf(who).length > 0,
  isWise: ({ actor }) => isHealer(actor),
  run(play, who) {
    for (const [index, patient] of patientsOf(who).entries()) dress(play, who, patient, index === 0);
  },
};

export const recuperate: Chore<Worker> = {
  applies: ({ actor }) => needsDressing(actor),
  // Where there is a healer, the kits are left to the healer.
  isWise: ({ stage, actor, party }) => isHealer(actor) || !(party && ableMembers(stage, party).some(isHealer)),
  run(play, who) {
    // Another may have seen to it while the roll stood open.
    if (needsDressing(who.actor)) dress(play, who, who.actor, true);
  },
};
