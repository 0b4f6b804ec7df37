import { cornersOf, type Point, type Zone } from "../rules/core/areas";

export interface Aim {
  start: Point;
  /** What to draw with the pointer at a point, and whether it may be chosen. */
  preview(point: Point): { zone: Zone; isLegal: boolean };
  refuse(): void;
}

const ILLEGAL = 0xcc2222;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let abandon: (() => void) | undefined;

export const outlineOf = (zone: Zone, pixels: number): number[] =>
  cornersOf(zone).flatMap(({ x, y }) => [x * pixels, y * pixels]);

/**
 * Lets the user pick a point, to the half square, with the pointer or the arrow keys. Null if cancelled.
 * The preview is drawn here, since the two generations have no preview of their own in common.
 */
export function pickPoint({ start, preview, refuse }: Aim, pixels: number): Promise<Point | null> {
  abandon?.();
  const drawing = new PIXI.Graphics();
  canvas.stage?.addChild(drawing);
  const listening = new AbortController();
  let point = start;

  function moveTo({ x, y }: Point): void {
    point = { x: Math.round(x * 2) / 2, y: Math.round(y * 2) / 2 };
    const { zone, isLegal } = preview(point);
    const color = isLegal ? Number(game.user.color) : ILLEGAL;
    drawing.clear().lineStyle(3, color).beginFill(color, 0.25);
    if (zone.kind === "circle") drawing.drawCircle(zone.x * pixels, zone.y * pixels, zone.length * pixels);
    else drawing.drawPolygon(outlineOf(zone, pixels));
    drawing.endFill();
  }

  function follow({ clientX, clientY }: MouseEvent): void {
    const { x, y } = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
    moveTo({ x: x / pixels, y: y / pixels });
  }

  return new Promise((resolve) => {
    const finish = (chosen: Point | null) => {
      listening.abort();
      Hooks.off("canvasTearDown", leaving);
      drawing.destroy();
      abandon = undefined;
      resolve(chosen);
    };
    const cancel = () => finish(null);
    const confirm = () => (preview(point).isLegal ? finish(point) : refuse());
    const leaving = Hooks.on("canvasTearDown", cancel);
    abandon = cancel;

    // Heard before Foundry does, which would select a token with the click and move it with the keys.
    const early = { capture: true, signal: listening.signal };
    const isOnMap = ({ target }: Event) => target === canvas.app?.view;
    const take = (event: Event, act: () => void) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      act();
    };
    window.addEventListener("pointermove", (event) => isOnMap(event) && follow(event), early);
    window.addEventListener(
      "pointerdown",
      (event) => {
        if (!isOnMap(event)) return;
        follow(event);
        take(event, event.button === 0 ? confirm : cancel);
      },
      early,
    );
    window.addEventListener(
      "keydown",
      (event) => {
        const step = ARROWS[event.key];
        if (event.key === "Escape") take(event, cancel);
        else if ((event.target as Element).matches("input, textarea, select, [contenteditable]")) return;
        else if (event.key === "Enter" && !event.repeat) take(event, confirm);
        else if (step) take(event, () => moveTo({ x: point.x + step[0] / 2, y: point.y + step[1] / 2 }));
      },
      early,
    );
    moveTo(start);
  });
}
