/** Finds a quick way through a course: a beam search over its turns and paces. */

import { type Course, placedOn } from "../../../../engine/course/course.ts";
import { CLEARED, TRY_TICKS } from "../../../../engine/course/rules.ts";
import type { Track } from "../../../../engine/track.ts";
import { LETTER, stretchOf } from "../../course/grid.ts";
import { copyDrive, type Drive, driveLeg, type Leg, startDrive } from "../../course/pilot.ts";
import { boxOf, type State } from "../../course/state.ts";
import { nextTurn } from "../../rules/car.ts";
import { EVERY_TURN } from "../../rules/levels.ts";
import { INNERMOST } from "../../rules/roadways.ts";

const BEAM_WIDTH = 80;

/** Of drives that differ only in where the blue cars are, the beam keeps this many. */
const ALIKE = 4;

/** A search gives up after playing this many ticks. */
const PATIENCE_TICKS = 3_000_000;

/** About what a leg takes at double speed, and what it is worth to have emptied a stretch. */
const LEG_TICKS = 50;
const STRETCH_TICKS = 20;

/** Of two routes that are about as quick, the one with fewer presses is better. */
const TICKS_PER_CHANGE = 1;

const SHIFTS = [0, 1, -1, 2, -2];

/** For each side's turn, the boxes of the four stretches that follow it. */
const QUARTERS = EVERY_TURN.map((side) =>
  Array.from({ length: INNERMOST + 1 }, (_, roadway) => stretchOf(side, roadway).map(boxOf))
);

/** A guess at the ticks to come. Each stretch with gifts in one quarter takes a lap of its own. */
function guessRest({ boxes, player }: State): number {
  let [legs, stretches] = [0, 0];
  QUARTERS.forEach((quarter, side) => {
    const left = quarter.filter((stretch) => stretch.some((box) => boxes[box] === 1)).length;
    const legsAway = (side - nextTurn(player) + 5) % 4;
    if (left > 0) legs = Math.max(legs, legsAway + 4 * left - 3);
    stretches += left;
  });
  return legs * LEG_TICKS + stretches * STRETCH_TICKS;
}

function spent({ state, track }: Drive): number {
  return state.ticks + track.length / 2 * TICKS_PER_CHANGE;
}

function narrow(drives: readonly Drive[], alike: number): Drive[] {
  const seen = new Map<string, number[]>();
  return drives.map((drive) => ({ drive, cost: spent(drive) + guessRest(drive.state) }))
    .sort((a, b) => a.cost - b.cost).map(({ drive }) => drive)
    .filter(({ state: { player, flipped, boxes, ticks } }) => {
      const key = `${player.roadway} ${flipped} ${boxes.join("")}`;
      const times = seen.get(key) ?? [];
      if (times.length >= alike || times.includes(ticks)) return false;
      seen.set(key, [...times, ticks]);
      return true;
    }).slice(0, BEAM_WIDTH);
}

function search(course: Course, forgiving: boolean): Track | undefined {
  const first = startDrive(course, forgiving);
  const hasTraffic = first.state.opponents.length > 0;
  const paces: Leg["pace"][] = ["fast"];
  if (placedOn(course, LETTER.ramp).length > 0) paces.push("grounded");
  if (hasTraffic || paces.length > 1) paces.push("slow");
  let beam = [first];
  let best: Drive | undefined;
  for (let played = 0; beam.length > 0 && played < PATIENCE_TICKS;) {
    const next: Drive[] = [];
    for (const before of beam) {
      for (const shift of SHIFTS) {
        const roadway = before.state.player.roadway + shift;
        if (roadway < 0 || roadway > INNERMOST) continue;
        for (const pace of paces) {
          const drive = copyDrive(before);
          driveLeg(drive, { shift, pace });
          const { ticks, ending, player } = drive.state;
          played += ticks - before.state.ticks;
          if (ticks > TRY_TICKS || (best && spent(drive) >= spent(best))) continue;
          if (ending === CLEARED) best = drive;
          else if (!ending && player.roadway === roadway) next.push(drive);
        }
      }
    }
    beam = narrow(next, hasTraffic ? ALIKE : 2);
  }
  return best?.track;
}

/** A route with room for error if it finds one, and else any. */
export function solve(course: Course): Track | undefined {
  return search(course, true) ?? search(course, false);
}
