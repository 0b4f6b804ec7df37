import { h, withHTML } from "../core/html.ts";
import { game } from "../core/state.ts";

const SELECTOR = "[data-tooltip-text], [data-tooltip-html], [data-tooltip]";
const GAP_PX = 6;

const tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });

function hide(): void {
  tooltip.classList.remove("active");
  tooltip.hidePopover();
}

function show(target: HTMLElement): void {
  const { tooltipText, tooltipHtml, tooltip: key } = target.dataset;
  if (tooltipHtml) withHTML(tooltip, tooltipHtml);
  else if (tooltipText) tooltip.textContent = tooltipText;
  // Anything but a translation key is taken as HTML, so user text does not belong in `data-tooltip`.
  else if (key) withHTML(tooltip, game.i18n.localize(key));
  else tooltip.textContent = key === "" ? target.ariaLabel : "";
  if (!tooltip.innerHTML) return;
  tooltip.className =
    `active ${target.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? ""}`.trim();
  Object.assign(tooltip.style, { left: "0", top: "0" });
  tooltip.showPopover();

  const { left, width, top, bottom } = target.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  const fitsBelow = bottom + GAP_PX + offsetHeight < innerHeight;
  tooltip.style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
  tooltip.style.top = `${Math.max(0, fitsBelow ? bottom + GAP_PX : top - GAP_PX - offsetHeight)}px`;
}

/** On hover only: Foundry shows none on keyboard focus. */
export function startTooltips(): void {
  document.body.append(tooltip);
  addEventListener("pointerover", (event) => {
    const target = (event.target as Element).closest?.<HTMLElement>(SELECTOR);
    hide();
    if (target) show(target);
  });
  addEventListener("pointerdown", hide, true);
}
