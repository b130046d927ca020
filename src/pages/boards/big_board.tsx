/** A board for a projector: thirty rows, and a code that lets the room join in. */

import type { ComponentChildren, JSX } from "preact";
import { fullTitle } from "../../engine/about.ts";
import { BoardDetail } from "./board.tsx";
import { type BoardAddress, boardLink, groupPath, playPath } from "./board_address.ts";
import type { BoardData } from "./board_data.ts";
import { Hero } from "./hero.tsx";
import { Rows } from "./rows.tsx";
import { say } from "./words.ts";

interface Props {
  readonly address: BoardAddress;
  readonly today: string;
  readonly data?: BoardData;
  readonly status?: ComponentChildren;
  /** The QR code of `joinPath`. */
  readonly code?: ComponentChildren;
}

/** A group is joined on its page; a public board, by playing. */
export function joinPath(address: BoardAddress, today: string): string {
  return address.group ? groupPath(address.group) : playPath(address, today);
}

export function BigBoard(props: Props): JSX.Element {
  const { address, today, data } = props;
  const { game, mode } = address;
  const joining = props.code ? say.scanToJoin() : say.joinIn();
  return (
    <main class="big">
      <Hero game={game} title={fullTitle(game, mode)} detail={<BoardDetail {...props} />} />
      <div class="card">
        {data && (data.standings.entries.length > 0
          ? <Rows gameMode={address} standings={data.standings} />
          : <h2 class="empty">{say.firstPlaceIsOpen()}</h2>)}
      </div>
      <div class="stack">
        {props.code}
        <a class="button primary" href={joinPath(address, today)}>
          {data?.closed ? say.forMembers() : joining}
        </a>
        <a class="button" href={boardLink(address)}>{say.leaveBigScreen()}</a>
        {address.follow && <p class="caption">{say.itShowsGameThatGroup()}</p>}
        {props.status}
      </div>
    </main>
  );
}
