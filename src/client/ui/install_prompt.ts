/** Holds back the browser's offer to install, which would come on arrival, for a better moment. */

import { announceChange } from "../data/storage.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let held: InstallPrompt | undefined;

export function watchInstallPrompt(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    held = event as InstallPrompt;
    announceChange();
  });
}

export function canPrompt(): boolean {
  return held !== undefined;
}

/** Opens the browser's own dialog. It allows that once. */
export function promptInstall(): void {
  held?.prompt();
  held = undefined;
}

/** An iPad says that it is a Mac, but a Mac has no touch screen. */
export function isApple(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}
