/** A game's figures, meter and tips, as text in the page. */

import type { JSX } from "preact";
import { Icon } from "../../pages/icon.tsx";
import { Medal } from "../../pages/medal.tsx";
import type { Centre, Meter, Tip } from "../../stage/cartridge.ts";
import type { GoalBar, SeatFigure } from "./dashboard.ts";

export function Figures({ figures }: { figures: readonly SeatFigure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ key, label, value, tone, color }) => (
        <div key={key} data-tone={tone} class={color && "own-color"} style={{ "--seat": color }}>
          <dt>{label}</dt>
          <dd data-hud={key} translate={false}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function CentreFigure({ figure }: { figure: Centre }): JSX.Element {
  return (
    <p class="centre" data-tone={figure.tone}>
      {figure.label}
      <b data-hud={figure.key} translate={false}>{figure.value}</b>
      <span>{figure.note}</span>
    </p>
  );
}

export function MeterStrip({ meter }: { meter: Meter }): JSX.Element {
  return (
    <div class="meter" data-tone={meter.tone} style={{ "--fill": meter.fill }}>
      <b>{meter.title}</b>
      <span>{meter.detail}</span>
    </div>
  );
}

export function GoalStrip({ goal }: { goal: GoalBar }): JSX.Element {
  return (
    <p class="goal" key={goal.name} style={{ "--fill": goal.fill }}>
      {goal.medal && <Medal medal={goal.medal} />}
      <bdi>{goal.name}</bdi>
      <b translate={false}>{goal.figure}</b>
    </p>
  );
}

/** Right beside the field, where it hides nothing. A countdown shows here too. */
export function TipLine({ tip, count }: { tip?: Tip; count?: number }): JSX.Element {
  if (count) return <p class="tip count" key={count} role="timer" translate={false}>{count}</p>;
  return (
    <p class="tip" aria-live="polite">
      {tip?.direction && (
        <span class="sweep" data-direction={tip.direction}>
          <Icon name="arrow" />
        </span>
      )}
      {tip?.text}
    </p>
  );
}
