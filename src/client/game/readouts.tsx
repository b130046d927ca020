/** A game's figures, meter and tips, as text in the page. */

import type { JSX } from "preact";
import { Icon } from "../../pages/icon.tsx";
import type { Centre, Figure, Meter, Tip } from "../../stage/cartridge.ts";

export function Figures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ key, label, value, tone }) => (
        <div key={key} data-tone={tone}>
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

export function TipLine({ tip }: { tip?: Tip }): JSX.Element {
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
