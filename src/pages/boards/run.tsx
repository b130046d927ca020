/** A run's page, and its loader. */

import type { ComponentChildren, JSX } from "preact";
import { formatScore, fullTitle, isTimed } from "../../engine/about.ts";
import { courseId } from "../../engine/course/id.ts";
import { courseMedal } from "../../engine/course/medals.ts";
import { type Medal as MedalName, medalFor } from "../../engine/medals.ts";
import { decodeReplay, type Origin, type Setup } from "../../engine/replay.ts";
import type { RunRecord } from "../../protocol/answers.ts";
import type { CourseRecord } from "../../protocol/courses.ts";
import * as addresses from "../addresses.ts";
import { Frame } from "../frame.tsx";
import { Icon } from "../icon.tsx";
import { Medal } from "../medal.tsx";
import { Poster } from "../poster.tsx";
import { formatDay } from "../../words/intl.ts";
import { boardPath, isEarlier } from "./board_address.ts";
import { Hero } from "./hero.tsx";
import { isolate } from "./isolate.ts";
import { type Read, ReadFailure } from "./read.ts";
import { Rows } from "./rows.tsx";
import { loadStandings, type Standings } from "./standings.ts";
import { COURSE_MODE, findMode, type GameList, type GameMode, slug } from "../../engine/modes.ts";
import { say } from "./words.ts";

const RACE_ROWS = 10;

/** What a run's page tells, whether the run came from the server, the device or a file. */
export interface Shown {
  /** Absent for a run that the server does not hold. */
  readonly id?: string;
  readonly name?: string;
  /** The human-like player made it. */
  readonly house?: boolean;
  /** Its replay stops before its game ends, or before its course is cleared. */
  readonly unfinished?: boolean;
  readonly game: string;
  readonly mode: string;
  readonly revision: number;
  readonly score: number;
  readonly ticks: number;
  readonly badge?: string;
  readonly cleared?: number;
  readonly origin: Origin;
  readonly replay: string;
}

export interface RunData {
  readonly run: Shown;
  /** Each player's best from the same seed. */
  readonly races?: Standings;
  /** On a course that has one, the ticks of its ace medal. */
  readonly ace?: number | null;
}

/** The id of the course that a run is on, if any. */
export function courseOfRun({ replay }: Pick<Shown, "replay">): string | undefined {
  const { course } = decodeReplay(replay);
  return course && courseId(course);
}

export function medalOfRun({ mode }: GameMode, { run, ace }: RunData): MedalName | null {
  if (run.unfinished) return null;
  return mode === COURSE_MODE
    ? courseMedal(ace ?? 0, run.ticks)
    : medalFor(mode, run.revision, run);
}

/** What the server knows of a run's rivals. It may never have seen the course of a link's run. */
export async function loadRaces(
  read: Read,
  gameMode: GameMode,
  { seed, revision, course }: Setup,
  viewer?: string,
): Promise<Omit<RunData, "run">> {
  const load = (query: object): Promise<Standings> =>
    loadStandings(read, gameMode, { query, limit: RACE_ROWS, viewer });
  if (course === undefined) return { races: await load({ seed, revision }) };
  const id = courseId(course);
  try {
    const [races, { ace }] = await Promise.all([
      load({ course: id }),
      read<CourseRecord>(`/courses/${id}`),
    ]);
    return { races, ace };
  } catch (error) {
    if (error instanceof ReadFailure && error.missing) return {};
    throw error;
  }
}

export async function loadRun(
  read: Read,
  games: GameList,
  id: string,
  viewer?: string,
): Promise<RunData> {
  const record = await read<RunRecord>(`/runs/${id}`);
  const gameMode = findMode(games, record);
  if (!gameMode) throw new ReadFailure(`/runs/${id}`, 404);
  const setup = decodeReplay(record.replay);
  const run = { ...record, origin: setup.origin };
  return { run, ...await loadRaces(read, gameMode, setup, viewer) };
}

