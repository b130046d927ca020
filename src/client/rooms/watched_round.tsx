/** A one-player round for the big screen, and for a phone that is out or came late. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Driver } from "../../engine/driver.ts";
import { watcherDriver } from "../../live/drivers.ts";
import type { LiveStanding } from "../../live/session.ts";
import { JoinForm } from "./join_form.tsx";
import { MAX_TILES, mosaicDriver, mosaicScreen, type TileBox, tileBoxes } from "./mosaic.ts";
import { BIG_ROWS } from "./results.tsx";
import { isMember, type OpenRoom } from "./room.ts";
import { RoomFrame } from "./room_frame.tsx";
import { howToPlay, LAST_SECONDS, type RoundProps, secondsLeft, usePolled } from "./round.tsx";
import { Standings } from "./standings.tsx";
import { nextTiles } from "./live_order.ts";
import { WatchedField } from "./watched_field.tsx";
import { minutesAndSeconds, scoreIn, titleOf } from "./words.ts";

/** Tiles change no more often than this, so that the eye can follow a run, and see it end. */
const CHOOSE_MS = 2500;

const PHONE_ROWS = 5;

/** The seat on each tile. */
function useTiles({ live, seat: own }: OpenRoom, count: number): (number | undefined)[] {
  const others = useRef(live);
  others.current = live.filter(({ seat }) => seat !== own);
  const [tiles, setTiles] = useState(() => nextTiles(others.current, Array(count).fill(undefined)));
  useEffect(() => {
    const timer = setInterval(
      () => setTiles((shown) => nextTiles(others.current, shown)),
      CHOOSE_MS,
    );
    return () => clearInterval(timer);
  }, []);
  return tiles;
}

function TileLabel({ box, row }: { box: TileBox; row: LiveStanding }): JSX.Element {
  const percent = (share: number): string => `${100 * share}%`;
  const style = { left: percent(box.left), top: percent(box.top), "--side": 100 * box.side };
  return (
    <div class="tile" style={style} data-faded={row.out ? "" : undefined}>
      <p translate={false}>
        <span class="rank" data-rank={row.place}>{row.place}</span>
        <bdi>{row.name}</bdi>
      </p>
      {row.out && <b>Out</b>}
    </div>
  );
}

function statusOf(room: OpenRoom): string | undefined {
  if (room.big || !isMember(room)) return undefined;
  return room.seat === undefined ? "You play from the next round." : "Your run is over.";
}

export function WatchedRound({ room, round, loaded, onError }: RoundProps): JSX.Element {
  const { session, live, big, you } = room;
  const [count] = useState(big ? Math.min(round.players.length, MAX_TILES) : 1);
  const tiles = useTiles(room, count);
  const drivers = useRef(new Map<number, Driver>()).current;
  function driverOf(seat: number): Driver {
    if (!drivers.has(seat)) drivers.set(seat, watcherDriver(session, loaded.revisions, seat));
    return drivers.get(seat)!;
  }
  const tileDrivers = useRef<(Driver | undefined)[]>([]);
  tileDrivers.current = tiles.map((seat) => seat === undefined ? undefined : driverOf(seat));
  const mosaic = useMemo(() => {
    if (count === 1) return undefined;
    const boxes = tileBoxes(count);
    const driver = mosaicDriver(() => tileDrivers.current, driverOf(0));
    return { boxes, driver, screen: mosaicScreen(loaded.screen, boxes) };
  }, []);
  const driver = mosaic?.driver ?? driverOf(tiles[0] ?? 0);
  const [{ countdown, left }, poll] = usePolled(() => ({
    countdown: driver.countdown?.(),
    left: secondsLeft(room, round),
  }));

  const shown = tiles.map((seat) => live.find((row) => row.seat === seat));
  const rows = live.map((row) => ({
    ...row,
    figure: scoreIn(loaded, row.score),
    faded: row.out,
    note: row.silent && !row.out ? "offline" : undefined,
  }));
  const watchingPhase = countdown ? "countdown" : "playing";
  const status = statusOf(room);
  return (
    <RoomFrame
      room={room}
      phase={room.seat === undefined ? watchingPhase : "over"}
      kind="watching"
      heading={titleOf(loaded)}
    >
      <div class="watched" data-tiled={mosaic && ""}>
        <WatchedField
          screen={mosaic?.screen ?? loaded.screen}
          driver={driver}
          count={countdown}
          audible={big}
          afterFrame={poll}
          onError={onError}
        >
          {mosaic &&
            shown.map((row, tile) =>
              row && <TileLabel key={tile} box={mosaic.boxes[tile]} row={row} />
            )}
        </WatchedField>
      </div>
      <div class="stack beside">
        <div class="round-status">
          <p>
            {countdown ? howToPlay(loaded) : status}
            {!countdown && !mosaic && shown[0] && <b>{`Watching \u2068${shown[0].name}\u2069`}</b>}
            {!countdown && mosaic && (
              <b>{`Round ${round.index + 1} of ${room.view.rounds.length}`}</b>
            )}
          </p>
          <p class="clock" data-tone={left <= LAST_SECONDS ? "bad" : undefined} translate={false}>
            {minutesAndSeconds(left)}
          </p>
        </div>
        <JoinForm room={room} />
        <Standings rows={rows} you={big ? null : you} most={big ? BIG_ROWS : PHONE_ROWS} />
      </div>
    </RoomFrame>
  );
}
