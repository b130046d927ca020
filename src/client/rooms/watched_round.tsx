/** A one-player round for the big screen, and for a phone that is out or came late. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Driver } from "../../engine/driver.ts";
import { watcherDriver } from "../../live/drivers.ts";
import { JoinForm } from "./join_form.tsx";
import { MAX_TILES, mosaicDriver, mosaicScreen, type TileBox, tileBoxes } from "./mosaic.ts";
import { isMember, type OpenRoom } from "./room.ts";
import { RoomFrame } from "./room_frame.tsx";
import { LAST_SECONDS, type RoundProps, secondsLeft, usePolled } from "./round.tsx";
import { type StandingRow, Standings } from "./standings.tsx";
import { nextTiles } from "./live_order.ts";
import { WatchedField } from "./watched_field.tsx";
import { howToPlay, isNoTime, isolated, minutesAndSeconds, scoreIn, titleOf } from "./wording.ts";
import { say } from "./words.ts";

/** Tiles change no more often than this, so that the eye can follow a run, and see it end. */
const CHOOSE_MS = 2500;

const PHONE_ROWS = 5;
/** On a big screen, more than this many stand in two columns. */
const COLUMN_ROWS = 14;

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

function TileLabel({ box, row }: { box: TileBox; row: StandingRow }): JSX.Element {
  const percent = (share: number): string => `${100 * share}%`;
  const style = { left: percent(box.left), top: percent(box.top), "--side": 100 * box.side };
  return (
    <div class="tile" style={style} data-faded={row.faded ? "" : undefined}>
      <p translate={false}>
        {row.place && <span class="rank" data-rank={row.place}>{row.place}</span>}
        <bdi>{row.name}</bdi>
      </p>
      {row.faded && <b>{say.out()}</b>}
    </div>
  );
}

function statusOf(room: OpenRoom): string | undefined {
  if (room.big || !isMember(room)) return undefined;
  return room.seat === undefined ? say.playFromNext() : say.runIsOver();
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

  const rows = live.map((row) => ({
    ...row,
    figure: scoreIn(loaded, row.score),
    place: isNoTime(loaded, row.score) ? undefined : row.place,
    faded: row.out && !round.setup.course,
    note: row.silent && !row.out ? say.offline() : undefined,
  }));
  const shown = tiles.map((seat) => rows.find((row) => row.seat === seat));
  const watchingPhase = countdown ? "countdown" : "playing";
  const status = statusOf(room);
  return (
    <RoomFrame
      room={room}
      phase={room.seat === undefined ? watchingPhase : "over"}
      kind="watching"
      heading={titleOf(room.view.rounds[round.index])}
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
            {!countdown && !mosaic && shown[0] && (
              <b>{say.watching({ name: isolated(shown[0].name) })}</b>
            )}
            {!countdown && mosaic && (
              <b>{say.roundOf({ number: round.index + 1, rounds: room.view.rounds.length })}</b>
            )}
          </p>
          <p class="clock" data-tone={left <= LAST_SECONDS ? "bad" : undefined} translate={false}>
            {minutesAndSeconds(left)}
          </p>
        </div>
        <JoinForm room={room} />
        {big
          ? <Standings rows={rows} columns={rows.length > COLUMN_ROWS ? 2 : 1} />
          : <Standings rows={rows} you={you} most={PHONE_ROWS} />}
      </div>
    </RoomFrame>
  );
}
