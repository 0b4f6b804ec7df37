import type { Procedure } from "../../engine/play";
import type { ChapterProcedures } from "../chapter";
import { feedMounts } from "./mounts";
import { facePerils } from "./perils";

export const PARTY_PROCEDURES: ChapterProcedures = { actions: [], steps: [facePerils, feedMounts] as Procedure[] };
