import { findActor, isCreature } from "../../../referee/actors";
import { Refusal } from "../../../rules/text";
import { livingMembers, membersOf } from "../../../rules/world/company";
import { word } from "../../../words";
import { askGroupCheck } from "../../dialogs/group-dialog";
import { Prompt } from "../../dialogs/prompt";
import { takeRest } from "../../dialogs/rest-dialog";
import { field } from "../../form";
import { grantPoints } from "../../inspiration";
import { playerCharacters } from "../../targets";
import type { PartyPage, PartyView } from "../page";
import { memberRow } from "./rows";

const MOST_MEMBERS = 30;

const canJoin = (actor: unknown) => isCreature(actor) && !actor.pack && ["character", "npc"].includes(actor.type);

/** Those that have left the world drop off the list as it is saved. */
const idsOf = ({ stage, party }: PartyView) => membersOf(stage, party).map(({ id }) => id);

async function setMembers({ actor }: PartyView, ids: string[]): Promise<unknown> {
  const members = [...new Set(ids)];
  if (!actor.isOwner) throw new Refusal("gmOnly");
  if (members.length > MOST_MEMBERS) throw new Refusal("partyTooBig", { most: MOST_MEMBERS });
  return actor.update({ system: { members } });
}

async function askForMembers(view: PartyView): Promise<unknown> {
  const others = game.actors.filter((actor) => canJoin(actor) && !idsOf(view).includes(actor.uuid));
  if (others.length === 0) throw new Refusal("nobodyToAdd");
  const chips = (type: string, label: string) => {
    const options = others
      .filter((actor) => actor.type === type)
      .map(({ uuid, name }) => ({ value: uuid, label: name }));
    return options.length > 0 ? [field("chips", "members", label, playerCharacters(), { options })] : [];
  };
  const chosen = await Prompt.ask({
    title: word("members.add"),
    submit: word("members.add"),
    sections: [{ fields: [...chips("character", "partyCharacters"), ...chips("npc", "partyNpcs")] }],
    read: (entries) => entries.all("members"),
  });
  // Read afresh, as the window may have been open for a while.
  return chosen && setMembers(view, [...(view.actor.system.members ?? []).filter(findActor), ...chosen]);
}

const ownMembers = ({ stage, party }: PartyView) =>
  livingMembers(stage, party).flatMap(({ id }) => (findActor(id)?.isOwner ? id : []));

export const page: PartyPage = {
  context: (view) => ({
    members: membersOf(view.stage, view.party).flatMap((member) => memberRow(view.stage, member) ?? []),
    canRest: ownMembers(view).length > 0,
    inspiration: view.stage.rules.active.has("inspiration-points") && { count: view.stage.party.inspiration },
  }),
  clicks: {
    add: askForMembers,
    remove: (click) =>
      setMembers(
        click,
        idsOf(click).filter((id) => id !== click.data.member),
      ),
    open: ({ data }) => findActor(data.member ?? "")?.sheet?.render(true),
    rest: (view) => takeRest(ownMembers(view)),
    groupCheck: (view) => askGroupCheck(ownMembers(view)),
    inspire: ({ data }) => grantPoints(Number(data.by)),
  },
  drop(view, dropped) {
    if (!isCreature(dropped)) return undefined;
    if (dropped.pack) throw new Refusal("importFirst", { name: dropped.name });
    return canJoin(dropped) ? setMembers(view, [...idsOf(view), dropped.uuid]) : undefined;
  },
};
