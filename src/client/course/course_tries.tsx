/** A course, tried again and again. It keeps and sends nothing: see `CoursePlayer` for that. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatSeconds } from "../../engine/about.ts";
import { CLEARED } from "../../engine/course/rules.ts";
import type { Origin } from "../../engine/replay.ts";
import { createReplayDriver, type ReplayDriver } from "../../engine/replay_driver.ts";
import { type Run, TIME_LIMIT } from "../../engine/run.ts";
import { Icon } from "../../pages/icon.tsx";
import type { Effects } from "../../stage/effects.ts";
import { cheer, REVEAL_MS } from "../game/jingles.ts";
import type { Extras } from "../game/dashboard.ts";
import { DrawFailed } from "../game/draw_failed.tsx";
import { unlessFaulty } from "../game/faults.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";
import { Choices, Menu } from "../game/menu.tsx";
import { PlayArea } from "../game/play_area.tsx";
import { addStyles } from "../ui/add_styles.ts";
import { SwitchList } from "../ui/switches.tsx";
import { useRenderAgain } from "../ui/use_render_again.ts";
import { AgainPrompt } from "./again_prompt.tsx";
import {
  type Attempt,
  medalInReach,
  openAttempt,
  type Place,
  placeOf,
  readGhost,
} from "./attempt.ts";
import styles from "./course.css" with { type: "text" };
import { MedalTimes } from "./course_picture.tsx";
import type { LoadedCourse } from "./loaded_course.ts";
import { say } from "./words.ts";

addStyles(styles);

/** After so many crashes in a row, each one offers the house's run. */
const STUCK_CRASHES = 2;

/** For so many tries, the coach speaks to a player who has not cleared the course. */
const NOVICE_TRIES = 5;

export interface TriesProps {
  /** Give the component another `key` with another course. */
  readonly loaded: LoadedCourse;
  readonly title: string;
  /** Stands under the field, in the title's place. */
  readonly caption?: ComponentChildren;
  readonly origin?: Origin;
  /** Replays. The player's lead is counted against the first. */
  readonly ghosts?: readonly string[];
  /** The replay of a clear, which a player who is stuck can watch. */
  readonly house?: string;
  /** In ticks: the ace medal's time, and the player's best. */
  readonly ace?: number;
  readonly best?: number;
  /** The menu's page of high scores. */
  readonly scores?: ComponentChildren;
  /** Further buttons, for after a crash and in the menu. */
  readonly actions?: ComponentChildren;
  /** The menu's Exit. */
  readonly onExit: () => void;
  /** Called at each render while a try waits for its first move. */
  readonly onWaiting?: () => void;
  /** Called when a try begins, or goes on after a pause. */
  readonly onPlaying?: () => void;
  readonly onCrash?: (place: Place | undefined) => void;
  readonly onClear: (run: Run) => void;
  /** The sheet that follows a clear. */
  readonly children: (tryAgain: () => void) => ComponentChildren;
}

function crashTitle({ screen }: LoadedMode, { state, outcome }: Run): string {
  if (outcome!.ending === TIME_LIMIT) return say.outOfTime();
  return unlessFaulty(() => screen.ending(state, outcome!).title) ?? "";
}

/** What the course adds to the game's own readout, frame by frame. */
function extrasOf(attempt: Attempt, now: () => TriesProps): (effects: Effects) => Extras {
  const { run } = attempt.driver;
  const toBeat = now().best ?? Infinity;
  let cheered = false;
  return (effects) => {
    const { ace, best, loaded } = now();
    if (!cheered && run.outcome?.ending === CLEARED && run.ticks < toBeat) {
      cheered = true;
      setTimeout(cheer, REVEAL_MS, effects, loaded.screen.view.size);
    }
    return {
      figures: best ? [{ key: "best", label: say.best(), value: formatSeconds(best) }] : [],
      standing: attempt.lead,
      goal: ace ? medalInReach(ace, run.ticks) : undefined,
    };
  };
}

