/** Fingers as commands, through Hammer. Each finger is followed by itself. */

// @ts-types="@types/hammerjs"
import Hammer from "hammerjs";
import type { Send } from "./commands.ts";
import { type Seating, upright } from "./device.ts";
import { follow, type Stroke } from "./stroke.ts";

/** A finger that rests longer than this was not tapping. */
const TAP_MS = 500;

interface Finger {
  readonly seat: number;
  readonly landed: number;
  readonly stroke: Stroke;
  x: number;
  y: number;
}

export interface Surface {
  /** Hears a finger anywhere but on a button. Its `touch-action` is the stylesheet's job. */
  readonly element: HTMLElement;
  readonly field: HTMLElement;
  /** The view's units for each CSS pixel, now. */
  unitsPerPixel(): number;
}

/** Seat 0 has all below the field's middle on an upright screen, and else all to its left. */
function seatAt({ field }: Surface, { clientX, clientY }: PointerEvent): number {
  const { x, y, width, height } = field.getBoundingClientRect();
  return Number(upright.matches ? clientY < y + height / 2 : clientX > x + width / 2);
}

function isOnControl({ target }: Event): boolean {
  return (target as Element).closest("button, a, input, label, select, summary") !== null;
}

/** Listens until the signal. */
export function listenToTouch(
  surface: Surface,
  { controls, players }: Seating,
  send: Send,
  signal: AbortSignal,
): void {
  // Hammer would merge all fingers into one gesture, so we read the pointer that changed instead.
  const fingers = new Map<number, Finger>();
  const pointerOf = (input: HammerInput): PointerEvent => input.srcEvent as PointerEvent;

  function tap(seat: number, { clientX, clientY }: PointerEvent): void {
    const { x, y } = surface.field.getBoundingClientRect();
    const units = surface.unitsPerPixel();
    send(seat, { kind: "tap", x: (clientX - x) * units, y: (clientY - y) * units });
  }

  function land(pointer: PointerEvent): void {
    if (isOnControl(pointer)) return;
    const { clientX: x, clientY: y, timeStamp: landed } = pointer;
    const seat = players === 2 ? seatAt(surface, pointer) : 0;
    fingers.set(pointer.pointerId, { seat, landed, stroke: { x, y }, x, y });
    if (controls.touch === "tap") tap(seat, pointer);
  }

  function move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const finger = fingers.get(pointerId);
    if (!finger || controls.touch === "tap") return;
    const direction = follow(finger.stroke, x, y);
    if (controls.touch === "drag") {
      const units = surface.unitsPerPixel();
      send(finger.seat, { kind: "drag", dx: (x - finger.x) * units, dy: (y - finger.y) * units });
      finger.x = x;
      finger.y = y;
    } else if (direction) send(finger.seat, { kind: "swipe", direction });
  }

  function lift(pointer: PointerEvent, cancelled: boolean): void {
    const finger = fingers.get(pointer.pointerId);
    if (!finger) return;
    fingers.delete(pointer.pointerId);
    const { seat, stroke, landed } = finger;
    const brief = pointer.timeStamp - landed < TAP_MS;
    if (controls.touch !== "tap" && !cancelled && !stroke.direction && brief) tap(seat, pointer);
    if (![...fingers.values()].some((other) => other.seat === seat)) send(seat, { kind: "lift" });
  }

  const hammer = new Hammer.Manager(surface.element, {
    inputClass: Hammer.PointerEventInput,
    touchAction: "none",
  });
  // `swipe` fires only on lifting, too late to steer. And `pan` holds a vertical move back until
  // its 25 ms average has a direction, so its own test is switched off: `follow` decides.
  const pan = new Hammer.Pan({ direction: Hammer.DIRECTION_ALL, threshold: 0, pointers: 0 });
  hammer.add(Object.assign(pan, { directionTest: () => true }));
  hammer.on("panstart panmove", (input) => move(pointerOf(input)));
  hammer.on("hammer.input", (input) => {
    if (input.eventType === Hammer.INPUT_START) land(pointerOf(input));
    if (input.eventType === Hammer.INPUT_END) lift(pointerOf(input), false);
    if (input.eventType === Hammer.INPUT_CANCEL) lift(pointerOf(input), true);
  });
  // On iOS a swipe from the screen's edge goes Back, whatever `touch-action` says, unless its very
  // first event is refused. That also drops the click, so controls are left alone.
  surface.element.addEventListener("touchstart", (event) => {
    if (!isOnControl(event) && event.cancelable) event.preventDefault();
  }, { passive: false, signal });
  // Even where nothing scrolls, Chromium takes a quick swipe for a fling, and spends the next tap on
  // stopping it: the tap on Pause, or on Play again.
  surface.element.addEventListener("touchmove", (event) => {
    if (fingers.size > 0 && event.cancelable) event.preventDefault();
  }, { passive: false, signal });
  signal.addEventListener("abort", () => {
    hammer.destroy();
    for (let seat = 0; seat < players; seat++) send(seat, { kind: "lift" });
  });
}
