/** The menu of a paused game. It hides the field, so that a pause gives no time to plan. */

import type { JSX } from "preact";
import { SwitchList } from "../ui/switches.tsx";
import { Choices, Menu } from "./menu.tsx";
import type { Plan } from "./plan.ts";

interface Props {
  readonly plan: Plan;
  readonly onRestart: () => void;
  readonly onContinue: () => void;
}

export function PauseSheet({ plan, onRestart, onContinue }: Props): JSX.Element {
  return (
    <Menu loaded={plan} kind="pause" onStart={onRestart} onContinue={onContinue}>
      {(choices) => (
        <div class="two-columns">
          <div class="stack">
            <h1>Paused</h1>
            <Choices choices={choices} />
          </div>
          <section class="card" aria-label="Settings">
            <SwitchList />
          </section>
        </div>
      )}
    </Menu>
  );
}
