/** A round in a two-player mode: carries messages between the duel's referee and the room. */

import { createReferee } from "../../engine/duel/referee.ts";
import { encodeReplay } from "../../engine/replay.ts";
import type { Game } from "../../engine/rules.ts";
import { replayOf } from "../../engine/run.ts";
import type { LiveRound } from "../../protocol/room.ts";
import { Refusal } from "../failures.ts";
import { log } from "../process/log.ts";
import type { StoredResult } from "../store/rooms.ts";
import { type Peer, placed, type Round, tell } from "./round.ts";

/** The phones show the last steps, and the crash, before the room goes on. */
const ENDING_MS = 1500;

/** The referee keeps the duel's clock, its waits and its forfeits. */
export function startDuel(game: Game, info: LiveRound, startedAt: number): Round {
  const { setup, players } = info;
  const { seed } = setup;
  const referee = createReferee(game, setup, info.startsAt, startedAt);
  const peers = new Set<Peer>();
  let overAt = Infinity;
  let results: StoredResult[] | undefined;
  let mismatchLogged = false;

  function finish(): void {
    const result = referee.result();
    if (!result) {
      results ??= [];
      return;
    }
    const replay = encodeReplay(replayOf(referee.run));
    const lost = (seat: number): number => seat === result.winner ? 0 : 1;
    const seats = placed(
      [{ seat: 0 }, { seat: 1 }],
      () => true,
      (a, b) => lost(a.seat) - lost(b.seat),
    );
    results ??= seats.map(({ seat, place, points }) => ({
      player: players[seat],
      score: result.scores[seat],
      place,
      points,
      replay,
      ...(result.forfeit && { forfeit: true as const }),
    }));
  }

  return {
    info,
    attach: (peer) => peers.add(peer),
    detach(peer, seat, now) {
      peers.delete(peer);
      if (seat !== undefined) referee.disconnect(seat, now);
    },
    receive(peer, seat, received, now) {
      if (received.type !== "duel") {
        throw new Refusal(409, "This round is a duel.", { code: "out-of-turn" });
      }
      const { message } = received;
      if (message.kind === "sync" && message.mismatch !== undefined && !mismatchLogged) {
        mismatchLogged = true;
        log(`error: A phone's ${setup.game}/${setup.mode} differed at step ${message.mismatch}.`);
      }
      const { reply, refusal } = referee.receive(seat, message, now);
      if (refusal) throw new Refusal(409, refusal, { code: "out-of-turn" });
      if (reply) tell([peer], { type: "duel", seed, message: reply });
    },
    advance(now) {
      for (const message of referee.advance(now)) tell(peers, { type: "duel", seed, message });
      if (referee.result()) overAt = Math.min(overAt, now + ENDING_MS);
      if (now >= overAt) finish();
    },
    withdraw: (seat) => referee.resign(seat),
    skip: finish,
    results: () => results,
  };
}
