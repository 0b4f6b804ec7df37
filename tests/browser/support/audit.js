/** Judges what is on screen: axe-core's findings, windows that leave the screen, and whatever overflows sideways. */
import { createRequire } from "node:module";
import { join } from "node:path";

/** Set it to a folder to keep a picture of all that is judged, in each theme by turns. */
const PICTURES = process.env.WINDOW_PICTURES;
let count = 0;

/** Runs in the page. */
function installFaults() {
  const nameOf = ({ localName, classList }) => [localName, ...classList].join(".");
  const pathOf = (element) => `${nameOf(element.parentElement)} > ${nameOf(element)}`;

  function overflows(element) {
    if (element.clientWidth === 0 || element.scrollWidth <= element.clientWidth + 1) return false;
    return !element.matches("input, select, svg *") && getComputedStyle(element).textOverflow !== "ellipsis";
  }

  function layoutFaults(root) {
    const wide = [root, ...root.querySelectorAll("*")].filter(overflows);
    const innermost = wide.filter((element) => !wide.some((other) => other !== element && element.contains(other)));
    const faults = innermost.map((element) => `overflows sideways: ${pathOf(element)}`);
    const box = root.matches(".window-content") && root.parentElement.getBoundingClientRect();
    const isOff = box && (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1);
    return isOff ? [...faults, "leaves the screen"] : faults;
  }

  globalThis.faultsIn = async (roots, theme, isSecondLook) => {
    for (const each of ["dark", "light"]) document.body.classList.toggle(`theme-${each}`, each === theme);
    const { violations } = await axe.run(roots, {
      resultTypes: ["violations"],
      selectors: false,
      elementRef: true,
      ...(isSecondLook && { runOnly: ["color-contrast"] }),
    });
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes
          .filter(({ element }) => element.closest(".gg"))
          .map(({ element, any }) => `${id} (${theme}): ${pathOf(element)} ${any[0]?.data?.contrastRatio ?? ""}`),
      );
    return isSecondLook ? serious : [...serious, ...roots.flatMap(layoutFaults)];
  };
}

/** Resolves to `look(name, locator)`, which adds the faults of both themes to `faults`, each with where it was first seen. */
export async function auditor(page, faults) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  await page.evaluate(installFaults);
  const themes = ["dark", "light"];

  return async function look(name, locator) {
    await locator.first().waitFor();
    const file = `${String(++count).padStart(3, "0")}-${name.replace(/\W+/g, "-").slice(0, 50)}`;
    for (const [index, theme] of themes.entries()) {
      const found = await locator.evaluateAll((roots, how) => faultsIn(roots, ...how), [theme, index > 0]);
      for (const fault of found) if (!faults.has(fault)) faults.set(fault, name);
      if (PICTURES && index === 0) {
        const clip = await locator.last().evaluate((root) => {
          root.closest(".chat-message")?.scrollIntoView();
          return (root.closest(".application, .chat-message, #panel, #combat") ?? root)
            .getBoundingClientRect()
            .toJSON();
        });
        await page.screenshot({ path: join(PICTURES, `${file}.png`), clip });
      }
    }
    // The next look begins in the theme that this one ended in.
    themes.reverse();
  };
}
