import { blankCreatureData } from "../rules/blank";
import { t } from "../rules/text";
import type { Export } from ".";
import { Field, isRecord } from "./field";
import { type Imported, note, Report, type Say } from "./report";

/** An actor of this system is already in shape. The data models check its fields when it is created. */
export function fromOwnExport({ root, kind }: Export, say: Say): Imported {
  const report = new Report();
  const file = new Field(root, (complaint) => report.add("check", t("import.topic.file"), complaint));
  const records = (path: string): object[] =>
    file.at(path).list.flatMap((entry) => (isRecord(entry.value) ? [entry.value] : (entry.reject() ?? [])));
  const name = file.at("name").text || say(t("import.unnamed"));
  report.add("matched", name, note("ownExport"));
  const actor = {
    name,
    type: kind,
    img: file.at("img").text || undefined,
    system: { ...blankCreatureData(), ...(root.system as object) },
    items: records("items") as unknown as Imported["actor"]["items"],
    effects: records("effects"),
    prototypeToken: isRecord(root.prototypeToken) ? root.prototypeToken : {},
  };
  return { actor, report };
}