export function CourseTries(props: TriesProps): JSX.Element {
  const { loaded, title, origin, house, ace, best, scores, actions, onExit } = props;
  const now = useRef(props);
  now.current = props;
  const [watching, setWatching] = useState<ReplayDriver>();
  const [hasWatched, setHasWatched] = useState(false);
  const texts = props.ghosts?.length ? props.ghosts : house && hasWatched ? [house] : [];
  const ghosts = useMemo(
    () => texts.flatMap((text) => readGhost(loaded, text) ?? []),
    [texts.join()],
  );
  const [attempt, setAttempt] = useState(() => openAttempt(loaded, ghosts, origin));
  const [revealed, setRevealed] = useState<Attempt>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const crashes = useRef(0);
  const ghostsShown = useRef(ghosts);
  const renderAgain = useRenderAgain();
  const extras = useMemo(() => extrasOf(attempt, () => now.current), [attempt]);
  const { driver, driver: { run } } = attempt;
  const phase = driver.phase();

  function tryAgain(inMenu = false): void {
    const next = openAttempt(loaded, ghostsShown.current = ghosts, origin);
    if (inMenu) next.driver.pause();
    setWatching(undefined);
    setAttempt(next);
  }

  function watchHouse(): void {
    const ghost = readGhost(loaded, house!);
    if (!ghost) return;
    const film = createReplayDriver(loaded.revisions, ghost.replay);
    film.setPlaying(true);
    setHasWatched(true);
    setWatching(film);
  }

  function finish(): void {
    const cleared = run.outcome!.ending === CLEARED;
    crashes.current = cleared ? 0 : crashes.current + 1;
    if (!cleared) return now.current.onCrash?.(unlessFaulty(() => placeOf(loaded, run)));
    // Filing takes as long as several frames, so the last prize is drawn first.
    setTimeout(now.current.onClear, 0, run);
    setTimeout(setRevealed, REVEAL_MS, attempt);
  }

  useLayoutEffect(() => {
    driver.listen((change) => {
      if (change === "tick") return;
      if (run.outcome) finish();
      else if (driver.phase() === "playing") now.current.onPlaying?.();
      renderAgain();
    });
  }, [attempt]);
  useLayoutEffect(() => {
    if (run.ticks > 0 || phase !== "ready" || watching) return;
    props.onWaiting?.();
    // A ghost may come from the server after the course is on show.
    if (ghosts !== ghostsShown.current) tryAgain();
  });

  if (failure) return <DrawFailed error={failure.error} loaded={loaded} />;
  const crashed = run.outcome && run.outcome.ending !== CLEARED;
  const watchButton = house && <button type="button" onClick={watchHouse}>{say.watchHow()}</button>;
  const prompt = { loaded, onAgain: () => tryAgain(), onMenu: () => tryAgain(true) };
  return (
    <main class="game-screen course" data-phase={watching ? "menu" : phase}>
      <PlayArea
        loaded={loaded}
        title={title}
        driver={watching ?? driver}
        controllers={watching ? [] : attempt.controllers}
        novice={!best && crashes.current < NOVICE_TRIES}
        caption={props.caption ? <p>{props.caption}</p> : <p class="course-title">{title}</p>}
        button={
          <button type="button" class="round" aria-label={say.restart()} onClick={prompt.onAgain}>
            <Icon name="again" />
          </button>
        }
        extras={watching ? undefined : extras}
        onPause={driver.pause}
        onError={(error) => setFailure({ error })}
      />
      {watching && <AgainPrompt {...prompt} title={say.likeThis()} label={say.yourTurn()} />}
      {!watching && crashed && (
        <AgainPrompt {...prompt} title={crashTitle(loaded, run)} label={say.tryAgain()}>
          {actions}
          {crashes.current >= STUCK_CRASHES && watchButton}
        </AgainPrompt>
      )}
      {!watching && phase === "paused" && (
        <Menu
          loaded={loaded}
          kind="pause"
          scores={scores}
          onStart={prompt.onAgain}
          onContinue={driver.resume}
          onExit={onExit}
        >
          {(choices) => (
            <div class="two-columns">
              <div class="stack">
                <h1>{title}</h1>
                {ace && <MedalTimes ace={ace} best={best} />}
                <Choices choices={choices} />
              </div>
              <div class="stack">
                {(actions || house) && <div class="button-row">{actions}{watchButton}</div>}
                <section class="card" aria-label={say.settings()}>
                  <SwitchList />
                </section>
              </div>
            </div>
          )}
        </Menu>
      )}
      {revealed === attempt && props.children(prompt.onAgain)}
    </main>
  );
}
