/** A round in a one-player mode: everyone plays the same seed or course, on the server's clock. */

import {
  acceptsInput,
  agreesWithLog,
  allRevisions,
  encodeLog,
  inputsOf,
  isFinished,
  roundScore,
  stepsIn,
} from "../../engine/round.ts";
import { type Game, type Input, TICKS_PER_SECOND } from "../../engine/rules.ts";
import { decodeTrack, ReplayError } from "../../engine/track.ts";
import {
  byScore,
  GRACE_MS,
  type LiveRound,
  roundSteps,
  type ServerMessage,
} from "../../protocol/room.ts";
import { Refusal } from "../failures.ts";
import type { StoredResult } from "../store/rooms.ts";
import { copies } from "./copying.ts";
import { createFeeds } from "./feeds.ts";
import { type Peer, placed, type Round, type RoundMessage, tell } from "./round.ts";
import {
  idledTo,
  isOut,
  playInputs,
  resultAt,
  type Runner,
  startRunner,
  stopAt,
} from "./runner.ts";

const FLUSH_MS = 50;
const SCORES_MS = 500;

/** How far a phone's clock may be off, and how long the round's end waits for inputs on their way. */
const SLACK_STEPS = TICKS_PER_SECOND;
/** A phone that is this far behind the clock is shown as silent. */
const SILENT_STEPS = 5 * TICKS_PER_SECOND;
const GRACE_STEPS = stepsIn(GRACE_MS);

type InputsMessage = Extract<RoundMessage, { type: "inputs" }>;

