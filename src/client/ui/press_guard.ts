/**
 * Keeps a press that was meant for one screen from landing on the next: the second tap of a double
 * tap, or a key that is still held. Pressing one control twice, or two in quick turn, still works.
 */

const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 44;

/** The keys that press whatever has the focus. */
const PRESSING_KEYS = [" ", "Enter"];

interface Press {
  readonly time: number;
  readonly control?: EventTarget | null;
}

let lastTap: Press & { readonly x: number; readonly y: number } | undefined;
let lastKey: Press | undefined;
let stray = false;

/** Whether the latest press is such a one. A game asks, since it hears fingers without clicks. */
export function isStrayPress(): boolean {
  return stray;
}

function controlAt(x: number, y: number): Element | undefined {
  return document.elementFromPoint(x, y)?.closest("a, button, input, summary") ?? undefined;
}

function judgeTap({ clientX: x, clientY: y, timeStamp: time }: PointerEvent): void {
  stray = lastTap !== undefined && time - lastTap.time < DOUBLE_MS &&
    Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_PIXELS &&
    controlAt(lastTap.x, lastTap.y) !== lastTap.control;
  if (!stray) lastTap = { x, y, time, control: controlAt(x, y) };
}

/** A slow press changes the screen when it ends, so the time counts from there. */
function noteLift({ timeStamp: time }: PointerEvent): void {
  if (lastTap && !stray) lastTap = { ...lastTap, time };
}

function judgeKey({ key, repeat, target, timeStamp: time }: KeyboardEvent): void {
  if (!PRESSING_KEYS.includes(key)) {
    stray = false;
    // Whoever moves the focus has seen the screen.
    if (key === "Tab" || key.startsWith("Arrow")) lastKey &&= { ...lastKey, time: -Infinity };
    return;
  }
  stray = lastKey !== undefined && (repeat || time - lastKey.time < DOUBLE_MS) &&
    target !== lastKey.control;
  if (!stray) lastKey = { time, control: target };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses(): void {
  addEventListener("pointerdown", judgeTap, true);
  addEventListener("pointerup", noteLift, true);
  addEventListener("keydown", (event) => {
    judgeKey(event);
    if (stray) swallow(event);
  }, true);
  // A click with no count comes from a key, a gamepad or a screen reader.
  addEventListener("click", (event) => stray && event.detail > 0 && swallow(event), true);
}
