import { SYSTEM_ID } from "../icons";

export const isStarter = ({ pack }: Adventure.Implementation) => pack === `${SYSTEM_ID}.starter`;

export class GritAdventure extends Adventure {
  override async prepareImport(options?: Adventure.PrepareImportOptions): Promise<Adventure.ImportData> {
    const data = await super.prepareImport(options);
    return isStarter(this) ? (await import("../apps/first-run/starter")).whatIsMissing(data) : data;
  }
}
