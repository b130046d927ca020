/** Finds the course that an address means. Each of these throws `NothingToPlay` or a `ReplayError`. */

import { CourseError } from "../../engine/course/code.ts";
import { CLEARED } from "../../engine/course/rules.ts";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay } from "../../engine/replay.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import type { CourseRecord } from "../../protocol/courses.ts";
import { type Challenge, challengeOf, dailyChallenge, tourChallenge } from "../course/challenge.ts";
import { loadCoursesOf } from "../course/loaded_course.ts";
import { call } from "../data/api.ts";
import { today } from "../data/clock.ts";
import { courseBests } from "../data/course_scores.ts";
import { dropCopy, keepCopy, lastCopy } from "../data/last_copies.ts";
import { ownRun } from "../data/own_runs.ts";
import { currentPlayer } from "../data/players.ts";
import { replayText } from "../data/scores.ts";
import { NothingToPlay } from "../game/loaded_mode.ts";
import { say } from "./words.ts";

/** With these the server says that it has no such thing, or that its host has hidden it. */
const NOT_THERE = [400, 404, 410, 422];

export async function findInTour(game?: string, number?: string): Promise<Challenge> {
  const cartridge = await loadCoursesOf(game);
  const count = cartridge.tour.length;
  if (!/^[1-9]\d*$/.test(number ?? "") || Number(number) > count) {
    throw new NothingToPlay(say.noSuchNumber({ count }));
  }
  return tourChallenge(cartridge, Number(number));
}

export async function findToday(game?: string): Promise<Challenge> {
  return dailyChallenge(await loadCoursesOf(game), today());
}

/** The course of a replay, against that run. Its time is the ace's, unless the house has set one. */
export async function findInReplay(text: string, name?: string): Promise<Challenge> {
  if (!text) throw new CourseError("cut-short");
  const replay = decodeReplay(text);
  if (replay.course === undefined || replay.tracks.length !== 1) {
    throw new NothingToPlay(say.notACourse());
  }
  const cartridge = await loadCoursesOf(replay.game);
  const day = replay.origin.kind === "daily" ? replay.origin.day : undefined;
  const daily = day === undefined ? undefined : dailyChallenge(cartridge, day);
  const challenge = daily?.loaded.code === replay.course
    // Racing someone's try at today's challenge is a try at it too.
    ? { ...daily, day: day === today() ? day : undefined }
    : challengeOf(cartridge, replay.course);
  const { outcome, ticks } = playThrough(challenge.loaded.revisions, replay);
  if (!outcome) throw new NothingToPlay(say.runCutShort());
  if (outcome.ending !== CLEARED) return challenge;
  return { ace: ticks, house: text, ...challenge, rival: { name, replay: text, ticks } };
}

/** From the device if it has the run, and else from the server. */
async function fetchRun(id: string): Promise<{ name: string; replay: string } | undefined> {
  const answer = ownRun(id) ?? await call<RunRecord>(`/runs/${encodeURIComponent(id)}`);
  return "ok" in answer ? answer.ok ? answer.value : undefined : answer;
}

/** With no network, a course that this device has seen or cleared still opens. */
async function fetchCourse(id: string): Promise<Partial<CourseRecord> & { code: string }> {
  const key = `/courses/${encodeURIComponent(id)}`;
  const answer = await call<CourseRecord>(key);
  if (answer.ok) {
    keepCopy(key, { data: answer.value, at: Date.now() });
    return answer.value;
  }
  if (NOT_THERE.includes(answer.status)) {
    dropCopy(key);
    throw new NothingToPlay(say.noSuchCourse());
  }
  const best = courseBests(currentPlayer().key).get(id);
  const text = best && replayText(best);
  const cleared = text ? decodeReplay(text) : undefined;
  const known = lastCopy<CourseRecord>(key)?.data ??
    (cleared && { game: cleared.game, code: cleared.course! });
  if (!known) throw new NothingToPlay(say.serverAway());
  return known;
}

/** A course that the server has: against the run with the id `race`, or else against its maker's. */
export async function findOnServer(id: string, race?: string | null): Promise<Challenge> {
  const [record, raced] = await Promise.all([fetchCourse(id), race ? fetchRun(race) : undefined]);
  const { game, code, name, ace, replay } = record;
  const plain = challengeOf(await loadCoursesOf(game), code);
  const challenge = {
    ace: ace ?? undefined,
    house: replay ?? undefined,
    ...plain,
    title: name ? say.madeBy({ name }) : plain.title,
  };
  const run = raced ?? (name && replay ? { name, replay } : undefined);
  const against = run && await findInReplay(run.replay, run.name);
  if (against?.loaded.code !== code) return challenge;
  const { title, ...rest } = against;
  return { ...rest, title: name ? challenge.title : title, ace: challenge.ace ?? against.ace };
}
