/** One person's part of the screen in play: their tip, their buttons, and room for a thumb. */

import type { JSX } from "preact";
import type { SeatReadout } from "../../stage/cartridge.ts";
import type { Command, Device } from "../../stage/commands.ts";
import type { Seating } from "../../stage/device.ts";
import { actionBinding, keyName } from "../../stage/keys.ts";
import { ActionButton, ArrowPad } from "./buttons.tsx";
import { ControlList } from "./control_list.tsx";
import type { SeatDashboard } from "./dashboard.ts";
import { hasLearnt } from "./input.ts";
import { type LivePart, Part } from "./live_part.tsx";
import { TipLine } from "./readouts.tsx";
import { say } from "./words.ts";

interface Props extends SeatDashboard {
  /** Among the people at this device. */
  readonly index: number;
  /** It has a value only where two people share the device. */
  readonly corner: LivePart<SeatReadout>;
  /** The `data-hud` name of the score in the corner. */
  readonly scoreKey: string;
  readonly seating: Seating;
  readonly device: Device;
  readonly count?: number;
  readonly tell: (command: Command) => void;
}

function Steering({ seating, device, corner, tell }: Props): JSX.Element | null {
  if (device === "touch" && seating.arrows) return <ArrowPad tell={tell} />;
  if (corner.value) return null;
  if (device !== "touch") return <ControlList device={device} seating={seating} />;
  if (hasLearnt(seating.controls)) return null;
  return <p class="swipe-pad">{say.gestureHere({ touch: seating.controls.touch })}</p>;
}

export function SeatPanel(props: Props): JSX.Element {
  const { index, scoreKey, seating, device, tip, action, corner, tell } = props;
  const key = device === "keys" ? actionBinding(seating.controls, index) : undefined;
  return (
    <div class={`seat seat-${index}`} style={{ "--seat": corner.value?.color }}>
      <div class="facing">
        <Part of={corner}>
          {({ name, score, figures }) => (
            <p class="corner">
              {name}
              <b data-hud={scoreKey} translate={false}>{score}</b>
              {figures && (
                <span class="corner-figures">
                  {figures.map(({ key, label, value, tone }) => (
                    <span key={key} data-tone={tone}>
                      {label}
                      <b data-hud={key} translate={false}>{value}</b>
                    </span>
                  ))}
                </span>
              )}
            </p>
          )}
        </Part>
        <TipLine tip={tip} count={props.count} />
      </div>
      {seating.controls.action && (
        <ActionButton
          label={seating.controls.action.label}
          hint={key && keyName(seating.keys[key])}
          status={action}
          tell={tell}
        />
      )}
      <Steering {...props} />
    </div>
  );
}
