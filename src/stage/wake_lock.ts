/** Keeps the screen awake, where the browser can. */

function hold(signal: AbortSignal): void {
  navigator.wakeLock?.request("screen").then((lock) => {
    if (signal.aborted) lock.release();
    else signal.addEventListener("abort", () => lock.release());
  }, () => {
    // Refused, as on a low battery: the screen dims as it always would.
  });
}

/** Until the signal. The browser lets go whenever the page is hidden, so this asks again. */
export function keepAwake(signal: AbortSignal): void {
  document.addEventListener("visibilitychange", () => document.hidden || hold(signal), { signal });
  hold(signal);
}
