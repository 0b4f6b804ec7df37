/** Placing, dragging and resizing a framed window. */
import type { Data } from "../../common/types.ts";

const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));
let topLayer = 100;

export const nextLayer = (): number => ++topLayer;

/** Applies a position, keeping the window on screen. A missing `left` or `top` centres it. */
export function placeWindow(element: HTMLElement, position: Data): Data {
  const size = (value: unknown, max: number) => (typeof value === "number" ? `${Math.min(value, max)}px` : "");
  Object.assign(element.style, { width: size(position.width, innerWidth), height: size(position.height, innerHeight) });
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  const left = clamp(position.left ?? spareX / 2, spareX);
  const top = clamp(position.top ?? spareY / 2, spareY);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}

/** `begin` runs as a drag starts, and returns what to do with each movement. */
export function onDrag(handle: HTMLElement, begin: () => (dx: number, dy: number) => void): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || (start.target as Element).closest("button")) return;
    const follow = begin();
    const drag = new AbortController();
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener(
      "pointermove",
      (now) => follow(now.clientX - start.clientX, now.clientY - start.clientY),
      drag,
    );
    handle.addEventListener("lostpointercapture", () => drag.abort(), drag);
  });
}
