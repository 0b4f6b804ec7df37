import { BoardWindow } from "./board-window";

export const open = (): Promise<unknown> => BoardWindow.show();
