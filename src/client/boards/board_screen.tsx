/** A leaderboard, live, with the viewer's own place on it. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { boardNotFound, NO_BOARD, NO_GROUP } from "../../pages/boards/not_found.ts";
import { BigBoard, joinPath } from "../../pages/boards/big_board.tsx";
import { BoardPage } from "../../pages/boards/board.tsx";
import {
  type BoardAddress,
  boardLink,
  boardPath,
  boardTitle,
  onDay,
  parseBoardAddress,
} from "../../pages/boards/board_address.ts";
import { type BoardData, loadBoard, shownBoard } from "../../pages/boards/board_data.ts";
import { slug } from "../../engine/modes.ts";
import { keepAwake } from "../../stage/wake_lock.ts";
import { ChatAppHint } from "../ui/chat_app.tsx";
import { NotFoundScreen } from "../ui/not_found_screen.tsx";
import { Freshness } from "../ui/freshness.tsx";
import { catalog } from "../../games/catalog.ts";
import { LinkCode } from "../share/link_code.tsx";
import { BOARD_POLL_MS, useLive } from "../ui/use_live.ts";
import { ShareButton } from "../share/share_button.tsx";
import { waitingFor, WaitingScores } from "./waiting_scores.tsx";
import { followingGroup } from "./follow_group.ts";
import { NewLink } from "./new_link.tsx";
import { usePlace } from "./use_place.ts";
import { today } from "../data/clock.ts";
import { currentPlayer } from "../data/players.ts";
import { tenBest } from "../data/scores.ts";
import { navigate, type ScreenProps, useTitle } from "../ui/navigation.ts";
import { say } from "./words.ts";

const TURN_MS = 10_000;

/** A big screen that shows today's challenge goes on to the next at midnight. */
function useNextDaily(address: BoardAddress, day: string): void {
  const before = useRef(day);
  useEffect(() => {
    if (address.view && address.daily === before.current && address.daily !== day) {
      navigate(boardPath(onDay(address, day, day)), { replace: true });
    }
    before.current = day;
  }, [day]);
}

/** Nobody touches a projector's screen. */
function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const shown = new AbortController();
    keepAwake(shown.signal);
    return () => shown.abort();
  }, [wanted]);
}

/** Counts the turns of a big screen's pages. */
function useTurn(wanted: boolean): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (!wanted) return;
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [wanted]);
  return turn;
}

function LiveBoard({ address, first }: { address: BoardAddress; first?: BoardData }): JSX.Element {
  const day = today();
  useNextDaily(address, day);
  useAwake(address.view === "big");
  const turn = useTurn(address.view === "big");
  const player = currentPlayer();
  const viewer = address.view ? undefined : player.id;
  const waiting = waitingFor(player, address);
  const live = useLive({
    key: boardPath(address),
    first,
    load: (read) =>
      followingGroup(address.group, loadBoard(read, catalog, { address, today: day, viewer })),
    everyMs: BOARD_POLL_MS,
    watching: `${viewer} ${waiting.length} ${day}`,
  });
  const notFound = live.failure?.missing ? boardNotFound(live.failure, address.group) : undefined;
  const shown = shownBoard(catalog, address, live.data?.playing);
  const title = boardTitle(shown, live.data?.groupName);
  useTitle(notFound?.title ?? title);
  usePlace(live.data && `${address.cursor} ${address.view}`);
  if (notFound === NO_GROUP && address.view) return <NewLink old={address.group!} />;
  if (notFound) return <NotFoundScreen notFound={notFound} />;

  const page = { address: shown, today: day, data: live.data };
  if (address.view) {
    const code = <LinkCode path={joinPath(shown, day)} />;
    return <BigBoard {...page} turn={turn} code={code} status={<Freshness live={live} />} />;
  }
  const hint = live.data?.standings.entries.length ? say.tapRowToWatch() : undefined;
  const hasBest = !address.daily && !address.course &&
    tenBest(player.key, address.game.id, address.mode).length > 0;
  return (
    <BoardPage
      {...page}
      games={catalog}
      viewer={viewer}
      actions={<ShareButton path={boardLink(address)} title={title} text={say.canYouTopThis()} />}
      status={
        <>
          <Freshness live={live} hint={hint} />
          <WaitingScores player={player} address={address} scores={waiting} />
        </>
      }
      aside={
        <>
          {hasBest && (
            <a class="button" href={addresses.play(slug(address), { race: "best" })}>
              {say.raceMyBest()}
            </a>
          )}
          <ChatAppHint />
        </>
      }
    />
  );
}

export default function BoardScreen({ parts, url, data }: ScreenProps): JSX.Element {
  const address = parseBoardAddress(catalog, parts, url.searchParams);
  if (!address) return <NotFoundScreen notFound={NO_BOARD} />;
  return <LiveBoard address={address} first={data as BoardData | undefined} />;
}
