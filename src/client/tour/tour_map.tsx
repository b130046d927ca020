/** The Tour's map: one game's worlds, and the medals of all the games. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type About, byPlace } from "../../engine/about.ts";
import { WORLDS } from "../../engine/course/course.ts";
import { MEDALS } from "../../engine/medals.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { Medal } from "../../pages/medal.tsx";
import { Poster } from "../../pages/poster.tsx";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { loadCoursesOf } from "../course/loaded_course.ts";
import {
  courseBests,
  nextTourStop,
  tourMedals,
  WORLD_COURSES,
  worldOf,
} from "../data/course_scores.ts";
import { currentPlayer } from "../data/players.ts";
import { LookPicker } from "../game/looks.tsx";
import { LoadFailed } from "../ui/load_failed.tsx";
import { navigate, useTitle } from "../ui/navigation.ts";
import { NotFoundScreen } from "../ui/not_found_screen.tsx";
import { PlayerChips } from "../ui/player_chips.tsx";
import { stopsOf } from "./progress.ts";
import { say } from "./words.ts";
import { World } from "./world.tsx";

const GAMES = byPlace(catalog).filter(({ hasCourses }) => hasCourses);
const GAME_MEDALS = WORLDS * WORLD_COURSES * MEDALS.length;

function Total({ owner }: { owner: string }): JSX.Element {
  const [count, most] = [tourMedals(owner), GAMES.length * GAME_MEDALS];
  const bests = [...courseBests(owner).values()].filter(({ tour }) => tour);
  return (
    <header class="tour-total" style={{ "--fill": count / most }}>
      <h1>{say.tour()}</h1>
      <p class="tally-pill">{say.medalsOf({ count, most })}</p>
      <ul class="medal-ladder">
        {MEDALS.map((medal, rank) => {
          const won = bests.filter((best) => MEDALS.indexOf(best.medal!) >= rank).length;
          return (
            <li key={medal}>
              <Medal medal={medal} earned={won > 0} />
              <span translate={false}>{won}</span>
            </li>
          );
        })}
      </ul>
    </header>
  );
}

function GameTabs({ owner, shown }: { owner: string; shown: About }): JSX.Element {
  return (
    <div class="game-tabs" role="group" aria-label={say.games()}>
      {GAMES.map((game) => (
        <button
          key={game.id}
          type="button"
          aria-pressed={game === shown}
          onClick={() => navigate(addresses.tour(game.id), { replace: true })}
        >
          <Poster game={game} />
          <span>
            {game.title}
            <small translate={false}>{tourMedals(owner, game.id)}/{GAME_MEDALS}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

function Worlds({ game, cartridge }: { game: About; cartridge: CourseCartridge }): JSX.Element {
  const stops = stopsOf(currentPlayer().key, cartridge);
  const next = stops.find(({ best }) => !best)?.number;
  const worlds = [...new Set(stops.map(({ number }) => worldOf(number)))];
  // After the page itself has scrolled to its top.
  useEffect(() => {
    document.querySelector(".stop[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="worlds">
      {worlds.map((world) => (
        <World
          key={world}
          {...{ game, cartridge, world, next }}
          stops={stops.filter(({ number }) => worldOf(number) === world)}
        />
      ))}
    </div>
  );
}

/** Without a game, it shows the one that the player is touring. */
export function TourMap(props: { game?: string }): JSX.Element {
  const owner = currentPlayer().key;
  const ids = GAMES.map(({ id }) => id);
  const [id] = useState(() => props.game ?? nextTourStop(owner, ids)?.game ?? ids[0]);
  const game = GAMES.find((game) => game.id === id);
  const [cartridge, setCartridge] = useState<CourseCartridge | "failed">();
  useLayoutEffect(
    () => void loadCoursesOf(id).then(setCartridge, () => setCartridge("failed")),
    [],
  );
  useTitle(say.tour());
  if (!game) return <NotFoundScreen />;
  if (cartridge === "failed") return <LoadFailed />;
  return (
    <Frame kind="tour">
      <Total owner={owner} />
      <GameTabs owner={owner} shown={game} />
      {cartridge ? <Worlds game={game} cartridge={cartridge} /> : <div class="worlds" />}
      <PlayerChips />
      <section class="card stack">
        <h2>{say.rewards()}</h2>
        <LookPicker />
      </section>
    </Frame>
  );
}
