import { SYSTEM_ID } from "../../icons";
import { isParty } from "../../referee/actors";
import { PartySheet } from "./party-sheet";

/** Everybody can read a new party's sheet, and its token stands for the one party. */
function makeParty(actor: Actor.Implementation, given: object): void {
  if (!isParty(actor as unknown)) return;
  const { expandObject, hasProperty } = foundry.utils;
  const defaults = { "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER, "prototypeToken.actorLink": true };
  const unset = Object.entries(defaults).filter(([path]) => !hasProperty(expandObject(given), path));
  actor.updateSource(Object.fromEntries(unset));
}

export function registerWorld(): void {
  Hooks.on("preCreateActor", makeParty);
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, PartySheet as never, {
    makeDefault: true,
    label: "GG.party.sheet",
    types: ["party"],
  });
}
