import { selectedMode } from "../../foundry/visibility";
import type { CreatureActor } from "../../referee/actors";
import { snapshotStage } from "../../referee/snapshot";
import { has, isDead } from "../../rules/creature";
import { parseInput } from "../../rules/engine/action";
import { hideFrom, surroundingsOf } from "../../rules/stealth/hiding";
import { passiveStealth } from "../../rules/stealth/unseen";
import { Refusal } from "../../rules/text";
import { SHELTERS, zoneAround } from "../../rules/zones/board";
import { areFriends } from "../../rules/zones/company";
import { word } from "../../words";
import { bystanders } from "../bystanders";
import { askAndStart } from "../dialogs/ask-and-start";
import { readSituation, situationFrom, situationSections } from "../dialogs/situation";
import { type Entries, field, options, optionsByName } from "../form";
import { playerCharacters, targeted } from "../targets";
import { isInView } from "../zones/in-view";
import { stealthMode } from "./privacy";

const SWITCHES = ["masked", "surrounded", "unlocated", "motionless", "asBonus"] as const;

/** The Hide action, with its watchers and its cover. */
export async function askToHide(actor: CreatureActor) {
  const stage = snapshotStage();
  const hider = stage.find(actor.uuid);
  if (!hider) throw new Refusal("missingCreature");
  const foes = bystanders(stage, playerCharacters()).filter(
    (other) => !areFriends(other, hider) && !isDead(other) && isInView(stage, other),
  );
  const orderIn = (entries: Entries) =>
    parseInput(hideFrom.schema, {
      actor: hider.id,
      watchers: entries.all("watchers"),
      cover: entries.text("cover") || undefined,
      ...Object.fromEntries(SWITCHES.map((name) => [name, entries.has(name)])),
      situation: readSituation(entries),
    });
  const fields = [
    foes.length > 0 && field("chips", "watchers", "watchers", targeted(), { options: optionsByName(foes) }),
    !zoneAround(stage.board, hider) &&
      field("select", "cover", "cover", "none", { options: options(SHELTERS, "shelter") }),
    ...SWITCHES.filter((name) => name !== "motionless" || has(hider, "invisible")).map((name) =>
      field("check", name, name === "asBonus" ? "hideAsBonus" : name, false),
    ),
  ];
  return askAndStart(hideFrom, {
    title: `${hider.name}: ${word("move.hide.name")}`,
    submit: word("move.hide.name"),
    sections: [
      { fields: fields.flatMap((each) => each || []) },
      ...situationSections(situationFrom({}), "test", { mode: stealthMode(hider, "hide") ?? selectedMode() }),
    ],
    preview(entries) {
      const least = passiveStealth(surroundingsOf(stage, hider, orderIn(entries)));
      return least ? [word("stealth.of", { what: word("stealth.passive"), name: least.total })] : [];
    },
    read: orderIn,
  });
}
