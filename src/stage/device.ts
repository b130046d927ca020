/** Which device the player touched last, what it can do, and what it calls the controls. */

import { type Controls, type Device, type Direction, DIRECTIONS, type Words } from "./commands.ts";
import { actionBinding, DEFAULT_KEYS, type KeyMap, keyName, learnSign } from "./keys.ts";
import { say } from "./words.ts";

let device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";

/** Asking this is free, where reading the window's size would lay the page out in mid-frame. */
export const upright: MediaQueryList = matchMedia("(orientation: portrait)");

export function deviceInUse(): Device {
  return device;
}

export function noteDevice(used: Device): void {
  device = used;
}

addEventListener("pointerdown", ({ pointerType }) => {
  if (pointerType !== "mouse") noteDevice("touch");
}, true);

addEventListener("keydown", ({ target, isTrusted, code, key, shiftKey, altKey, ctrlKey }) => {
  // A phone's own keyboard, typing a name, sends these too; so does a gamepad in a menu.
  if (!isTrusted || target instanceof HTMLInputElement) return;
  noteDevice("keys");
  // For the styles, which show keys only to someone who has some.
  document.documentElement.toggleAttribute("data-keyboard", true);
  if (!(shiftKey || altKey || ctrlKey)) learnSign(code, key);
}, true);

type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Settles once keys have their names. Only Chromium tells; elsewhere each press teaches one. */
export const layoutKnown: Promise<void> = Promise.resolve(
  (navigator as WithLayout).keyboard?.getLayoutMap(),
).then((layout) => layout?.forEach((sign, code) => learnSign(code, sign)), () => {});

/** iPhones have no `vibrate`. Desktop browsers have it, with no motor behind it. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

/** What decides which key or finger does what. */
export interface Seating {
  readonly controls: Controls;
  readonly players: number;
  readonly keys: KeyMap;
  /** Arrow buttons are on show for fingers. */
  readonly arrows?: boolean;
}

const ARROW_SIGNS: Readonly<Record<Direction, string>> = {
  up: "▲",
  // Without the selector, phones draw these two as emoji.
  right: "▶\ufe0e",
  down: "▼",
  left: "◀\ufe0e",
};

function pressOrHold(how: "press" | "hold", key: string): string {
  return how === "hold" ? say.hold({ key }) : say.press({ key });
}

function keyWords({ controls, players, keys }: Seating, seat: number): Words {
  // One player may use either set, and is told of the arrows.
  const set = players === 2 && seat === 0 ? 0 : 1;
  const bindings = [`up${set}`, `left${set}`, `down${set}`, `right${set}`] as const;
  const arrows = set === 1 && bindings.every((name) => keys[name] === DEFAULT_KEYS[name]);
  const action = actionBinding(controls, seat);
  return {
    device: "keys",
    steer: arrows
      ? say.pressAnArrow()
      : say.press({ key: bindings.map((name) => keyName(keys[name])).join("\u00a0") }),
    go: (direction) => say.press({ key: keyName(keys[`${direction}${set}`]) }),
    act: (how) => pressOrHold(how, action ? keyName(keys[action]) : ""),
  };
}

function touchWords({ controls, players, arrows }: Seating, seat: number): Words {
  // The second player sits across an upright screen, and sees everything the other way up.
  const turned = players === 2 && seat === 1 && upright.matches;
  const seen = (direction: Direction): Direction =>
    turned ? DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4] : direction;
  const { touch } = controls;
  return {
    device: "touch",
    steer: arrows ? say.tapAnArrow() : say.gesture({ touch }),
    go(direction) {
      const way = seen(direction);
      if (arrows) return say.tapSign({ sign: ARROW_SIGNS[way] });
      if (touch === "tap") return say.tapSide({ way });
      return touch === "drag" ? say.drag({ way }) : say.swipe({ way });
    },
    act: () => say.tap(),
  };
}

/** The controls by the names that the device in use gives them, for one seat's player. */
export function wordsFor(seating: Seating, seat: number): Words {
  if (device === "keys") return keyWords(seating, seat);
  if (device === "gamepad") {
    return {
      device,
      steer: say.pushTheStick(),
      go: (way) => say.push({ way }),
      act: (how) => pressOrHold(how, "A"),
    };
  }
  return touchWords(seating, seat);
}
