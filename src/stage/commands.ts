/** What keys, fingers and gamepads say to a game, which turns it into inputs. */

import type { InputSource } from "../engine/rules.ts";

/** As seen on the screen, for both players. */
export type Direction = "up" | "right" | "down" | "left";

export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

/** The direction that is nearest to a movement. */
export function mainDirection(dx: number, dy: number): Direction {
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}

/** A console has four directions and one action. */
export type Control = Direction | "action";

export type Command =
  /** A key, a gamepad or an on-screen button. No repeats; each press gets its release. */
  | { readonly kind: "press" | "release"; readonly control: Control }
  /** A finger has set off this way, and is still down. One stroke may give several. */
  | { readonly kind: "swipe"; readonly direction: Direction }
  /**
   * A finger touched and lifted without moving; or, with `touch: "tap"`, it has just gone down. The
   * place is in the view's units, and lies outside the field for a finger beside it.
   */
  | { readonly kind: "tap"; readonly x: number; readonly y: number }
  /** With `touch: "drag"`, in place of swipes: how far the finger moved, in the view's units. */
  | { readonly kind: "drag"; readonly dx: number; readonly dy: number }
  /** The finger has left the screen, or the game was paused. */
  | { readonly kind: "lift" }
  /** With `touch: "drag"`, in place of presses: a gamepad's stick, each axis from -1 to 1. */
  | { readonly kind: "stick"; readonly x: number; readonly y: number };

/** Where a device sends its commands. */
export type Send = (seat: number, command: Command) => void;

/** How the action's button looks now. */
export interface ActionStatus {
  readonly active: boolean;
  /** How full the button is, from 0 to 1: the time left while active, else the charge. */
  readonly fill: number;
  /** A word or two under the label, such as `Ready` or `42 moves`. */
  readonly note: string;
}

/** Collects one player's commands between ticks. A press shorter than a tick still counts. */
export interface Controller<State = unknown> extends InputSource<State> {
  handle(command: Command): void;
  actionStatus?(state: State): ActionStatus;
}

export interface Controls<State = unknown> {
  /** What a finger sends. Keys and gamepads press directions in any case. */
  readonly touch: "swipe" | "drag" | "tap";
  /** What the directions do, for Help's table: `Take a turn`. */
  readonly steering: string;
  /** The button's label, and the key that it has until a player remaps it. */
  readonly action?: { readonly label: string; readonly key: "Space" | "Y" | "H" };
  /** A new one for each run. */
  controller(seat: number): Controller<State>;
}

export type Device = "touch" | "keys" | "gamepad";

/** The controls by the names that the device in use gives them. Each phrase is capitalised. */
export interface Words {
  readonly device: Device;
  /** `Swipe`, `Drag`, `Tap`, `Press an arrow key`, `Push the stick`: goes before "to start". */
  readonly steer: string;
  /** `Swipe down`, `Tap ▼`, `Press ↓`, `Push down`: as that seat's player sees the screen. */
  go(direction: Direction): string;
  /** `Tap`, `Press Y`, `Hold Space`, `Press A`. */
  act(how: "press" | "hold"): string;
}
