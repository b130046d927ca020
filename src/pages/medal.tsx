/** A medal as a small badge. Each has its own shape, so none is told by colour alone. */

import type { JSX } from "preact";
import type { Medal as MedalName } from "../engine/medals.ts";
import { say } from "./words.ts";

/** A disc, a shield, a star and a gem, each in a 24 by 24 box. `lines` is drawn dark on it. */
const MEDAL_ART: Readonly<
  Record<MedalName, { color: string; shape: string; lines: string }>
> = {
  bronze: {
    color: "#e0935a",
    shape: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18",
    lines: "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10",
  },
  silver: {
    color: "#d5dcef",
    shape: "M12 2l8 3v7q0 7-8 10-8-3-8-10V5z",
    lines: "M8 11l4-3 4 3M8 15l4-3 4 3",
  },
  gold: {
    color: "#ffc93c",
    shape: "M12 2l3.3 6 6.7 1.3-4.7 5 .9 6.7-6.2-3-6.2 3 .9-6.7L2 9.3 8.7 8z",
    lines: "M12 10a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  },
  ace: {
    color: "#4be3a0",
    shape: "M7 4h10l5 6-10 12L2 10z",
    lines: "M3 10h18M10 5l-2 5 4 10 4-10-2-5",
  },
};

interface Props {
  readonly medal: MedalName;
  /** False draws only its outline: a medal still to earn. */
  readonly earned?: boolean;
}

/** It is as tall as a line of the text around it. */
export function Medal({ medal, earned = true }: Props): JSX.Element {
  const { color, shape, lines } = MEDAL_ART[medal];
  const label = earned ? say.medalEarned({ medal }) : say.medalToEarn({ medal });
  return (
    <svg
      class="medal"
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      data-medal={earned ? medal : undefined}
    >
      <path d={shape} fill={earned ? color : "none"} stroke={color} opacity={earned ? 1 : .7} />
      {earned && <path d={lines} fill="none" stroke="#0006" />}
    </svg>
  );
}
