import { api } from "../api";
import { fromHotbar, ROLL_DRAG } from "../apps/links/register";
import { modeNamed, modeSetting } from "../foundry/visibility";
import { ICONS, iconPath } from "../icons";
import type { Checks } from "./quench";
import { eventually } from "./sandbox";

const shown = (selector: string) => eventually(selector, () => document.body.querySelector<HTMLElement>(selector));

/** What this system counts on in Foundry's own markup and styles. docs/foundry.md lists the same titles. */
export const SCREEN_FACTS: Checks = {
  async "The scripts are loaded once, and icons and fonts are found"(_box, assert) {
    assert.ok(foundry.utils.getProperty(game.system, "api") === api, "One copy of the system runs");
    assert.ok((await fetch(iconPath(ICONS.weapon))).ok, "An icon is served");
    assert.ok((await document.fonts.load('700 13px "GG Cinzel"')).length > 0, "A font is served");
  },

  async "The system's styles beat Foundry's, and Font Awesome draws its icons"(box, assert) {
    await (await box.fighter("character")).sheet?.render(true);
    const styleOf = async (selector: string, part?: string) => getComputedStyle(await shown(selector), part);
    assert.deepEqual((await styleOf(".gg-creature .window-content")).paddingLeft, "0px");
    assert.deepEqual((await styleOf(".gg-creature .tab:not(.active)")).display, "none");
    assert.ok((await styleOf(".gg-creature .window-content i.fa-solid", "::before")).content !== "none", "An icon");
  },

  async "The tracker and the sidebar's directories have the places that buttons are added to"(box) {
    const hero = await box.fighter("character");
    await box.fight(await box.place(hero));
    await shown("[data-application-part=header] .gg-tracker-tools");
    await shown("[data-combatant-id] .token-name .gg-marks");
    await shown(".directory-footer [data-tool=statBlock]");
    await shown(".directory-footer [data-tool=search]");
  },

  async "The chat log draws a card inside Foundry's frame, and again when it changes"(box) {
    const card = await (await box.fighter("npc")).applyDamage([{ value: 1, type: "fire" }]);
    const content = `.chat-message[data-message-id="${card?.id}"] .message-content`;
    (await shown(`${content} [data-gg=undo]`)).click();
    await shown(`${content} .gg-undone`);
  },

  async "A roll link is drawn in the chat, and is told when it is on the screen"(box, assert) {
    const message = await box.own<ChatMessage.Stored>(ChatMessage.implementation.create({ content: "[[/save dex]]" }));
    const link = await shown(`[data-message-id="${message.id}"] [data-gg-deed=roll]`);
    const dragged = await eventually("the link to listen", () => {
      const dataTransfer = new DataTransfer();
      link.dispatchEvent(new DragEvent("dragstart", { bubbles: true, dataTransfer }));
      return dataTransfer.getData("text/plain");
    });
    assert.deepEqual(JSON.parse(dragged).type, ROLL_DRAG);
  },

  async "A macro can ask which keys are held"(box, assert) {
    const shift = (type: string, shiftKey: boolean) =>
      document.body.dispatchEvent(
        new KeyboardEvent(type, { key: "Shift", code: "ShiftLeft", shiftKey, bubbles: true }),
      );
    (document.body.querySelector(":focus") as HTMLElement | null)?.blur();
    box.afterwards(() => shift("keyup", false));
    shift("keydown", true);
    const keys = (await fromHotbar(async (_hotbar, held) => held)) as MouseEvent;
    assert.deepEqual([keys.shiftKey, keys.altKey], [true, false]);
  },

  async "The chat's visibility mode has one of the known names"(_box, assert) {
    const mode = game.settings.get("core", modeSetting());
    assert.ok(mode === "ic" || modeNamed(String(mode)), `The mode ${mode}`);
  },

  async "A button can ask Foundry's keybindings to leave it the keys"(_box, assert) {
    const button = document.body.appendChild(document.createElement("button"));
    button.focus();
    const unasked = game.keyboard.hasFocus;
    button.toggleAttribute("data-keyboard-focus", true);
    const asked = game.keyboard.hasFocus;
    button.remove();
    assert.deepEqual([unasked, asked], [false, true]);
  },
};
