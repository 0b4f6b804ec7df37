import { WatchWindow } from "./watch-window";

export const open = (): Promise<unknown> => WatchWindow.show();
