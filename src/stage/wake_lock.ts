/** Keeps the screen awake, where the browser can, until the signal. */
export function keepAwake(signal: AbortSignal): void {
  navigator.wakeLock?.request("screen").then((lock) => {
    if (signal.aborted) lock.release();
    else signal.addEventListener("abort", () => lock.release());
  }, () => {
    // Refused, as on a low battery: the screen dims as it always would.
  });
}
