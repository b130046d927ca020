/** Gamepads as events. Browsers report only their state, so it is polled while one is there. */

import { everyFrame } from "./clock.ts";
import { type Control, type Direction, mainDirection, type Send } from "./commands.ts";
import { noteDevice, type Seating } from "./device.ts";

export type PadButton = Control | "back" | "pause";

/** `pad` counts the connected pads from 0. A stick pushed far also gives a direction's button. */
export type PadEvent =
  | { pad: number; button: PadButton; down: boolean; byStick: boolean }
  | { pad: number; x: number; y: number };

/** By their index in the standard mapping. */
const BUTTONS: Readonly<Record<number, PadButton>> = {
  0: "action",
  1: "back",
  7: "action",
  9: "pause",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

const DEAD_ZONE = 0.15;

/** A stick says a direction past the first and unsays it under the second, so it cannot flutter. */
const PUSHED = 0.6;
const RELEASED = 0.4;

interface Reading {
  readonly buttons: ReadonlySet<PadButton>;
  readonly lean?: Direction;
  readonly x: number;
  readonly y: number;
}

const AT_REST: Reading = { buttons: new Set(), x: 0, y: 0 };

const listeners: ((event: PadEvent) => void)[] = [];
let readings: Reading[] = [];
let stopPolling: (() => void) | undefined;

function readPad(pad: Gamepad, before: Reading): Reading {
  const [x, y] = [0, 1].map((axis) => Math.abs(pad.axes[axis]) > DEAD_ZONE ? pad.axes[axis] : 0);
  const push = { up: -y, right: x, down: y, left: -x };
  const most = mainDirection(x, y);
  const held = before.lean && push[before.lean] > RELEASED ? before.lean : undefined;
  const turned = push[most] > Math.max(PUSHED, held ? push[held] + PUSHED - RELEASED : 0);
  const pressed = pad.buttons.flatMap(({ pressed }, index) => pressed && BUTTONS[index] || []);
  return { buttons: new Set(pressed), lean: turned ? most : held, x, y };
}

function* changes(pad: number, before: Reading, now: Reading): Generator<PadEvent> {
  for (const button of new Set([...before.buttons, ...now.buttons])) {
    const down = now.buttons.has(button);
    if (down !== before.buttons.has(button)) yield { pad, button, down, byStick: false };
  }
  if (now.lean !== before.lean) {
    if (before.lean) yield { pad, button: before.lean, down: false, byStick: true };
    if (now.lean) yield { pad, button: now.lean, down: true, byStick: true };
  }
  if (now.x !== before.x || now.y !== before.y) yield { pad, x: now.x, y: now.y };
}

/** Reports what has changed. A game calls it before its ticks, to save a frame of delay. */
export function pollGamepads(): void {
  // With no mapping, any button may be anywhere, and a pedal or a trigger may rest at an axis's end.
  const pads = [...navigator.getGamepads?.() ?? []]
    .filter((pad): pad is Gamepad => pad !== null && pad.mapping !== "");
  const before = readings;
  readings = pads.map((pad, index) => readPad(pad, before[index] ?? AT_REST));
  for (let pad = 0; pad < Math.max(before.length, pads.length); pad++) {
    for (const event of changes(pad, before[pad] ?? AT_REST, readings[pad] ?? AT_REST)) {
      if ("down" in event) noteDevice("gamepad");
      listeners.at(-1)?.(event);
    }
  }
  if (pads.length > 0) stopPolling ??= everyFrame(pollGamepads);
  else {
    stopPolling?.();
    stopPolling = undefined;
  }
}

addEventListener("gamepadconnected", pollGamepads);

/** Hears every event that no game has taken. */
export function onIdleGamepads(listener: (event: PadEvent) => void): void {
  listeners.unshift(listener);
  pollGamepads();
}

/** Takes the pads until the signal: the first is seat 0 and the second seat 1. */
export function listenToGamepads(
  { controls, players }: Seating,
  send: Send,
  pause: () => void,
  signal: AbortSignal,
): void {
  const analog = controls.touch === "drag";
  const held = new Map<string, () => void>();

  function listener(event: PadEvent): void {
    const seat = event.pad % players;
    if ("x" in event) return analog ? send(seat, { kind: "stick", ...event }) : undefined;
    const { button: control, down, byStick } = event;
    if (control === "pause" || control === "back") return down ? pause() : undefined;
    if (analog && byStick) return;
    const name = `${event.pad} ${control}`;
    held.get(name)?.();
    held.delete(name);
    if (!down) return;
    held.set(name, () => send(seat, { kind: "release", control }));
    send(seat, { kind: "press", control });
  }

  listeners.push(listener);
  signal.addEventListener("abort", () => {
    listeners.splice(listeners.indexOf(listener), 1);
    for (const release of held.values()) release();
    for (let seat = 0; analog && seat < players; seat++) send(seat, { kind: "stick", x: 0, y: 0 });
  });
}
