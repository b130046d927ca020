/** The device's remembered switches. */

import type { JSX } from "preact";
import { canVibrate } from "../../stage/device.ts";
import { prefer, preferences, type Switches } from "../data/preferences.ts";
import { say } from "./words.ts";

const LABELS: Readonly<Record<keyof Switches, string>> = {
  sound: say.sound(),
  music: say.music(),
  vibration: say.vibration(),
  buttons: say.arrowButtons(),
  leftHanded: say.leftHanded(),
};

export function SwitchList(): JSX.Element {
  const now = preferences();
  const names = (Object.keys(LABELS) as (keyof Switches)[])
    .filter((name) => name !== "vibration" || canVibrate());
  return (
    <div class="switches">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          class="switch"
          role="switch"
          aria-checked={now[name]}
          onClick={() => prefer({ [name]: !now[name] })}
        >
          {LABELS[name]}
        </button>
      ))}
    </div>
  );
}
