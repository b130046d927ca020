/** A one-player round for someone who plays it: the game as it is alone, with a place and a clock. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { playerDriver } from "../../live/drivers.ts";
import { leadingSeat } from "../../live/rivals.ts";
import type { Extras } from "../game/dashboard.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";
import { PlayArea } from "../game/play_area.tsx";
import { nameIn, type OpenRoom } from "./room.ts";
import { ConnectionNotice, useLasting } from "./room_frame.tsx";
import { useRoomMenu } from "./room_menu.tsx";
import { LAST_SECONDS, RoundIntro, type RoundProps, secondsLeft, usePolled } from "./round.tsx";
import { WatchedRound } from "./watched_round.tsx";
import { minutesAndSeconds, scoreIn } from "./words.ts";

/** A player sees their own crash for this long before they watch the leader. */
const AFTERMATH_MS = 1800;

/** The rival to pass next, or for whoever leads the one who is closest. */
function rivalOf({ live, seat }: OpenRoom, loaded: LoadedMode): Extras["goal"] {
  const own = live.find((row) => row.seat === seat);
  const rival = live.filter(({ place }) => own && place < own.place).at(-1) ??
    live.find((row) => row !== own);
  if (!own || !rival) return undefined;
  const fill = rival.score > 0 ? Math.min(1, Math.max(0, own.score / rival.score)) : 0;
  return { name: rival.name, figure: scoreIn(loaded, rival.score), fill };
}

function placeOf({ live, seat }: OpenRoom): Extras["standing"] {
  const own = live.find((row) => row.seat === seat);
  return own && { key: "place", label: "Place", value: `${own.place}/${live.length}` };
}

export function OwnRound(props: RoundProps): JSX.Element {
  const { room, round, loaded, onError } = props;
  const [controllers] = useState(() => [loaded.screen.controls.controller(0)]);
  const driver = useMemo(() => playerDriver(room.session, loaded.revisions, controllers[0]), []);
  const [phase, poll] = usePolled(() => driver.phase());
  const menu = useRoomMenu(room);
  const isOut = useLasting(phase === "over", AFTERMATH_MS);
  const [watching, setWatching] = useState(false);
  const othersPlay = leadingSeat(room.live.filter(({ seat }) => seat !== room.seat)) !== undefined;
  // Offline, the others stand still and the standings are old, while the own score is right.
  const canWatch = othersPlay && room.connection === "open";
  if (isOut && canWatch && !watching && !menu.sheet) setWatching(true);
  if (watching) return <WatchedRound {...props} />;

  function extras(): Extras {
    poll();
    const left = secondsLeft(room, round);
    const tone = left <= LAST_SECONDS ? "bad" : undefined;
    const figures = [
      { key: "clock", label: "Clock", value: minutesAndSeconds(left), tone } as const,
    ];
    return { figures, standing: placeOf(room), goal: rivalOf(room, loaded) };
  }

  return (
    <main class="game-screen in-room" data-phase={phase}>
      <PlayArea
        loaded={loaded}
        driver={driver}
        controllers={controllers}
        caption={
          <p>
            <bdi translate={false}>{nameIn(room.view, room.you ?? "")}</bdi>
          </p>
        }
        extras={extras}
        onError={onError}
      />
      {menu.button}
      {phase === "countdown" && <RoundIntro {...props} />}
      {menu.sheet}
      <ConnectionNotice
        room={room}
        text={phase === "over" ? undefined : "No connection. Play on: your run will count."}
      />
    </main>
  );
}