/** Its countdown has just begun. */
export function startRace(game: Game, planned: LiveRound): Round {
  const { setup, players, startsAt } = planned;
  const { seed } = setup;
  const runners = players.map(() => startRunner(allRevisions(game), setup, roundSteps(planned)));
  const feeds = createFeeds(seed, runners.map(({ log }) => log));
  const peers = new Set<Peer>();
  /** Those who left the room before their run was over. */
  const withdrawn = new Set<Runner>();
  let info = planned;
  let flushAt = 0;
  let scoresAt = 0;
  let scoresText = "";
  /** The step at which the round ended. */
  let endStep: number | undefined;
  let results: StoredResult[] | undefined;
  let lateInputs = false;

  const clock = (now: number): number => Math.floor(stepsIn(now - startsAt));

  function isSilent(runner: Runner, now: number): boolean {
    return !isOut(runner) && clock(now) - runner.log.length > SILENT_STEPS;
  }

  function resume(peer: Peer, { log }: Runner): void {
    tell([peer], { type: "resume", seed, track: encodeLog(log, 0) });
  }

  function readInputs({ played }: Runner, { from, track }: InputsMessage): Input[] {
    try {
      const inputs = inputsOf(decodeTrack(track), roundSteps(planned) - from);
      if (inputs.every((input) => acceptsInput(played, input))) return inputs;
      throw new ReplayError("The game has no such input.");
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      throw new Refusal(400, error.message, { code: "bad-message" });
    }
  }

  function hearInputs(peer: Peer, runner: Runner, message: InputsMessage, now: number): void {
    const { from } = message;
    const inputs = readInputs(runner, message);
    if (inputs.length > 0 && from + inputs.length > clock(now) + SLACK_STEPS) {
      resume(peer, runner);
      throw new Refusal(400, "The inputs are dated in the future.", { code: "future-dated" });
    }
    // A phone may well send this after a lost message.
    const fits = from <= runner.log.length && agreesWithLog(runner.log, from, inputs);
    if (!fits && !isOut(runner)) resume(peer, runner);
    if (endStep !== undefined && !isOut(runner)) lateInputs = true;
    if (fits) playInputs(runner, from, inputs, clock(now));
    runner.away = fits && message.away === true;
    if (endStep !== undefined && (message.last || runner.away)) stopAt(runner, endStep);
  }

  /** A silent phone is waited for, since its player may be playing on with no network. */
  function hasEnded(now: number): boolean {
    const playing = runners.filter((runner) => !isOut(runner));
    if (playing.length === 0 || clock(now) >= roundSteps(info) + SLACK_STEPS) return true;
    // When all are away, the first to come back should find the round still on.
    const anyOut = playing.length < runners.length;
    if (!anyOut || !playing.every((runner) => runner.away && isSilent(runner, now))) return false;
    // Playing their runs on is costly, so it is done only as often as the scores are sent.
    return now >= scoresAt &&
      playing.every((runner) => !runner.heard || isFinished(idledTo(runner, clock(now))));
  }

  /** Someone who never played has no result, unless they may yet send one. */
  function rank(step: number): StoredResult[] {
    const course = setup.course !== undefined;
    const rows = runners.flatMap((runner, seat) => {
      const late = !isOut(runner);
      if (withdrawn.has(runner) || !(runner.heard || late)) return [];
      const result = resultAt(runner, step);
      const copied = runners.some((rival) => copies(runner.presses, rival.presses));
      return {
        player: players[seat],
        ...result,
        ...(late && { late: true as const }),
        ...(copied && { copied: true as const }),
        counts: runner.heard && !copied && !(course && result.score === 0),
      };
    });
    const compare = byScore(course);
    return placed(rows, ({ counts }) => counts, (a, b) => compare(a, b) || a.winTicks - b.winTicks)
      .map(({ winTicks: _, counts: __, ...row }) => row);
  }

  function tellScores(now: number): void {
    const seats = [...runners.keys()];
    const message: ServerMessage = {
      type: "scores",
      seed,
      scores: runners.map(({ played }) => roundScore(played)),
      out: seats.filter((seat) => isOut(runners[seat])),
      silent: seats.filter((seat) => isSilent(runners[seat], now)),
    };
    const text = JSON.stringify(message);
    if (text === scoresText) return;
    scoresText = text;
    for (const peer of peers) peer.send(text);
  }

  function play(now: number): void {
    const ended = hasEnded(now);
    feeds.flush(ended);
    if (ended || now >= scoresAt) {
      scoresAt = now + SCORES_MS;
      tellScores(now);
    }
    if (!ended) return;
    endStep = Math.min(clock(now), roundSteps(info));
    for (const runner of runners) if (runner.away) stopAt(runner, endStep);
    results = rank(endStep);
  }

  function amend(step: number, now: number): void {
    const graceOver = clock(now) > step + SLACK_STEPS + GRACE_STEPS;
    if (!results?.some(({ late }) => late) || !(lateInputs || graceOver)) return;
    if (graceOver) runners.forEach((runner) => stopAt(runner, step));
    lateInputs = false;
    results = rank(step);
  }

  return {
    get info(): LiveRound {
      return info;
    },
    attach(peer, seat) {
      peers.add(peer);
      if (peer.big) feeds.follow(peer, runners.map((_, at) => [at, 0]));
      if (seat !== undefined) {
        runners[seat].away = false;
        resume(peer, runners[seat]);
      }
      if (scoresText) peer.send(scoresText);
    },
    detach(peer) {
      peers.delete(peer);
      feeds.drop(peer);
    },
    receive(peer, seat, message, now) {
      if (message.type === "inputs" && seat !== undefined) {
        return hearInputs(peer, runners[seat], message, now);
      }
      if (message.type !== "follow" || message.seats.some(([at]) => at >= runners.length)) {
        throw new Refusal(409, "There is no such seat in this round.", { code: "out-of-turn" });
      }
      if (peers.has(peer) && !peer.big) feeds.follow(peer, message.seats);
    },
    advance(now) {
      if (now < flushAt) return;
      flushAt = Math.max(flushAt + FLUSH_MS, now);
      if (endStep === undefined) play(now);
      else amend(endStep, now);
    },
    withdraw(seat) {
      const runner = runners[seat];
      if (!isOut(runner) && !runner.played.best) withdrawn.add(runner);
      stopAt(runner, 0);
      lateInputs = true;
    },
    skip(now) {
      if (now <= startsAt) {
        endStep = 0;
        results = [];
      } else if (clock(now) < roundSteps(info)) {
        info = { ...info, endsAt: now };
        for (const runner of runners) runner.limit = Math.min(runner.limit, roundSteps(info));
      }
    },
    results: () => results,
  };
}
