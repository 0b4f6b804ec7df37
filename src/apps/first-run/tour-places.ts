import { showInSidebar } from "../../foundry/applications";
import { word } from "../../words";
import { openRules } from "../rules/window";
import { ExampleCard } from "./example-card";
import { importStarter } from "./starter";
import { actorAt, type Place } from "./tour";

type Application = foundry.applications.api.ApplicationV2.Any;

async function openSheet(place: Place): Promise<Application> {
  const sheet = actorAt(place)?.sheet as Application;
  return sheet.render({ force: true });
}

const OPENERS: Record<Place, () => Promise<Application>> = {
  async sheet() {
    const sheet = await openSheet("sheet");
    sheet.changeTab("combat", "primary");
    return sheet;
  },
  card: () => new ExampleCard().render({ force: true }),
  tracker() {
    showInSidebar(ui.combat);
    return ui.combat.render();
  },
  rules: openRules,
  party: () => openSheet("party"),
};

let here: { place: Place; shown: Application; wasOpen: boolean } | undefined;

/** Closes the window that the tour opened. One that the user had open stays. */
export async function leave(): Promise<void> {
  const left = here;
  here = undefined;
  if (left && !left.wasOpen) await left.shown.close({ animate: false });
}

/** Foundry's sidebar slides open, and a step is drawn where its target is at that moment. */
function transitions(): Promise<unknown> {
  const running = document.getAnimations().filter((animation) => "transitionProperty" in animation);
  return Promise.allSettled(running.map(({ finished }) => finished));
}

export async function visit(place: Place): Promise<HTMLElement> {
  if (here?.place === place && here.shown.rendered) return here.shown.element;
  await leave();
  const open: unknown[] = [ui.combat, ...foundry.applications.instances.values()];
  const shown = await OPENERS[place]();
  await transitions();
  here = { place, shown, wasOpen: open.includes(shown) };
  return shown.element;
}

/** A world with no character has no sheet to show. */
export async function offerStarter(): Promise<void> {
  if (!game.user.isGM || actorAt("sheet")) return;
  const content = `<p>${word("tour.needsStarter")}</p>`;
  if (
    await foundry.applications.api.DialogV2.confirm({
      window: { title: word("tour.title") },
      position: { width: 420 },
      content,
    })
  )
    await importStarter();
}
