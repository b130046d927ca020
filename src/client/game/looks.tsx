/** Looks on the screen: the picker, and the line that shows the next one. */

import type { JSX } from "preact";
import { type Look, LOOKS, medalCount, toggleLook, wornBy } from "../data/looks.ts";
import { currentPlayer } from "../data/players.ts";
import { useArt } from "./use_decoration.ts";

const PICTURE_PIXELS = 28;

const plurals = new Intl.PluralRules("en");

function Picture({ look }: { look: Look }): JSX.Element {
  const art = useArt(true);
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

function nextLookText({ name, medals }: Look, count: number): string {
  if (plurals.select(medals - count) === "one") return `${name}: your next medal unlocks it.`;
  return `${name}: ${medals - count} more medals unlock it.`;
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
      {earned ? `${look.name} unlocked! You wear it from now on.` : nextLookText(look, count)}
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
        Medals in any game unlock hats and trails.{" "}
        {next ? nextLookText(next, count) : "You have them all!"}
      </p>
      <div class="chips" role="group" aria-label="Hats and trails">
        {LOOKS.map((look) => (
          <button
            key={look.id}
            type="button"
            disabled={look.medals > count}
            aria-pressed={worn[look.kind] === look.id}
            onClick={() => toggleLook(key, look)}
          >
            <Picture look={look} />
            {look.medals > count ? lockedText(look) : look.name}
          </button>
        ))}
      </div>
    </div>
  );
}

function lockedText({ medals }: Look): string {
  return plurals.select(medals) === "one" ? `${medals} medal` : `${medals} medals`;
}
