/** A board for a projector: everyone in turn, a group's league, and a code that lets the room join in. */

import type { ComponentChildren, JSX } from "preact";
import { fullTitle } from "../../engine/about.ts";
import { BoardDetail } from "./board.tsx";
import { type BoardAddress, boardLink, groupPath, playPath } from "./board_address.ts";
import type { BoardData } from "./board_data.ts";
import { Hero } from "./hero.tsx";
import { everyoneIn, LastWinner, LeagueRows } from "./league.tsx";
import { Rows } from "./rows.tsx";
import { say } from "./words.ts";

/** A column has this many rows. A group's league takes one of the three. */
const COLUMN_ROWS = 10;

interface Props {
  readonly address: BoardAddress;
  readonly today: string;
  readonly data?: BoardData;
  readonly status?: ComponentChildren;
  /** Counts up, to turn the pages of lists that are too long. */
  readonly turn?: number;
  /** The QR code of `joinPath`. */
  readonly code?: ComponentChildren;
}

/** A group is joined on its page; a public board, by playing. */
export function joinPath(address: BoardAddress, today: string): string {
  return address.group ? groupPath(address.group) : playPath(address, today);
}

/** The rows whose turn it is, and which of them they are if there are more. */
function pageOf<Row>(all: readonly Row[], size: number, turn = 0): [Row[], string] {
  const pages = Math.ceil(all.length / size) || 1;
  const page = turn % pages;
  const place = pages > 1 ? say.pageOf({ page: page + 1, pages }) : "";
  return [all.slice(page * size, (page + 1) * size), place];
}

function BigLeague({ data, turn }: Props): JSX.Element | null {
  if (!data?.league) return null;
  const [rows, page] = pageOf(everyoneIn(data.league), COLUMN_ROWS, turn);
  return (
    <section class="big-league">
      <Hero
        title={<bdi>{data.groupName}</bdi>}
        detail={[say.thisWeek(), page].filter(Boolean).join(" · ")}
      />
      <div class="card">
        <LeagueRows league={data.league} rows={rows} />
      </div>
    </section>
  );
}

export function BigBoard(props: Props): JSX.Element {
  const { address, today, data } = props;
  const { game, mode } = address;
  const joining = props.code ? say.scanToJoin() : say.joinIn();
  const size = COLUMN_ROWS * (address.group ? 2 : 3);
  const [entries, page] = pageOf(data?.standings.entries ?? [], size, props.turn);
  return (
    <main class="big">
      <BigLeague {...props} />
      <section class="big-board">
        <Hero
          game={game}
          course={address.course}
          title={fullTitle(game, mode)}
          detail={
            <>
              <BoardDetail {...props} />
              {page && ` · ${page}`}
            </>
          }
        />
        <div class="card">
          {data && (entries.length > 0
            ? <Rows gameMode={address} standings={{ ...data.standings, entries }} />
            : <h2 class="empty">{say.firstPlaceIsOpen()}</h2>)}
        </div>
      </section>
      <div class="stack">
        {data?.league && <LastWinner league={data.league} />}
        {props.code}
        <a class="button primary" href={joinPath(address, today)}>
          {data?.closed ? say.forMembers() : joining}
        </a>
        <a class="button" href={boardLink(address)}>{say.leaveBigScreen()}</a>
        {props.status}
      </div>
    </main>
  );
}
