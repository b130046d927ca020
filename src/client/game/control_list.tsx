/** The table of controls, for the device in use. */

import type { JSX } from "preact";
import type { Device } from "../../stage/commands.ts";
import type { Seating } from "../../stage/device.ts";
import { actionBinding, type Binding, keyName } from "../../stage/keys.ts";
import { say } from "./words.ts";

type ControlLine = readonly [what: string, how: string | readonly string[]];

function keyRows({ controls, players, keys }: Seating): ControlLine[] {
  const names = (...bindings: Binding[]): string[] => bindings.map((name) => keyName(keys[name]));
  const whose = (seat: number, what = ""): string =>
    players === 2 ? say.seatsControl({ seat: seat + 1, what }) : what;
  const rows = ([0, 1] as const).flatMap((set): ControlLine[] => {
    const action = set < players && actionBinding(controls, set);
    const what = players === 1 && set === 1 ? say.or() : whose(set, controls.steering);
    return [
      [what, names(`up${set}`, `left${set}`, `down${set}`, `right${set}`)],
      ...action ? [[whose(set, controls.action?.label), names(action)] as const] : [],
    ];
  });
  if (players === 1) rows.push(...rows.splice(1, rows.length - 2));
  return [...rows, [say.pause(), [...names("pause"), say.escapeKey()]]];
}

function rowsFor(device: Device, seating: Seating): ControlLine[] {
  if (device === "keys") return keyRows(seating);
  const { controls: { steering, action, touch }, players } = seating;
  const [steer, act, pause] = device === "gamepad" ? [say.stick(), "A", say.startButton()] : [
    players === 2 ? say.gestureInHalf({ touch }) : say.gestureAnywhere({ touch }),
    touch === "tap" ? say.itsButton() : say.tapOrButton(),
    say.pauseButton(),
  ];
  return [[steering, steer], ...action ? [[action.label, act] as const] : [], [say.pause(), pause]];
}

export function ControlList(
  { device, seating }: { device: Device; seating: Seating },
): JSX.Element {
  return (
    <dl class="control-list">
      {rowsFor(device, seating).map(([what, how]) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd>{typeof how === "string" ? how : how.map((key) => <kbd key={key}>{key}</kbd>)}</dd>
        </div>
      ))}
    </dl>
  );
}
