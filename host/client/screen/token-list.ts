/** The active scene's tokens, in place of a map. */
import { TextEditor } from "../apps/text-editor.ts";
import { canvas, type Token } from "../core/canvas.ts";
import { CONST } from "../core/constants.ts";
import { h, icon } from "../core/html.ts";
import { CONFIG, game } from "../core/state.ts";
import type { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { fromUuid } from "../documents/uuid.ts";
import { changeHooks, keepDrawn } from "./redraw.ts";
import { tokenButton, tokenHud } from "./token-hud.ts";

const HOOKS = [
  ...changeHooks("Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant", "Setting"),
  "controlToken",
  "targetToken",
];
const SIDES: Record<number, string> = { 1: "friendly", 0: "neutral", [-1]: "hostile" };

/** Puts a token on the active scene, first making the scene or importing the actor if need be. */
export async function placeToken(uuid: string): Promise<void> {
  let actor: Actor = await fromUuid(uuid);
  if (actor.pack) actor = await CONFIG.Actor.documentClass.create(game.actors.fromCompendium(actor));
  const scene: Scene =
    game.scenes.viewed ?? (await CONFIG.Scene.documentClass.create({ name: "The table", active: true }));
  const { appendNumber, actorLink, name } = actor.prototypeToken;
  let number = 1;
  while (scene.tokens.getName(`${name} (${number})`)) number++;
  const token = await actor.getTokenDocument(appendNumber && !actorLink ? { name: `${name} (${number})` } : {});
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

function healthBar(token: TokenDocument): HTMLElement | false {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const bar = token.getBarAttribute("bar1");
  if (bar?.type !== "bar" || !(token.isOwner || token.displayBars === HOVER || token.displayBars === ALWAYS))
    return false;
  const share = Math.min(1, Math.max(0, bar.value / bar.max || 0));
  return h(
    "div",
    { class: "token-bar", style: `--share: ${share.toFixed(2)}` },
    token.isOwner && `${bar.value} / ${bar.max}`,
  );
}

function tokenCard(object: Token, redraw: () => void): HTMLElement {
  const { document: token, actor } = object;
  const acting = token.inCombat && game.combat?.combatant === token.combatant;
  const states = { controlled: object.controlled, targeted: object.isTargeted, concealed: token.hidden, acting };
  const classes = [
    "table-token",
    SIDES[token.disposition],
    ...Object.entries(states).flatMap(([name, on]) => (on ? [name] : [])),
  ];
  const statuses = actor?.appliedEffects
    .filter((effect) => effect._showsIcon)
    .map(({ img, name }) => h("img", { src: img, alt: name, "data-tooltip-text": name }));
  const select = (event: MouseEvent) =>
    object.controlled ? object.release() : object.control({ releaseOthers: !event.shiftKey });
  const target = () => object.setTarget(!object.isTargeted, { releaseOthers: false });
  return h(
    "li",
    { class: classes.join(" "), "data-token-id": token.id },
    h("img", { class: "portrait", src: token.texture.src ?? CONST.DEFAULT_TOKEN, alt: "" }),
    h(
      "div",
      { class: "token-summary" },
      h("strong", { class: "name" }, token.name),
      healthBar(token),
      h("div", { class: "token-statuses" }, statuses),
    ),
    h(
      "div",
      { class: "token-actions" },
      token.isOwner && tokenButton(token, "select", "expand", "Select", select, object.controlled),
      tokenButton(token, "target", "crosshairs", "Target", target, object.isTargeted),
      actor?.visible &&
        tokenButton(token, "sheet", "address-card", "Open sheet", () => actor.sheet?.render({ force: true })),
    ),
    token.isOwner && tokenHud(token, redraw),
  );
}

export function tokenList(): HTMLElement {
  const ondrop = (event: DragEvent) => {
    event.preventDefault();
    const { type, uuid } = TextEditor.getDragEventData(event);
    if (type === "Actor" && game.user.isGM) void placeToken(uuid);
  };
  const board = h("section", {
    id: "board",
    "aria-label": "Tokens",
    ondragover: (event: Event) => event.preventDefault(),
    ondrop,
  });
  const redraw = keepDrawn(board, HOOKS, () => {
    const tokens = canvas.tokens.placeables.filter((token) => token.visible);
    const everyoneFights = () => CONFIG.Token.documentClass.createCombatants(tokens.map((token) => token.document));
    const canAdd = game.user.isGM && tokens.some((token) => !token.inCombat);
    const add =
      canAdd &&
      h(
        "button",
        { type: "button", "data-action": "addAllToCombat", onclick: everyoneFights },
        icon("shield-halved"),
        "Add all to combat",
      );
    const hint = game.user.isGM
      ? "No tokens yet. Drag an actor here, or press its + button."
      : "The GM has placed no tokens yet.";
    return [
      h("header", {}, h("h2", {}, canvas.scene?.name ?? "No scene"), add),
      tokens.length
        ? h(
            "ul",
            { class: "token-grid" },
            tokens.map((token) => tokenCard(token, () => redraw())),
          )
        : h("p", { class: "empty" }, hint),
    ];
  });
  return board;
}
