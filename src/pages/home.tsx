/** The place to play: the games, the Tour, today's challenge and the editor. */

import type { ComponentChildren, JSX } from "preact";
import { type About, byPlace, type ModeAbout } from "../engine/about.ts";
import type { Medal as MedalName } from "../engine/medals.ts";
import type { GameList } from "../engine/modes.ts";
import * as addresses from "./addresses.ts";
import { Frame } from "./frame.tsx";
import { Icon } from "./icon.tsx";
import { Medal } from "./medal.tsx";
import { Poster } from "./poster.tsx";
import { Tile } from "./tile.tsx";
import { unseen } from "./unseen.tsx";
import { say } from "./words.ts";

/** What the device knows of its player in one game. The server knows none of it. */
export interface Standing {
  readonly best?: string;
  readonly medalIn?: (mode: ModeAbout) => MedalName | undefined;
  /** A run that waits, paused. */
  readonly paused?: { readonly address: string; readonly label: string };
}

export interface TourStanding {
  readonly medals: number;
  /** Absent once every course is cleared. */
  readonly next?: { readonly game: string; readonly number: number };
}

interface Props {
  readonly games: GameList;
  readonly standing?: (game: About) => Standing;
  /** Left out, the player has not begun the Tour. */
  readonly tour?: TourStanding;
  /** Goes under the games. */
  readonly children?: ComponentChildren;
}

function GameCard({ game, best, medalIn, paused }: { game: About } & Standing): JSX.Element {
  return (
    <li class="card game-card">
      <a class="game-link" href={addresses.play(game.id)}>
        <Poster game={game} />
        <div>
          <h2>{game.title}</h2>
          <p class="game-blurb">{game.blurb}</p>
          <p class="game-best">
            {best}
            <span>
              {game.modes.map((mode) => {
                const medal = medalIn?.(mode);
                return medal && <Medal key={mode.id} medal={medal} />;
              })}
              {game.modes.length > 1 && ` ${say.modes({ count: game.modes.length })}`}
            </span>
          </p>
        </div>
      </a>
      <a class="button primary play-now" href={addresses.play(`${game.id}/${game.modes[0].id}`)}>
        <Icon name="play" />
        <span>{say.playGame({ game: game.title, unseen })}</span>
      </a>
      {paused && <a class="button continue" href={paused.address}>{paused.label}</a>}
    </li>
  );
}

function TourCard({ touring, tour }: { touring: About[]; tour?: TourStanding }): JSX.Element {
  const { medals, next } = tour ?? { medals: 0, next: { game: touring[0].id, number: 1 } };
  const game = touring.find(({ id }) => id === next?.game);
  return (
    <div class="card tour-card">
      <a class="way" href={addresses.tour()}>
        <Icon name="map" />
        <div>
          <h2>{say.tour()}</h2>
          <p>{say.tourMedals({ count: medals })}</p>
        </div>
      </a>
      {game && next && (
        <a class="button primary" href={addresses.tour(game.id, next.number)}>
          <Icon name="play" />
          <span>{say.tourCourse({ game: game.title, number: next.number, unseen })}</span>
        </a>
      )}
    </div>
  );
}

export function Home({ games, standing, tour, children }: Props): JSX.Element {
  const listed = byPlace(games);
  const touring = listed.filter(({ hasCourses }) => hasCourses);
  return (
    <Frame kind="home">
      <h1 class="unseen">{say.pocketArcade()}</h1>
      <ul class="games">
        {listed.map((game) => <GameCard key={game.id} game={game} {...standing?.(game)} />)}
      </ul>
      <div class="home-ways">
        {touring.length > 0 && <TourCard touring={touring} tour={tour} />}
        <Tile href={addresses.daily()} icon="calendar" title={say.todaysChallenge()} />
        {touring.length > 0 && (
          <Tile href={addresses.make()} icon="pencil" title={say.makeCourse()} />
        )}
      </div>
      {children}
    </Frame>
  );
}
