/** The links from one board to its relatives: other modes, times, pages and games. */

import type { ComponentChildren, JSX } from "preact";
import { DAY_MS, dayOf, PERIODS } from "../../protocol/periods.ts";
import { type BoardAddress, boardLink, PERIOD_TITLES } from "./board_address.ts";
import type { Standings } from "./standings.ts";
import { firstMode, type GameList, rankedModes } from "../../engine/modes.ts";

interface Props {
  readonly address: BoardAddress;
}

function Tab(props: { href: string; current: boolean; children: ComponentChildren }): JSX.Element {
  return <a href={props.href} aria-current={props.current || undefined}>{props.children}</a>;
}

export function GameSwitch({ address, games }: Props & { games: GameList }): JSX.Element {
  return (
    <nav class="chips tabs" aria-label="Game">
      {games.map(({ about: game }) => (
        <Tab
          key={game.id}
          href={boardLink(address, { ...firstMode(game), revision: undefined })}
          current={game === address.game}
        >
          {game.title}
        </Tab>
      ))}
    </nav>
  );
}

export function ModeSwitch({ address }: Props): JSX.Element | null {
  const gameModes = rankedModes([{ about: address.game }]);
  if (address.daily || gameModes.length === 1) return null;
  return (
    <nav class="chips tabs" aria-label="Mode">
      {gameModes.map(({ mode }) => (
        <Tab
          key={mode.id}
          href={boardLink(address, { mode, revision: undefined })}
          current={mode === address.mode}
        >
          {mode.title}
        </Tab>
      ))}
    </nav>
  );
}

export function TimeSwitch({ address, today }: Props & { today: string }): JSX.Element {
  const { daily } = address;
  if (daily) {
    const link = (days: number): string =>
      boardLink(address, { daily: dayOf(Date.parse(daily) + days * DAY_MS) });
    return (
      <nav class="chips tabs" aria-label="Day">
        <a href={link(-1)} rel="nofollow">Day before</a>
        {daily < today && <a href={link(1)} rel="nofollow">Day after</a>}
        <Tab href={boardLink(address, { daily: today })} current={daily === today}>Today</Tab>
      </nav>
    );
  }
  return (
    <nav class="chips tabs" aria-label="Period">
      {PERIODS.map((period) => (
        <Tab
          key={period}
          href={boardLink(address, { period: period === "all" ? undefined : period })}
          current={period === (address.period ?? "all")}
        >
          {PERIOD_TITLES[period]}
        </Tab>
      ))}
    </nav>
  );
}

export function PageSwitch(
  { address, standings: { next, revision } }: Props & { standings: Standings },
): JSX.Element | null {
  const links = [
    address.cursor && ["Back to the top", boardLink(address)],
    next && ["Next page", boardLink(address, { cursor: next })],
    revision > 1 && ["Earlier rules", boardLink(address, { revision: String(revision - 1) })],
    address.revision && ["Newest rules", boardLink(address, { revision: undefined })],
  ].filter(Array.isArray) as string[][];
  if (links.length === 0) return null;
  return (
    <nav class="actions wide" aria-label="Pages">
      {links.map(([words, href]) => (
        <a key={words} class="button" href={href} rel="nofollow">{words}</a>
      ))}
    </nav>
  );
}
