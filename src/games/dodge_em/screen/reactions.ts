/** Answers each event with sound, motion and vibration. */

import { palette } from "../../../engine/palette.ts";
import type { Effects } from "../../../stage/effects.ts";
import { BLUE, BROWN } from "../colors.ts";
import { onScreen, SIZE, TILE } from "./layout.ts";
import type { Arena, Event } from "../rules/arena.ts";
import { brownSeat, type State } from "../rules/match.ts";
import { sounds } from "./sounds.ts";
import { say } from "./words.ts";

/** Pick-ups climb and fall along the major pentatonic scale, in semitones. */
const CHIMES = [0, 2, 4, 7, 9, 12, 9, 7, 4, 2];

/** What sets a new level apart from the one before it. */
function levelNews({ opponents, speed }: Arena, before: Arena | null): string {
  if (before && speed > before.speed) return "speed";
  if (opponents.length > 1) return "two";
  return opponents[0].fast ? "faster" : "smarter";
}

/** What the next arena brings. */
function headline(state: State, cleared: boolean): string {
  if (state.scores.length > 1) return say.swapCars({ seat: brownSeat(state) + 1 });
  if (cleared) {
    return say.newLevel({ level: state.clears + 1, news: levelNews(state.arena, state.previous) });
  }
  const lives = state.figures.chances - state.crashes;
  return say.livesLeft({ lives });
}

/** What every mode answers alike. It sees the event alone, since the state may have moved on. */
export function reactTo(event: Omit<Event, "seat">, effects: Effects): void {
  const { x, y } = onScreen(event);
  const pan = x / SIZE - 0.5;
  switch (event.kind) {
    case "start":
    case "boost":
    case "swerve":
      effects.sound(sounds[event.kind], { pan });
      effects.burst(x, y, palette.paper, 3, TILE / 2);
      return;
    case "box":
      effects.sound(sounds.box, { pan, pitch: CHIMES[(event.picked ?? 0) % CHIMES.length] });
      effects.burst(x, y, palette.sun, 3, TILE * 0.7);
      effects.vibrate(6);
      return;
    case "near-miss":
      effects.sound(sounds.nearMiss, { pan });
      effects.ring(x, y, palette.paper, TILE);
      effects.shake(0.12);
      effects.vibrate(18);
      return;
    case "crash":
      effects.sound(sounds.crash, { pan });
      for (const color of [BROWN, BLUE, palette.sun]) effects.burst(x, y, color, 9, 2 * TILE);
      effects.ring(x, y, palette.coral, 2.5 * TILE);
      effects.shake(1);
      effects.vibrate(90, 40, 140);
      return;
    case "cleared":
      effects.sound(sounds.cleared);
      effects.burst(SIZE / 2, SIZE / 2, palette.sun, 28, 5 * TILE);
      effects.ring(x, y, palette.mint, 4 * TILE);
      effects.vibrate(30, 50, 30, 50, 80);
  }
}

/** See `Screen.react`. A headline tells what comes next, so it alone is read from the state. */
export function react(event: Event, state: State, effects: Effects): void {
  reactTo(event, effects);
  const cleared = event.kind === "cleared";
  if (!cleared && event.kind !== "crash") return;
  const { x, y } = onScreen(event);
  if (cleared) effects.pop(x, y, `+${state.figures.clearPoints}`, palette.sun);
  if (state.arena.result === "open") effects.banner(headline(state, cleared));
  else if (cleared) effects.sound(sounds.won);
}
