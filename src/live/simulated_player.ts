/** A program that plays every round of a room, through the same session and drivers as a phone. */

import type { Driver } from "../engine/driver.ts";
import type { SkillName } from "../engine/human.ts";
import { findMode } from "../engine/modes.ts";
import type { Game } from "../engine/rules.ts";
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
    const { revisions, human, autoplay } = found.entry;
    const isDuel = found.mode.players === 2;
    const own = { seat: isDuel ? seat : 0, seed: (setup.seed ^ seed) >>> 0 };
    const source = human?.({ ...setup, ...own, skill }) ?? autoplay(setup.mode, own.seat, own.seed);
    driver = isDuel
      ? duelDriver(session, revisions, source)
      : playerDriver(session, revisions, source, { showGhosts });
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
