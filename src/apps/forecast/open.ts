import { Refusal } from "../../rules/text";
import { ForecastWindow } from "./window";

export async function open(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("gmOnly");
  await foundry.applications.instances.get("gg-forecast")?.close({ animate: false });
  new ForecastWindow().start();
}