/** Such as `Ann: 784 points in Dodge 'Em`. */
export function runTitle({ game, mode }: GameMode, { name, score }: Shown): string {
  const result = { score: formatScore(mode.ranking, score), game: fullTitle(game, mode) };
  return name ? say.namedRunTitle({ name: isolate(name), ...result }) : say.runTitle({ ...result });
}

function facts(gameMode: GameMode, run: Shown, medal: MedalName | null): string {
  const { game, mode } = gameMode;
  const { ticks, origin, badge, house } = run;
  const feat = badge && game.badges?.[badge];
  return [
    fullTitle(game, mode),
    medal && say.runMedal({ medal }),
    isEarlier(gameMode, run.revision) && say.runUnderEarlierRules(),
    !isTimed(mode.ranking) && formatScore("time", ticks),
    origin.kind === "daily" && say.runOfDay({ day: formatDay(origin.day) }),
    origin.kind === "race" && mode.players === 1 && mode !== COURSE_MODE &&
    (house ? say.runOfHouse() : say.runOfRace()),
    run.unfinished && say.runUnfinished(),
    feat && `★ ${feat}`,
  ].filter(Boolean).join(" · ");
}

/** The parts after `data` are the browser's to add. */
interface Props {
  readonly gameMode: GameMode;
  readonly data: RunData;
  /** The server cannot be asked for the ghost, so the race's link carries it. */
  readonly offline?: boolean;
  readonly viewer?: string;
  readonly player?: ComponentChildren;
  readonly share?: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly status?: ComponentChildren;
}

function racePath({ gameMode, data: { run }, offline }: Props, course?: string): string {
  const id = offline ? undefined : run.id;
  if (course) {
    return id ? addresses.course(course, { race: id }) : addresses.carriedCourse(run.replay);
  }
  const known = run.house ? "house" : id;
  return addresses.play(slug(gameMode), { race: known ?? "" }, known ? undefined : run.replay);
}

export function RunPage(props: Props): JSX.Element {
  const { gameMode, data: { run, races }, viewer } = props;
  const { ranking, players } = gameMode.mode;
  const course = courseOfRun(run);
  const race = racePath(props, course);
  const daily = run.origin.kind === "daily" ? run.origin.day : undefined;
  const revision = isEarlier(gameMode, run.revision) ? String(run.revision) : undefined;
  const medal = medalOfRun(gameMode, props.data);
  const title = (
    <>
      {run.name && (
        <small>
          <bdi>{run.name}</bdi>
          {" "}
        </small>
      )}
      {players === 1 ? formatScore(ranking, run.score) : say.replay()}
      {medal && (
        <span aria-hidden="true">
          <Medal medal={medal} />
        </span>
      )}
    </>
  );
  return (
    <Frame kind="split watching">
      <Hero title={title} detail={facts(gameMode, run, medal)}>
        <a class="button primary" href={ranking ? race : addresses.play(slug(gameMode))}>
          <Icon name="play" />
          {ranking ? say.beatThisRun() : say.play()}
        </a>
        {props.share}
      </Hero>
      <section class="centrepiece" aria-label={say.replay()}>
        {props.player ?? <Poster game={gameMode.game} />}
        <noscript>{say.replayNeedsJavascript()}</noscript>
      </section>
      <div class="stack">
        {ranking && addresses.hasServer() && (
          <section class="card standings">
            <h2>{course ? say.quickestOnCourse() : say.racesFromThisStart()}</h2>
            {props.status}
            {!!races?.entries.length && (
              <Rows gameMode={gameMode} standings={races} viewer={viewer} />
            )}
            {races && races.entries.length < 2 && <p class="caption">{say.raceThisRunsGhost()}</p>}
          </section>
        )}
        <div class="actions wide">
          {ranking && addresses.hasServer() && (!course || races) && (
            <a
              class="button"
              href={boardPath({ ...gameMode, daily, revision, course: daily ? undefined : course })}
            >
              <Icon name="trophy" />
              {say.leaderboard()}
            </a>
          )}
          {props.actions}
        </div>
      </div>
    </Frame>
  );
}
