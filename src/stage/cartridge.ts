/** What a game plugs into the stage: all it shows, sounds and hears, as data and functions. */

import type { ComponentChildren } from "preact";
import type { About } from "../engine/about.ts";
import type { Course } from "../engine/course/course.ts";
import type { Courses } from "../engine/course/courses.ts";
import type { Human } from "../engine/human.ts";
import type { Outcome, Revisions } from "../engine/rules.ts";
import type { Controls, Direction, Words } from "./commands.ts";
import type { Effects } from "./effects.ts";
import type { Song, Sound } from "./song.ts";
import type { View } from "./view.ts";

export type Tone = "plain" | "good" | "warn" | "bad";

/** A number on the top bar. The client adds the player's best. */
export interface Figure {
  /** Its `data-hud` name: `score`, `lives`, `level`, `time` (seconds), `length`, or another. */
  readonly key: string;
  readonly label: string;
  /** Digits alone. */
  readonly value: string;
  readonly tone?: Tone;
}

export interface Centre extends Figure {
  readonly note?: string;
}

/** A strip beside the field, with a bar. */
export interface Meter {
  readonly title: string;
  readonly detail: string;
  /** From 0 to 1. */
  readonly fill: number;
  readonly tone: Tone;
}

/** One player's corner in a two-player mode, turned to face them. */
export interface SeatReadout {
  /** Short, such as `Blue` or `P1 · brown car`. */
  readonly name: string;
  /** As `#rrggbb`. */
  readonly color: string;
  readonly score: number;
  /** What else this player must see, where the top bar faces only one of the two. */
  readonly figures?: readonly Figure[];
}

/** The text around the field. It is read every frame, and the page changes only when it does. */
export interface Readout {
  /** At most four. */
  readonly figures: readonly Figure[];
  /** Shown large and see-through in the middle of the field. Sentences go in the meter. */
  readonly centre?: Centre;
  /** A mode gives one always or never, so the layout holds still. */
  readonly meter?: Meter;
  readonly seats?: readonly SeatReadout[];
}

/** One short line of teaching, about 45 characters at most. */
export interface Tip {
  readonly text: string;
  /** Shows an arrow sweeping this way. */
  readonly direction?: Direction;
}

/** The end screen's headline, and one line on why. */
export interface Ending {
  readonly title: string;
  readonly detail?: string;
}

/** The screen parts of one mode. None of them changes the state. */
export interface Screen<State = unknown, Event = unknown> {
  readonly view: View<State>;
  readonly controls: Controls<State>;
  readonly music: Song;
  /** Those that `react` plays. Listed ones are built ahead, and not in the frame that needs them. */
  readonly sounds?: readonly Sound[];
  /** How fast the music runs now: 1 is as written. */
  tempo?(state: State): number;
  readout(state: State): Readout;
  /** Answers an event with sound, motion and vibration. The state is the one after its tick. */
  react(event: Event, state: State, effects: Effects): void;
  /**
   * What to tell this seat's player now, if anything; asked every frame. It always has a tip while
   * the game waits for that player. `novice` holds in a player's first three games of the mode,
   * and in `practice`, where the coach may say all that it knows, since nothing is at stake.
   */
  coach(
    state: State,
    words: Words,
    novice: boolean,
    seat: number,
    practice?: boolean,
  ): Tip | undefined;
  /** Not asked about a run that the engine ended at its time limit. */
  ending(state: State, outcome: Outcome): Ending;
  /** The three short lines that Help opens with. */
  summary?(words: Words): readonly string[];
  /** The rules, as `h3`, `p` and `ul`. The client adds the table of keys and gestures. */
  help(words: Words): ComponentChildren;
}

/** The default export of a game's `cartridge.ts`. */
export interface Cartridge<State = unknown, Event = unknown> {
  readonly revisions: Revisions<State, Event>;
  screen(mode: string): Screen<State, Event>;
  /** Fetches the human-like player, which plays for the house: its ghosts, pars and duels. */
  loadHuman?(): Promise<Human<State>>;
  /** Fetches a mode's screen in the scenery and music of one of the Tour's worlds. */
  loadScenery?(mode: string, world: number): Promise<Screen<State, Event>>;
}

/** The default export of a game's `course_cartridge.ts`. */
export interface CourseCartridge<State = unknown, Event = unknown> extends Courses<State, Event> {
  /** In the course's world. Its view's `piece` still tells the place after a crash. */
  screen(course: Course): Screen<State, Event>;
  /** What the editor calls a piece, an option or one of the game's own problems, by its id. */
  name(id: string): string;
  /** What the Tour calls a world. */
  worldName(world: number): string;
}

export interface CatalogEntry {
  readonly about: About;
  load(): Promise<{ default: Cartridge }>;
  /** Given if `about.hasCourses`. */
  loadCourses?(): Promise<{ default: CourseCartridge }>;
}
