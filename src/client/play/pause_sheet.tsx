/** The menu of a paused game. It hides the field, so that a pause gives no time to plan. */

import type { JSX } from "preact";
import { SwitchList } from "../switches.tsx";
import { Choices, Menu } from "./menu.tsx";
import type { Plan } from "./plan.ts";
import type { Session } from "./session.ts";

export function PauseSheet({ plan, session }: { plan: Plan; session: Session }): JSX.Element {
  return (
    <Menu loaded={plan} kind="pause" onStart={session.restart} onContinue={session.resume}>
      {(choices) => (
        <div class="spread">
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
