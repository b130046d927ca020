/** Lets a gamepad work every menu: directions move the focus, A chooses and B goes back. */

import { routeOf } from "../../pages/routes.ts";
import { onIdleGamepads } from "../../stage/gamepad.ts";

function moveFocus(step: number): void {
  const scope = document.querySelector("dialog[open]") ?? document;
  const targets = [...scope.querySelectorAll<HTMLElement>("a[href], button:enabled, summary")]
    .filter((target) => target.offsetParent !== null && !target.closest("[inert]"));
  const at = targets.indexOf(document.activeElement as HTMLElement);
  // The browser hides the focus ring after a touch; a gamepad's user needs it.
  document.documentElement.dataset.gamepad = "";
  targets.at(at < 0 ? 0 : (at + step) % targets.length)?.focus();
}

function goBack(): void {
  const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
  if (dialog) return dialog.close();
  // A game's menus take Escape as their own way back, and say so by preventing its default.
  const escape = new KeyboardEvent("keydown", { key: "Escape", cancelable: true });
  if (dispatchEvent(escape) && routeOf(location).page !== "home") history.back();
}

onIdleGamepads((event) => {
  if (!("down" in event) || !event.down) return;
  const { button } = event;
  if (button === "action") (document.activeElement as HTMLElement | null)?.click();
  else if (button === "back" || button === "pause") goBack();
  else moveFocus(button === "down" || button === "right" ? 1 : -1);
});
