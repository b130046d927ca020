/** The home screen: the games, and today's challenge. */

import type { GameList } from "../engine/modes.ts";
import type { ComponentChildren, JSX } from "preact";
import type { About } from "../engine/about.ts";
import { Frame } from "./frame.tsx";
import { Icon } from "./icon.tsx";
import { Poster } from "./poster.tsx";

/** What the device knows of its player in one game. The server knows none of it. */
export interface Standing {
  readonly best?: string;
  readonly today?: string;
  /** The address of a run that waits, paused. */
  readonly paused?: string;
}

interface Props {
  readonly games: GameList;
  readonly standing?: (game: About) => Standing;
  /** Goes under the games. */
  readonly children?: ComponentChildren;
}

function GameCard({ game, best, today, paused }: { game: About } & Standing): JSX.Element {
  const address = `${game.id}/${game.modes[0].id}`;
  return (
    <li class="card game-card">
      <a class="game-link" href={`/play/${game.id}`}>
        <Poster game={game} />
        <div>
          <h2>{game.title}</h2>
          <p>{game.blurb}</p>
          <p class="game-best">
            {best ? `Best: ${best}` : "No best yet"}
            {game.modes.length > 1 && <span>{game.modes.length} modes ›</span>}
          </p>
        </div>
      </a>
      <div class="actions">
        <a class="button primary" href={paused ?? `/play/${address}`}>
          {paused ? "Continue" : "Play"}
          <span class="unseen">{` ${game.title}`}</span>
        </a>
        <a class="button" href={`/play/${address}?daily`}>
          {today ? `Today: ${today}` : "Daily"}
          <span class="unseen">{` in ${game.title}`}</span>
        </a>
        <a class="button round" href={`/board/${address}`} aria-label={`${game.title} leaderboard`}>
          <Icon name="trophy" />
        </a>
      </div>
    </li>
  );
}

export function Home({ games, standing, children }: Props): JSX.Element {
  return (
    <Frame kind="home">
      <h1>A pocket arcade</h1>
      <ul class="games">
        {games.map(({ about: game }) => (
          <GameCard
            key={game.id}
            game={game}
            {...standing?.(game)}
          />
        ))}
      </ul>
      <a class="card daily-link" href="/daily">
        <h2>Today's challenge</h2>
        <p>The same start for everyone, once a day. Try as often as you like.</p>
      </a>
      {children}
    </Frame>
  );
}
