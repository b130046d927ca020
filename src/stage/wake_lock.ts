/** Keeps the screen awake, where the browser can. */

/** Safari grants a lock only just after one of these. */
const GESTURES = ["pointerup", "keydown"];

/**
 * Until the signal; or with `idleSeconds`, until nobody has touched the device for so long, and
 * again from the next touch. The browser lets go whenever the page is hidden, so this asks again.
 */
export function keepAwake(signal: AbortSignal, idleSeconds?: number): void {
  let held: Promise<WakeLockSentinel | void> | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(idle);
    held?.then((lock) => lock?.release());
  }

  function hold(): void {
    if (document.hidden) return;
    clearTimeout(idle);
    if (idleSeconds) idle = setTimeout(release, idleSeconds * 1000);
    const forget = (): void => held = undefined;
    // A refusal, as on a low battery, leaves the screen to dim as it always would.
    held ??= navigator.wakeLock?.request("screen").then((lock) => {
      lock.onrelease = forget;
      return lock;
    }, forget);
  }

  document.addEventListener("visibilitychange", hold, { signal });
  for (const gesture of GESTURES) addEventListener(gesture, hold, { signal, capture: true });
  signal.addEventListener("abort", release);
  hold();
}
