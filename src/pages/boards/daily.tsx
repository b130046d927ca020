/** The daily challenge's page, and its loader. */

import type { ComponentChildren, JSX } from "preact";
import { dailyNumber } from "../daily_number.ts";
import { Frame } from "../frame.tsx";
import { formatDay } from "../../words/intl.ts";
import type { BoardAddress } from "./board_address.ts";
import { BoardCard, type Cards, loadCards } from "./board_card.tsx";
import { Hero } from "./hero.tsx";
import type { Read } from "./read.ts";
import { byPlace } from "../../engine/about.ts";
import { dailyMode, type GameList, slug } from "../../engine/modes.ts";
import { say } from "./words.ts";

export interface DailyData {
  readonly day: string;
  readonly cards: Cards;
}

export function dailyBoards(games: GameList, day: string, group?: string): BoardAddress[] {
  return byPlace(games).map((game) => ({ ...dailyMode(game), daily: day, group }));
}

export async function loadDaily(
  read: Read,
  games: GameList,
  day: string,
  viewer?: string,
): Promise<DailyData> {
  return { day, cards: await loadCards(read, dailyBoards(games, day), viewer) };
}

/** The parts after `cards` are the browser's to add. */
interface Props {
  readonly games: GameList;
  readonly day: string;
  readonly cards?: Cards;
  readonly viewer?: string;
  readonly actions?: ComponentChildren;
  /** The day's course, in the place of its game's picture. */
  readonly picture?: (address: BoardAddress) => ComponentChildren;
  /** The medals and the viewer's own tries, in one game. */
  readonly ownDay?: (address: BoardAddress) => ComponentChildren;
  readonly status?: ComponentChildren;
  readonly calendar?: ComponentChildren;
}

export function DailyPage(props: Props): JSX.Element {
  const { games, day, cards, viewer } = props;
  return (
    <Frame kind="daily">
      <Hero
        title={say.dailyTitle()}
        detail={[say.dailyNumber({ number: dailyNumber(day) }), formatDay(day), say.dailyBlurb()]
          .join(" · ")}
      >
        {props.actions}
      </Hero>
      {props.status ?? <p class="caption">{say.nextOneStartsAtMidnight()}</p>}
      <div class="columns">
        {dailyBoards(games, day).map((address) => (
          <BoardCard
            key={slug(address)}
            address={address}
            today={day}
            standings={cards?.[slug(address)]}
            viewer={viewer}
            picture={props.picture?.(address)}
          >
            {props.ownDay?.(address)}
          </BoardCard>
        ))}
      </div>
      {props.calendar}
    </Frame>
  );
}
