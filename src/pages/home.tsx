/** The home screen: the games, today's challenge, and the way to a room. */

import type { ComponentChildren, JSX } from "preact";
import { type About, type ModeAbout } from "../engine/about.ts";
import { goalText, type Medal as MedalName } from "../engine/medals.ts";
import { dailyMode, type GameList, newestRevision, slug } from "../engine/modes.ts";
import * as addresses from "./addresses.ts";
import { Frame } from "./frame.tsx";
import { Icon } from "./icon.tsx";
import { Medal } from "./medal.tsx";
import { Poster } from "./poster.tsx";
import { unseen } from "./unseen.tsx";
import { say } from "./words.ts";

/** What the device knows of its player in one game. The server knows none of it. */
export interface Standing {
  readonly best?: string;
  readonly medalIn?: (mode: ModeAbout) => MedalName | undefined;
  readonly today?: string;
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

/** For a player with no best yet. */
function firstGoal({ modes: [mode] }: About): string {
  const bronze = mode.medals?.[newestRevision(mode)]?.bronze;
  return bronze ? say.firstGoal({ goal: goalText(mode, bronze) }) : say.noBestYet();
}

function GameCard(props: { game: About } & Standing): JSX.Element {
  const { game, best, medalIn, today, paused } = props;
  const address = `${game.id}/${game.modes[0].id}`;
  return (
    <li class="card game-card">
      <a class="game-link" href={addresses.play(game.id)}>
        <Poster game={game} />
        <div>
          <h2>{game.title}</h2>
          <p>{game.blurb}</p>
          <p class="game-best">
            {best ?? firstGoal(game)}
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
      <div class="actions">
        {paused && <a class="button continue" href={paused.address}>{paused.label}</a>}
        <a class="button primary" href={addresses.play(address)}>
          {say.playGame({ game: game.title, unseen })}
        </a>
        <a class="button" href={addresses.play(slug(dailyMode(game)), { daily: "" })}>
          {today
            ? say.todayInGame({ score: today, game: game.title, unseen })
            : say.dailyInGame({ game: game.title, unseen })}
        </a>
        <a
          class="button round"
          href={addresses.board(address)}
          aria-label={say.leaderboardOf({ game: game.title })}
        >
          <Icon name="trophy" />
        </a>
      </div>
    </li>
  );
}

function TourCard({ games, tour }: Props): JSX.Element | null {
  const touring = games.map(({ about }) => about).filter(({ hasCourses }) => hasCourses);
  if (touring.length === 0) return null;
  const { medals, next } = tour ?? { medals: 0, next: { game: touring[0].id, number: 1 } };
  const game = touring.find(({ id }) => id === next?.game);
  return (
    <div class="card card-link actions tour-card">
      <a class="card-link" href={addresses.tour()}>
        <h2>{say.tour()}</h2>
        <p>{say.tourMedals({ count: medals })}</p>
      </a>
      {game && next && (
        <a class="button primary" href={addresses.tour(game.id, next.number)}>
          <Icon name="play" />
          {say.tourCourse({ game: game.title, number: next.number })}
        </a>
      )}
    </div>
  );
}

export function Home({ games, standing, tour, children }: Props): JSX.Element {
  return (
    <Frame kind="home">
      <h1>{say.pocketArcade()}</h1>
      <TourCard games={games} tour={tour} />
      <ul class="games">
        {games.map(({ about: game }) => (
          <GameCard
            key={game.id}
            game={game}
            {...standing?.(game)}
          />
        ))}
      </ul>
      <div class="columns">
        <a class="card card-link" href={addresses.daily()}>
          <h2>{say.todaysChallenge()}</h2>
          <p>{say.sameStartForEveryoneOnce()}</p>
        </a>
        <a class="card card-link" href={addresses.make()}>
          <h2>{say.makeCourse()}</h2>
        </a>
        <a class="card card-link friends" href={addresses.room()}>
          <h2>{say.playWithFriends()}</h2>
          <p>{say.makeRoomOrJoinOne()}</p>
        </a>
      </div>
      {children}
    </Frame>
  );
}
