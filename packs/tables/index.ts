import { inFolders, type TablePack } from "../documents";
import { fortune } from "./fortune";
import { injuries } from "./injuries";
import { severity } from "./severity";
import { PACK, rollTable } from "./table";

const contents = { Severity: severity, Injuries: injuries, "Criticals and Fumbles": fortune };

export const tables: TablePack = {
  name: PACK,
  label: "Injury and Critical Tables",
  type: "RollTable",
  ...inFolders(PACK, "RollTable", contents, rollTable),
};
