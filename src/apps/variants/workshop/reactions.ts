import { Refusal } from "../../../rules/text";
import {
  AIDS,
  ATTITUDES,
  makeRequest,
  REACTION_TABLES,
  rollReaction,
  SOCIAL_SKILLS,
} from "../../../rules/variants/workshop/reactions";
import { isOneOf } from "../../../rules/vocabulary";
import { word } from "../../../words";
import { type Entries, type Field, field, options } from "../../form";
import { playerCharacters, selected } from "../../targets";
import { creatureOptions, openTool } from "./ask";

function fields(entries?: Entries): Field[] {
  const tables = [...options(REACTION_TABLES, "reactionTable"), ...options(ATTITUDES, "requestTo")];
  const table = field("select", "table", "reactionTable", "monster", { options: tables, autofocus: true });
  if (isOneOf(["retainer", "motivation"], entries?.text("table") ?? "")) return [table];
  const speakers = [
    { value: "", label: word("workshop.nobody") },
    ...creatureOptions([...playerCharacters(), ...selected()]),
  ];
  const speech = [
    field("select", "skill", "skill", "per", { options: options(SOCIAL_SKILLS, "skill") }),
    field("select", "aid", "speechAid", "none", { options: options(AIDS, "speechAid") }),
  ];
  return [
    table,
    field("select", "speaker", "partySpeaker", "", { options: speakers }),
    ...(entries?.text("speaker") ? speech : []),
  ];
}

function order(entries: Entries) {
  const [table, speaker, skill, aid] = ["table", "speaker", "skill", "aid"].map(
    (name) => entries.text(name) || undefined,
  );
  if (!isOneOf(ATTITUDES, table ?? "")) return [rollReaction, { table, speaker, skill, aid }] as const;
  if (!speaker) throw new Refusal("noSpeaker");
  return [makeRequest, { actor: speaker, attitude: table, skill, aid }] as const;
}

export const open = (): Promise<unknown> => openTool({ id: "reactions", mode: "gm", fields, order });
