/** A program that plays every round of a room, through the same session and drivers as a phone. */

import { encodeCourse } from "../engine/course/code.ts";
import { readCourse } from "../engine/course/kit.ts";
import type { Driver } from "../engine/driver.ts";
import type { SkillName } from "../engine/human.ts";
import { findMode } from "../engine/modes.ts";
import { allRevisions } from "../engine/round.ts";
import { type Game, IDLE, type InputSource } from "../engine/rules.ts";
import { decodeTrack, type Track } from "../engine/track.ts";
import { duelDriver, playerDriver } from "./drivers.ts";
import type { RoomSession } from "./session.ts";

/** How it plays. */
export interface SimulatedPlayerOptions {
  readonly games: readonly Game[];
  readonly skill: SkillName;
  /** Seeds its mistakes, so that two players of one round differ. */
  readonly seed: number;
  /** Whether it follows its nearest rivals, as a phone does. */
  readonly showGhosts?: boolean;
}

/** It only plays: joining is for whoever holds the session. */
export interface SimulatedPlayer {
  /** Plays up to the present. Call it about once a step. */
  frame(seconds: number): void;
  /** That of the last round that it had a seat in. */
  readonly driver: Driver | undefined;
}

/** The search takes seconds, so all the players of one process share its result. */
let solved: { code: string; route: Track | undefined } | undefined;

/** A player who knows a route, or who sits the course out if none is found. */
function coursePlayer(
  { courses }: Game,
  code: string,
  seed: number,
  skill: SkillName,
): InputSource {
  if (!courses) throw new Error("This version has no courses for that game.");
  const course = readCourse(courses.kit, code);
  if (solved?.code !== code) {
    const known = courses.tour.find((one) => encodeCourse(one.course) === code);
    solved = { code, route: known ? decodeTrack(known.route) : courses.solve(course) };
  }
  const { route } = solved;
  return route ? courses.human({ course, route, seed, skill }) : { input: () => IDLE };
}

/** A game with no human-like player is played by its autoplay. */
export function simulatePlayer(
  session: RoomSession,
  { games, skill, seed, showGhosts = false }: SimulatedPlayerOptions,
): SimulatedPlayer {
  let driver: Driver | undefined;

  function takeSeat(): void {
    const { view, seat } = session.state;
    if (!view?.round || seat === undefined) return;
    const { setup } = view.round;
    if (driver?.run.setup.seed === setup.seed) return;
    const found = findMode(games, setup);
    if (!found) throw new Error(`This version has no game ${setup.game}/${setup.mode}.`);
    const { human, autoplay } = found.entry;
    const revisions = allRevisions(found.entry);
    const isDuel = found.mode.players === 2;
    const own = { seat: isDuel ? seat : 0, seed: (setup.seed ^ seed) >>> 0 };
    const newSource = (): InputSource =>
      setup.course === undefined
        ? human?.({ ...setup, ...own, skill }) ?? autoplay(setup.mode, own.seat, own.seed)
        : coursePlayer(found.entry, setup.course, own.seed++, skill);
    driver = isDuel
      ? duelDriver(session, revisions, newSource())
      : playerDriver(session, revisions, newSource, { showGhosts });
  }

  return {
    frame(seconds) {
      takeSeat();
      driver?.advance(seconds, () => {});
    },
    get driver(): Driver | undefined {
      return driver;
    },
  };
}
