/** One world of the map: a road through its courses, which ends at its scenery. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type About, formatSeconds } from "../../engine/about.ts";
import { MEDALS } from "../../engine/medals.ts";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import { Medal } from "../../pages/medal.tsx";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { CoursePicture } from "../course/course_picture.tsx";
import { tourMedals, WORLD_COURSES } from "../data/course_scores.ts";
import { SCENERY_MEDALS, sceneryOf, toggleScenery } from "../data/scenery.ts";
import { currentPlayer } from "../data/players.ts";
import { Surroundings } from "../game/surroundings.tsx";
import type { Stop } from "./progress.ts";
import { say } from "./words.ts";

type Point = readonly [x: number, y: number];

const WIDTH = 100;
const HEIGHT = 160;

/** Where the eight courses stand. */
const PLACES: readonly Point[] = [
  [19, 19],
  [59, 18],
  [81, 55],
  [41, 57],
  [19, 95],
  [59, 96],
  [81, 134],
  [41, 135],
];

/** The road from each course to the next. The last stretch leaves the picture. */
const STRETCHES = [
  "M19 19C32 30 46 8 59 18",
  "M59 18C88 12 96 34 81 55",
  "M81 55C68 66 54 46 41 57",
  "M41 57C12 51 4 74 19 95",
  "M19 95C32 106 46 85 59 96",
  "M59 96C88 90 96 113 81 134",
  "M81 134C68 145 54 124 41 135",
  "M41 135C18 130 12 144 16 164",
];

/** A stretch is lit once the course before it is cleared. */
function Road({ stops }: { stops: readonly Stop[] }): JSX.Element {
  return (
    <svg class="road" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path class="verge" d={STRETCHES.slice(0, stops.length).join("")} />
      {stops.map(({ best }, at) => (
        <path key={at} class={best ? "lit" : "unlit"} d={STRETCHES[at]} />
      ))}
    </svg>
  );
}

interface Props {
  readonly game: About;
  readonly cartridge: CourseCartridge;
  readonly world: number;
  /** This world's. */
  readonly stops: readonly Stop[];
  /** The first uncleared course's number. */
  readonly next?: number;
}

function CourseStop({ game, cartridge, next, stop }: Props & { stop: Stop }): JSX.Element {
  const { number, course, best, open } = stop;
  const [x, y] = PLACES[(number - 1) % WORLD_COURSES];
  const face = (
    <>
      <CoursePicture art={cartridge.art} course={course} />
      <span class="unseen">{open ? say.stop({ number }) : say.lockedStop({ number })}</span>
      <b class="number" aria-hidden="true" translate={false}>{number}</b>
      {!open && <Icon name="lock" />}
      {number === next && (
        <span class="go">
          <Icon name="play" />
        </span>
      )}
      {best && (
        <span class="won">
          <Medal medal={best.medal ?? "bronze"} />
          <span translate={false}>{formatSeconds(best.ticks)}</span>
        </span>
      )}
    </>
  );
  return (
    <li style={{ left: `${100 * x / WIDTH}%`, top: `${100 * y / HEIGHT}%` }}>
      {open
        ? (
          <a
            class="stop"
            href={addresses.tour(game.id, number)}
            aria-current={number === next ? "step" : undefined}
            data-won={best?.medal}
          >
            {face}
          </a>
        )
        : <div class="stop locked">{face}</div>}
    </li>
  );
}

function SceneryPrize({ game, world, medals }: Props & { medals: number }): JSX.Element {
  const { key } = currentPlayer();
  if (medals < SCENERY_MEDALS) {
    return (
      <p class="prize">
        <Icon name="lock" />
        {say.sceneryLocked({ count: SCENERY_MEDALS - medals, game: game.title })}
      </p>
    );
  }
  return (
    <div class="prize">
      <button
        type="button"
        class="switch"
        role="switch"
        aria-checked={sceneryOf(key, game.id) === world}
        onClick={() => toggleScenery(key, game.id, world)}
      >
        {say.useScenery({ game: game.title })}
      </button>
    </div>
  );
}

export function World(props: Props): JSX.Element {
  const { game, cartridge, world, stops } = props;
  const { view } = useMemo(() => cartridge.screen(stops[0].course), [cartridge, world]);
  const medals = tourMedals(currentPlayer().key, game.id, world);
  return (
    <section class="world" style={{ "--surround": view.surround }}>
      {view.surroundings && <Surroundings tile={view.surroundings} />}
      <CoursePicture art={cartridge.art} course={{ ...cartridge.kit.blanks[0], world }} bare />
      <header>
        <h2>{cartridge.worldName(world)}</h2>
        <p class="tally-pill">
          {say.medalsOf({ count: medals, most: stops.length * MEDALS.length })}
        </p>
      </header>
      <div class="land">
        <Road stops={stops} />
        <ol>{stops.map((stop) => <CourseStop key={stop.number} {...props} stop={stop} />)}</ol>
      </div>
      <SceneryPrize {...props} medals={medals} />
    </section>
  );
}
