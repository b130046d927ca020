/** Small line pictures for buttons. */

import type { JSX } from "preact";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  pause: "M8 5v14M16 5v14",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  pad: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H3q0 5 4 5M17 6h4q0 5-4 5",
  again: "M5 4v5h5M5 9a8 8 0 1 1-1 5",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c1-6 13-6 14 0M16 5c4 1 4 6 0 7m3 4q3 1 3 4",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  phone: "M7 3h10v18H7zM11 17h2",
  hat: "M3 19h18M7 19V5h10v14M7 14h10",
  help: "M8 8c0-5 8-5 8 0 0 3-4 3-4 7M12 20h.01",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  more: "M4 12h1M11.5 12h1M19 12h1",
  arrow: "M12 20V5M5 11l7-7 7 7",
};

export type IconName = keyof typeof PATHS;

/** It says nothing to a screen reader: its button needs words or an `aria-label`. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={name === "back" ? "icon icon-back" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
