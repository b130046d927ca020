/** What lies around the field in play: the top bar, and each player's place. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../pages/icon.tsx";
import type { Command } from "../../stage/commands.ts";
import { actionBinding, keyName } from "../../stage/keys.ts";
import { prefer } from "../data/preferences.ts";
import { ActionButton, ArrowPad } from "./buttons.tsx";
import { ControlList } from "./control_list.tsx";
import type { Dashboard } from "./dashboard.ts";
import type { Plan } from "./plan.ts";
import { Figures, MeterStrip, TipLine } from "./readouts.tsx";
import type { Session } from "./session.ts";

interface Props {
  readonly plan: Plan;
  readonly dashboard: Dashboard;
  readonly session: Session;
  /** Who plays, and at what. */
  readonly caption: JSX.Element;
  readonly arrows: boolean;
}

function Place({ plan, dashboard, session, arrows, seat }: Props & { seat: number }): JSX.Element {
  const { action, touch } = plan.screen.controls;
  const { device, readout, seats } = dashboard;
  const corner = readout.seats?.[seat];
  const tell = (command: Command): void => session.send(seat, command);
  const key = device === "keys" ? actionBinding(plan.screen.controls, seat) : undefined;
  const scored = readout.figures.some(({ key }) => key === "score");
  return (
    <div class={`place seat-${seat}`} style={{ "--seat": corner?.color }}>
      <div class="facing">
        {corner && (
          <p class="corner">
            {corner.name}
            <b data-hud={seat === 0 && !scored ? "score" : `score-${seat + 1}`}>{corner.score}</b>
          </p>
        )}
        <TipLine tip={seats[seat].tip} />
      </div>
      {action && (
        <ActionButton
          label={action.label}
          hint={key && keyName(plan.seating.keys[key])}
          status={seats[seat].action}
          tell={tell}
        />
      )}
      {device === "touch" && arrows && <ArrowPad tell={tell} />}
      {!corner && (device === "touch"
        ? !arrows && (
          <p class="swipe-pad">{touch === "drag" ? "Drag" : "Swipe"} here, or anywhere</p>
        )
        : <ControlList device={device} seating={plan.seating} />)}
    </div>
  );
}

function PauseButton({ session }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="round"
      aria-label="Pause"
      // A second finger makes no click, so lifting it pauses. The first's would land on the menu.
      onPointerUp={({ isPrimary }) => isPrimary || session.pause()}
      onClick={session.pause}
    >
      <Icon name="pause" />
    </button>
  );
}

function Byline({ dashboard: { device, seats, lead }, caption, arrows }: Props): JSX.Element {
  return (
    <div class="byline">
      {caption}
      {lead && (
        <b class="lead">
          Lead <span data-hud="lead">{lead}</span>
        </b>
      )}
      {device === "touch" && seats.length === 1 && (
        <button
          type="button"
          class="quiet"
          aria-pressed={arrows}
          onClick={() => prefer({ buttons: !arrows })}
        >
          <Icon name="pad" />Buttons
        </button>
      )}
    </div>
  );
}

export function Table(props: Props): JSX.Element {
  const { dashboard: { device, readout, seats, lead }, session, caption, arrows } = props;
  // Preact passes over a part that it is given again, so a ticking clock redraws only the figures.
  const pause = useMemo(() => <PauseButton {...props} />, [session]);
  const byline = useMemo(() => <Byline {...props} />, [device, lead, caption, arrows]);
  const places = useMemo(
    () => seats.map((_, seat) => <Place key={seat} {...props} seat={seat} />),
    [session, device, arrows, JSON.stringify([seats, readout.seats])],
  );
  return (
    <>
      <div class="bar">
        {pause}
        <Figures figures={readout.figures} />
      </div>
      {byline}
      {readout.meter && <MeterStrip meter={readout.meter} />}
      {places}
    </>
  );
}
