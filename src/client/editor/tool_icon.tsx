/** The editor's own small line pictures, which nobody who only plays should load. */

import type { JSX } from "preact";

const PATHS = {
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  off: "M12 3v2M12 11v2M12 19v2M8 7l-5 10h5z",
  sides: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  all: "M12 3v18M3 12h18M7 7h0M17 7h0M7 17h0M17 17h0",
  dice: "M4 4h16v16H4zM8.5 8.5h0M12 12h0M15.5 15.5h0",
  eraser: "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M8 20h12",
  minus: "M5 12h14",
};

export function ToolIcon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
