/** The podium's steps, confetti and fanfare. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { palette } from "../../engine/palette.ts";
import { Icon } from "../../pages/icon.tsx";
import type { RoomStanding } from "../../protocol/room.ts";
import { playSound } from "../../stage/mixer.ts";
import type { Sound } from "../../stage/song.ts";
import { preferences } from "../data/preferences.ts";
import { say } from "./words.ts";

const NAMES_ON_A_STEP = 3;

const CONFETTI = 40;
const CONFETTI_COLORS = [palette.sun, palette.mint, palette.coral, palette.sky, palette.orchid];

const HORN: Sound = [0.7, 0, 392, 0.01, 0.1, 0.25, 1];

/** When each note sounds and its pitch: one as each step rises, and then a flourish. */
const FANFARE = [[0, 0], [400, 4], [800, 7], [1000, 12], [1130, 7], [1260, 12], [1400, 16]];

function useFanfare(): void {
  useEffect(() => {
    if (!preferences().sound) return;
    const timers = FANFARE.map(([ms, pitch]) => setTimeout(playSound, ms, HORN, { pitch }));
    return () => timers.forEach(clearTimeout);
  }, []);
}

/** Confetti and a fanfare, from the moment that it appears. */
export function Celebration(): JSX.Element {
  useFanfare();
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const style = {
      left: `${index * 100 / CONFETTI}%`,
      background: CONFETTI_COLORS[index % CONFETTI_COLORS.length],
      animationDelay: `${800 + index * 617 % 2000}ms`,
      animationDuration: `${2200 + index * 331 % 1400}ms`,
    };
    return <i key={index} style={style} />;
  });
  return <div class="confetti" aria-hidden="true">{pieces}</div>;
}

/** Those who share a place share its step. The list beside it says the same to a screen reader. */
export function Steps({ standings }: { standings: readonly RoomStanding[] }): JSX.Element {
  const steps = [1, 2, 3]
    .map((place) => standings.filter((row) => row.place === place && row.points > 0))
    .filter((rows) => rows.length > 0);
  return (
    <div class="steps" aria-hidden="true">
      {steps.map((rows) => {
        const [{ place, points }] = rows;
        const more = rows.length - NAMES_ON_A_STEP;
        return (
          <div key={place} data-rank={place}>
            {place === 1 && <Icon name="trophy" />}
            {rows.slice(0, NAMES_ON_A_STEP).map(({ player, name }) => (
              <bdi key={player} translate={false}>{name}</bdi>
            ))}
            {more > 0 && <bdi>{say.andMore({ count: more })}</bdi>}
            <p>
              <b translate={false}>{place}</b>
              {say.points({ points })}
            </p>
          </div>
        );
      })}
    </div>
  );
}
