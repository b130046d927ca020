/** Finds the course that an address means. Each of these throws `NothingToPlay` or a `ReplayError`. */

import { CourseError } from "../../engine/course/code.ts";
import { CLEARED } from "../../engine/course/rules.ts";
import { isDay } from "../../engine/daily.ts";
import { playThrough } from "../../engine/playback.ts";
import { decodeReplay } from "../../engine/replay.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import type { CourseRecord } from "../../protocol/courses.ts";
import { type Challenge, challengeOf, challengeOn, tourChallenge } from "../course/challenge.ts";
import { loadCoursesOf } from "../course/loaded_course.ts";
import { type Answer, call } from "../data/api.ts";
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

/** How long a course that the device has a copy of waits for the server. */
const PATIENCE_MS = 1000;

export async function findInTour(game?: string, number?: string): Promise<Challenge> {
  const cartridge = await loadCoursesOf(game);
  const count = cartridge.tour.length;
  if (!/^[1-9]\d*$/.test(number ?? "") || Number(number) > count) {
    throw new NothingToPlay(say.noSuchNumber({ count }));
  }
  return tourChallenge(cartridge, Number(number));
}

/** Without a day, today's. */
export async function findDaily(game?: string, day?: string | null): Promise<Challenge> {
  if (day && !(isDay(day) && day <= today())) throw new NothingToPlay(say.noSuchDay());
  return challengeOn(await loadCoursesOf(game), day || today());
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
  // Racing someone's try at today's challenge is a try at it too.
  const daily = day === undefined ? undefined : challengeOn(cartridge, day);
  const challenge = daily?.loaded.code === replay.course
    ? daily
    : challengeOf(cartridge, replay.course);
  const { outcome, ticks } = playThrough(challenge.loaded.revisions, replay);
  if (!outcome) throw new NothingToPlay(say.runCutShort());
  if (outcome.ending !== CLEARED) return challenge;
  return { ace: ticks, house: text, ...challenge, rival: { name, replay: text, ticks } };
}

/** What the API gives at a path; or its last copy, if the server is slow or out of reach. */
async function fetchOrCopy<Value>(path: string): Promise<Answer<Value>> {
  const copy = lastCopy<Value>(path);
  const asking = call<Value>(path).then((answer) => {
    if (answer.ok) keepCopy(path, { data: answer.value, at: Date.now() });
    else if (NOT_THERE.includes(answer.status)) dropCopy(path);
    else return copy ? { ok: true, value: copy.data } as const : answer;
    return answer;
  });
  if (!copy) return await asking;
  const late = new Promise<Answer<Value>>((done) =>
    setTimeout(done, PATIENCE_MS, { ok: true, value: copy.data })
  );
  return await Promise.race([asking, late]);
}

/** A run that is gone leaves its course to be played without it. */
async function fetchRun(id: string): Promise<{ name: string; replay: string } | undefined> {
  const own = ownRun(id);
  if (own) return own;
  const answer = await fetchOrCopy<RunRecord>(`/runs/${encodeURIComponent(id)}`);
  return answer.ok ? answer.value : undefined;
}

/** With no network, a course that this player has cleared opens from their replay. */
async function fetchCourse(id: string): Promise<Partial<CourseRecord> & { code: string }> {
  const answer = await fetchOrCopy<CourseRecord>(`/courses/${encodeURIComponent(id)}`);
  if (answer.ok) return answer.value;
  if (NOT_THERE.includes(answer.status)) throw new NothingToPlay(say.noSuchCourse());
  const best = courseBests(currentPlayer().key).get(id);
  const text = best && replayText(best);
  if (!text) throw new NothingToPlay(say.serverAway());
  const { game, course } = decodeReplay(text);
  return { game, code: course! };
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
