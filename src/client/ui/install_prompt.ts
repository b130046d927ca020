/** Holds back the browser's offer to install, which would come on arrival, for a better moment. */

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let held: InstallPrompt | undefined;

export function watchInstallPrompt(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    held = event as InstallPrompt;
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
