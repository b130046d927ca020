/** A challenge's board in brief, and the loader of the pages that show several boards. */

import type { ComponentChildren, JSX } from "preact";
import { hasServer } from "../addresses.ts";
import { Icon } from "../icon.tsx";
import { Poster } from "../poster.tsx";
import { unseen } from "../unseen.tsx";
import { type BoardAddress, boardPath, boardQuery, playPath } from "./board_address.ts";
import type { Read } from "./read.ts";
import { Rows } from "./rows.tsx";
import { loadStandings, type Standings } from "./standings.ts";
import { slug } from "../../engine/modes.ts";
import { say } from "./words.ts";

const CARD_ROWS = 5;

/** By `GAME/MODE`. */
export type Cards = Readonly<Record<string, Standings | undefined>>;

export async function loadCards(
  read: Read,
  addresses: readonly BoardAddress[],
  viewer?: string,
): Promise<Cards> {
  return Object.fromEntries(
    await Promise.all(addresses.map(async (address) => [
      slug(address),
      await loadStandings(read, address, { query: boardQuery(address), limit: CARD_ROWS, viewer }),
    ])),
  );
}

interface Props {
  readonly address: BoardAddress;
  readonly today: string;
  readonly standings?: Standings;
  readonly viewer?: string;
  readonly picture?: ComponentChildren;
  /** Between the buttons and the rows. */
  readonly children?: ComponentChildren;
}

export function BoardCard(props: Props): JSX.Element {
  const { address, today, standings, viewer } = props;
  const { title } = address.game;
  return (
    <section class="card standings">
      <div class="hero">
        {props.picture || <Poster game={address.game} />}
        <div>
          <h2>{title}</h2>
          <p class="caption">{address.mode.blurb}</p>
        </div>
        <div class="actions wide">
          <a class="button primary" href={playPath(address, today)}>
            <Icon name="play" />
            {say.playGame({ game: title, unseen })}
          </a>
          {hasServer() && (
            <a class="button" href={boardPath(address)}>
              <Icon name="trophy" />
              {say.fullBoard({ game: title, unseen })}
            </a>
          )}
        </div>
      </div>
      {props.children}
      {standings && (standings.entries.length > 0
        ? <Rows gameMode={address} standings={standings} viewer={viewer} />
        : <p class="caption">{say.noRunsYetFirst()}</p>)}
    </section>
  );
}
