import { dragRoll } from "./elements";

const COMMANDS: Record<string, string> = { rollCheck: "check", rollSave: "save", rollSkill: "skill", rollTool: "tool" };

/** Lets a sheet's checks, saves and skills be dragged to the hotbar. */
export function listenForRollDrags(sheet: HTMLElement): void {
  sheet.addEventListener("dragstart", (event) => {
    const { action = "", key } = (event.target as HTMLElement).dataset ?? {};
    dragRoll(event, COMMANDS[action] && key && `${COMMANDS[action]} ${key}`);
  });
}
