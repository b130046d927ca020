/** Looks on the screen: the picker, and the line that shows the next one. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Look, LOOKS, medalCount, toggleLook, wornBy } from "../data/looks.ts";
import { currentPlayer } from "../data/players.ts";
import { say } from "./words.ts";

type Art = typeof import("../../stage/looks.ts");

/** The pictures, fetched once they are shown. If they do not come, all else works without them. */
function useArt(): Art | undefined {
  const [art, setArt] = useState<Art>();
  useEffect(() => void import("../../stage/looks.ts").then(setArt, () => {}), []);
  return art;
}

const PICTURE_PIXELS = 28;

function Picture({ look }: { look: Look }): JSX.Element {
  const art = useArt();
  const side = art?.PICTURE_SIDE ?? 0;
  return (
    <svg
      width={PICTURE_PIXELS}
      height={PICTURE_PIXELS}
      viewBox={`${-side / 2} ${-side / 2} ${side} ${side}`}
      style={{ flex: "none", verticalAlign: "middle" }}
      aria-hidden="true"
    >
      {art?.PICTURES[look.id].map(([color, path]) => <path key={path} fill={color} d={path} />)}
    </svg>
  );
}

function nextLookText({ id, medals }: Look, count: number): string {
  return say.nextLook({ look: say.look({ id }), count: medals - count });
}

/** The look that the latest run earned, or else the next to earn. Nothing once all are earned. */
export function LookLine({ medalsBefore }: { medalsBefore: number }): JSX.Element | null {
  const count = medalCount(currentPlayer().key);
  const earned = LOOKS.filter(({ medals }) => medals > medalsBefore && medals <= count).pop();
  const look = earned ?? LOOKS.find(({ medals }) => medals > count);
  if (!look) return null;
  return (
    <p class={earned ? "look-line" : "look-line caption"}>
      <Picture look={look} />{" "}
      {earned ? say.lookUnlocked({ look: say.look({ id: look.id }) }) : nextLookText(look, count)}
    </p>
  );
}

/** Every look: those earned go on and off at a tap, and the others say what they need. */
export function LookPicker(): JSX.Element {
  const { key } = currentPlayer();
  const count = medalCount(key);
  const worn = wornBy(key);
  const next = LOOKS.find(({ medals }) => medals > count);
  return (
    <div class="stack">
      <p class="caption">
        {say.medalsUnlock()} {next ? nextLookText(next, count) : say.allLooks()}
      </p>
      <div class="chips" role="group" aria-label={say.looks()}>
        {LOOKS.map((look) => (
          <button
            key={look.id}
            type="button"
            disabled={look.medals > count}
            aria-pressed={worn[look.kind] === look.id}
            onClick={() => toggleLook(key, look)}
          >
            <Picture look={look} />
            {look.medals > count ? say.medals({ count: look.medals }) : say.look({ id: look.id })}
          </button>
        ))}
      </div>
    </div>
  );
}
