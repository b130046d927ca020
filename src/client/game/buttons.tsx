/** The on-screen buttons. Each follows its own finger, so it works while another one steers. */

import type { JSX } from "preact";
import { Icon } from "../../pages/icon.tsx";
import { type ActionStatus, type Command, type Control, DIRECTIONS } from "../../stage/commands.ts";
import { say } from "./words.ts";

type Tell = (command: Command) => void;

/** Keys reach the game by themselves, so these buttons stay out of the tab order. */
function holdable(control: Control, tell: Tell): JSX.IntrinsicElements["button"] {
  return {
    tabIndex: -1,
    onPointerDown(event) {
      event.preventDefault();
      event.currentTarget.setPointerCapture(event.pointerId);
      tell({ kind: "press", control });
    },
    onLostPointerCapture: () => tell({ kind: "release", control }),
  };
}

export function ArrowPad({ tell }: { tell: Tell }): JSX.Element {
  return (
    <div class="arrow-pad">
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          type="button"
          data-direction={direction}
          aria-label={say.direction({ direction })}
          {...holdable(direction, tell)}
        >
          <Icon name="arrow" />
        </button>
      ))}
    </div>
  );
}

interface ActionProps {
  readonly label: string;
  /** Its key, for a player at a keyboard. */
  readonly hint?: string;
  readonly status?: ActionStatus;
  readonly tell: Tell;
}

export function ActionButton({ label, hint, status, tell }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class="action"
      aria-pressed={status?.active ?? false}
      style={{ "--fill": status?.fill ?? 1 }}
      {...holdable("action", tell)}
    >
      <span>
        {label}
        <small>{status?.note}</small>
      </span>
      {hint && <kbd>{hint}</kbd>}
    </button>
  );
}
