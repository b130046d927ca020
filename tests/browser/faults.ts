/** What would keep someone from using a screen. */

import axe from "axe-core";

/** Runs in the page. A link inside a sentence is as tall as its line, and is let off. */
function layoutFaults() {
  const faults = [];
  for (const box of document.querySelectorAll("html, .sheet, .rows > li, .tabs > a, dialog")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`cut: ${box.outerHTML.slice(0, 100)}`);
  }
  for (
    const target of document.querySelectorAll(
      "a[href], button, input, select, .play-area [data-hud], .tip",
    )
  ) {
    const { width, height, left, right, top, bottom } = target.getBoundingClientRect();
    if (width === 0 || target.closest("[inert]")) continue;
    const name = `"${target.ariaLabel ?? target.textContent}"`;
    const pressable = target.matches("a, button, input, select") &&
      getComputedStyle(target).display !== "inline";
    if (pressable && Math.min(width, height) < 43.5) {
      faults.push(
        `${name} is ${width} by ${height}`,
      );
    }
    const outside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    if (target.closest(".play-area") && outside) faults.push(`${name} is off the screen`);
  }
  return faults;
}

/** axe-core's findings, targets under 44 px, and what sticks out of the screen. */
export async function faultsOf(page) {
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(axe.source);
  const findings = await page.evaluate(async () => {
    // What is still fading in has no contrast yet.
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime <= 1000) animation.finish();
    }
    return (await globalThis.axe.run({ resultTypes: ["violations"] })).violations
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html.slice(0, 100)}`));
  });
  return [...findings, ...await page.evaluate(layoutFaults)];
}
