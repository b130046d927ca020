/** Connects keys, fingers and gamepads to the controllers of the people at this device. */

import type { Phase } from "../../engine/driver.ts";
import type { Command, Controls, Send } from "../../stage/commands.ts";
import type { Seating } from "../../stage/device.ts";
import { listenToGamepads } from "../../stage/gamepad.ts";
import { isPauseKey, isPlainKey, listenToKeys } from "../../stage/keyboard.ts";
import { listenToTouch, type Surface } from "../../stage/touch.ts";
import { read, write } from "../data/storage.ts";
import { isStrayPress } from "../ui/press_guard.ts";

/** After this many strokes, a player knows that the whole screen steers. */
const STROKES_TO_LEARN = 5;

const strokes = { swipe: 0, drag: 0, tap: 0 };

export function hasLearnt({ touch }: Controls): boolean {
  return read(`learnt.${touch}`, {}) !== undefined;
}

/** Passes commands on, and counts the strokes among them. */
function countStrokes({ controls }: Seating, send: Send): Send {
  let moved = false;
  return (seat, command) => {
    if (command.kind === "lift" && moved && ++strokes[controls.touch] === STROKES_TO_LEARN) {
      write(`learnt.${controls.touch}`, {});
    }
    moved = command.kind === controls.touch;
    send(seat, command);
  };
}

/** A turn can be lined up during a countdown. What would be spent or flown at its end cannot. */
export function isMeant(command: Command, phase: Phase): boolean {
  if (command.kind === "drag") return phase !== "countdown";
  const acts = command.kind === "tap" || (command.kind === "press" && command.control === "action");
  return !acts || (phase !== "countdown" && !isStrayPress());
}

/** Gives a way to stop, which lets go of whatever is held. */
export function listenToPlayers(
  surface: Surface,
  seating: Seating,
  send: Send,
  pause: () => void,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  listenToKeys(seating, send, signal);
  listenToTouch(surface, seating, countStrokes(seating, send), signal);
  listenToGamepads(seating, send, pause, signal);
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !isPlainKey(event) || !isPauseKey(event, seating)) return;
    event.preventDefault();
    pause();
  }, { signal });
  return () => listening.abort();
}
