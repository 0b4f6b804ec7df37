import { type Text, t } from "../../text";

export const listed = ([first = "", ...others]: readonly Text[]): Text =>
  others.reduce((list, next) => t("crafts.list", { list, next }), first);

export const gradeName = (grade: number): Text => t(grade > 1 ? "crafts.grandmasterwork" : "crafts.masterwork");
