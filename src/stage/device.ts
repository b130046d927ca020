/** Which device the player touched last, and what it calls the controls. */

import type { Controls, Device, Words } from "./commands.ts";
import { actionBinding, DEFAULT_KEYS, type KeyMap, keyName } from "./keys.ts";

let device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";

export function deviceInUse(): Device {
  return device;
}

export function noteDevice(used: Device): void {
  device = used;
}

addEventListener("pointerdown", ({ pointerType }) => {
  if (pointerType !== "mouse") noteDevice("touch");
}, true);

addEventListener("keydown", ({ target, isTrusted }) => {
  // A phone's own keyboard, typing a name, sends these too; so does a gamepad in a menu.
  if (isTrusted && !(target instanceof HTMLInputElement)) noteDevice("keys");
}, true);

/** What decides which key or finger does what. */
export interface Seating {
  readonly controls: Controls;
  readonly players: number;
  readonly keys: KeyMap;
}

function keyWords({ controls, players, keys }: Seating, seat: number): Words {
  // One player may use either set, and is told of the arrows.
  const set = players === 2 && seat === 0 ? 0 : 1;
  const bindings = [`up${set}`, `left${set}`, `down${set}`, `right${set}`] as const;
  const arrows = set === 1 && bindings.every((name) => keys[name] === DEFAULT_KEYS[name]);
  const action = actionBinding(controls, seat);
  return {
    device: "keys",
    steer: `Press ${
      arrows ? "an arrow key" : bindings.map((name) => keyName(keys[name])).join("\u00a0")
    }`,
    go: (direction) => `Press ${keyName(keys[`${direction}${set}`])}`,
    act: (how) => `${how === "hold" ? "Hold" : "Press"} ${action ? keyName(keys[action]) : ""}`,
  };
}

export function wordsFor(seating: Seating, seat: number): Words {
  if (device === "keys") return keyWords(seating, seat);
  if (device === "gamepad") {
    return {
      device,
      steer: "Push the stick",
      go: (direction) => `Push ${direction}`,
      act: (how) => how === "hold" ? "Hold A" : "Press A",
    };
  }
  const steer = seating.controls.touch === "drag" ? "Drag" : "Swipe";
  return { device, steer, go: (direction) => `${steer} ${direction}`, act: () => "Tap" };
}
