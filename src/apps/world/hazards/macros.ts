import { findActor, isParty } from "../../../referee/actors";
import { start } from "../../../referee/requests";
import type { Action } from "../../../rules/engine/action";
import { infect as infection } from "../../../rules/world/hazards/infect";
import { endHazard, unleashHazard } from "../../../rules/world/hazards/unleash";
import { type Target, targeted, uuidsOf } from "../../targets";

export interface AfflictionOptions {
  /** Left out, the targeted tokens. A party stands for its members. */
  targets?: Target[];
  dc?: number;
}

export interface HazardOptions extends AfflictionOptions {
  danger?: string;
  tier?: number;
  hours?: number;
  guarded?: Target[];
  warm?: Target[];
  end?: boolean;
}

function send(action: Action, { targets, ...terms }: AfflictionOptions & Record<string, unknown>) {
  const members = (target: unknown) =>
    isParty(target) ? (target.system.members ?? []).filter((id) => findActor(id)) : uuidsOf([target as Target]);
  return start(
    action,
    { ...terms, targets: targets ? [targets].flat().flatMap(members) : targeted() },
    { presses: "none" },
  );
}

export function hazard(id: string, { guarded = [], warm = [], end, ...terms }: HazardOptions = {}) {
  return send(end ? endHazard : unleashHazard, {
    ...terms,
    hazard: id,
    guarded: uuidsOf(guarded),
    warm: uuidsOf(warm),
  });
}

export function infect(disease: string, terms: AfflictionOptions & { route?: string } = {}) {
  return send(infection, { ...terms, disease });
}
