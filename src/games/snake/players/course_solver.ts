/** Finds a quick run of a course, by a beam search of the real rules, a move at a time. */

import type { Course } from "../../../engine/course/course.ts";
import { CLEARED, TRY_TICKS } from "../../../engine/course/rules.ts";
import { IDLE } from "../../../engine/rules.ts";
import { append, type Track } from "../../../engine/track.ts";
import { PINCH_CELLS } from "../course/crabs.ts";
import { type Drive, driveMove, type Press, startDrive, wantsDash } from "../course/house.ts";
import { HOLE } from "../course/letters.ts";
import { flowUnder, hazard, isCrabWithin } from "../course/rules.ts";
import { copyState, type State } from "../course/state.ts";
import { choices } from "../rules/board.ts";
import { ACTION, NO_TURN, turn } from "../rules/input.ts";
import { guesser, isCutOff } from "./course_distances.ts";

/** How many drives are kept at each move, and how many of them may have the same pieces left. */
interface Beam {
  readonly width: number;
  readonly alike: number;
}

/** The second, which tries more orders, runs only if the first finds nothing. */
const BEAMS: readonly Beam[] = [{ width: 400, alike: 40 }, { width: 700, alike: 8 }];

/** The moves that one beam may try before it gives up. */
const MOST_TRIES = 250_000;

/** What each move that is still to come counts for, in ticks. More than it takes, so the search presses on. */
const TICKS_A_MOVE = 10;

/** The house gives a crab so much more room than it must, as a person would. */
const CRAB_MARGIN_CELLS = 0.15;

interface Path {
  readonly press: Press;
  readonly before?: Path;
}

interface Candidate extends Drive {
  readonly path?: Path;
  readonly cost: number;
}

/** Only a crab is a reason to go slowly. */
function pressesFor(state: State): Press[] {
  const { heading } = state.snakes[0];
  if (state.ticks === 0) return choices(heading).map(turn);
  const slows = state.crabs.length > 0;
  const straight = wantsDash(state) || state.dashing && slows ? [IDLE, ACTION] : [IDLE];
  if (flowUnder(state) !== NO_TURN) return straight;
  const turns = choices(heading).slice(1).filter((side) => !hazard(state, side)).map(turn);
  return hazard(state, heading) ? turns : [...straight, ...turns];
}

/** Drives that share this are as good as each other, but for their time. */
function situationOf({ tiles, dashing, crabs, ticks, snakes: [snake] }: State): string {
  const { trail, heading, length } = snake;
  const beat = crabs.length > 0 ? ticks >> 3 : 0;
  return [trail[0], heading, trail[length >> 1], dashing, beat, tiles].join();
}

/** The cheapest, but few with the same pieces left, so that one doomed order cannot fill the beam. */
function bestOf(candidates: Candidate[], { width, alike }: Beam): Candidate[] {
  const kept = new Map<string, number>();
  return candidates.sort((a, b) => a.cost - b.cost).filter(({ state }) => {
    const order = state.foods.map(({ cell }) => cell).join() + state.opened.map(Boolean);
    kept.set(order, (kept.get(order) ?? 0) + 1);
    return kept.get(order)! <= alike;
  }).slice(0, width);
}

function search(course: Course, limits: Beam): Path | undefined {
  const first = startDrive(course);
  const guess = guesser(first.state);
  let beam: Candidate[] = [{ ...first, cost: 0 }];
  let best: Candidate | undefined;
  for (let tries = 0; beam.length > 0 && tries < MOST_TRIES;) {
    const next = new Map<string, Candidate>();
    for (const from of beam) {
      for (const press of pressesFor(from.state)) {
        tries++;
        const drive = { state: copyState(from.state), pressed: from.pressed };
        const { state } = drive;
        let close = false;
        const watch = (): unknown => close ||= isCrabWithin(state, PINCH_CELLS + CRAB_MARGIN_CELLS);
        if (!driveMove(drive, press, watch) || close) continue;
        if (state.ticks >= (best?.state.ticks ?? TRY_TICKS)) continue;
        const path = { press, before: from.path };
        if (state.ending === CLEARED) best = { ...drive, path, cost: 0 };
        else if (from.state.tiles[from.state.snakes[0].trail[0]] !== HOLE || !isCutOff(state)) {
          const cost = state.ticks + TICKS_A_MOVE * guess(state) - state.snakes[0].progress / 2;
          const situation = situationOf(state);
          if (cost < (next.get(situation)?.cost ?? Infinity)) {
            next.set(situation, { ...drive, path, cost });
          }
        }
      }
    }
    beam = bestOf([...next.values()], limits);
  }
  return best?.path;
}

export function solve(course: Course): Track | undefined {
  const drive = startDrive(course);
  if (isCutOff(drive.state)) return undefined;
  const presses: Press[] = [];
  let path = BEAMS.reduce<Path | undefined>(
    (found, limits) => found ?? search(course, limits),
    undefined,
  );
  if (!path) return undefined;
  for (; path; path = path.before) presses.unshift(path.press);
  const track: Track = [];
  for (const press of presses) driveMove(drive, press, (input) => append(track, input, 1));
  return track;
}
