/** The device's switches and keys. */

import type { KeyMap } from "../../stage/keys.ts";
import { read, write } from "./storage.ts";

export interface Switches {
  readonly sound: boolean;
  readonly music: boolean;
  readonly vibration: boolean;
  /** Shows a pad of arrow buttons on a touch screen. */
  readonly buttons: boolean;
  readonly leftHanded: boolean;
}

export interface Preferences extends Switches {
  /** Only the keys that were changed. */
  readonly keys: Partial<KeyMap>;
  /** Installing has been offered, and will not be again. */
  readonly offered: boolean;
}

const DEFAULTS: Preferences = {
  sound: true,
  music: true,
  vibration: true,
  buttons: false,
  leftHanded: false,
  keys: {},
  offered: false,
};

export function preferences(): Preferences {
  return { ...DEFAULTS, ...read<Preferences>("preferences", { keys: "object" }) };
}

export function prefer(change: Partial<Preferences>): void {
  write("preferences", { ...preferences(), ...change });
}
