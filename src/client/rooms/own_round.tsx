/** A one-player round for someone who plays it: the game as it is alone, with a place and a clock. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatSeconds } from "../../engine/about.ts";
import type { Run } from "../../engine/run.ts";
import { type PlayerDriver, playerDriver } from "../../live/drivers.ts";
import { leadingSeat } from "../../live/rivals.ts";
import { Icon } from "../../pages/icon.tsx";
import { GRACE_MS } from "../../protocol/room.ts";
import type { Figure } from "../../stage/cartridge.ts";
import type { Controller } from "../../stage/commands.ts";
import type { Effects } from "../../stage/effects.ts";
import { isPlainKey } from "../../stage/keyboard.ts";
import { isKey } from "../../stage/keys.ts";
import { preferences } from "../data/preferences.ts";
import type { Extras } from "../game/dashboard.ts";
import { keepClear } from "../course/save_clear.ts";
import type { LoadedMode } from "../game/loaded_mode.ts";
import { PlayArea } from "../game/play_area.tsx";
import { useAce } from "./courses.tsx";
import { nameIn, type OpenRoom } from "./room.ts";
import { ConnectionNotice } from "./room_frame.tsx";
import { useRoomMenu } from "./room_menu.tsx";
import { LAST_SECONDS, RoundIntro, type RoundProps, secondsLeft, usePolled } from "./round.tsx";
import { useLasting } from "./use_lasting.ts";
import { WatchedRound } from "./watched_round.tsx";
import { isNoTime, minutesAndSeconds, scoreIn } from "./wording.ts";
import { say } from "./words.ts";

/** A player sees their own crash for this long before they watch the leader. */
const AFTERMATH_MS = 1800;

/** The rival to pass next, or for whoever leads the one who is closest. */
function rivalOf({ live, seat }: OpenRoom, loaded: LoadedMode): Extras["goal"] {
  const own = live.find((row) => row.seat === seat);
  const rival = live.filter(({ place }) => own && place < own.place).at(-1) ??
    live.find((row) => row !== own);
  if (!own || !rival || isNoTime(loaded, rival.score)) return undefined;
  const [part, whole] = loaded.mode.ranking === "quickest"
    ? [rival.score, own.score]
    : [own.score, rival.score];
  const fill = whole > 0 ? Math.min(1, Math.max(0, part / whole)) : 0;
  return { name: rival.name, figure: scoreIn(loaded, rival.score), fill };
}

function placeOf({ live, seat }: OpenRoom, loaded: LoadedMode): Extras["standing"] {
  const own = live.find((row) => row.seat === seat);
  if (!own || isNoTime(loaded, own.score)) return undefined;
  return { key: "place", label: say.place(), value: `${own.place}/${live.length}` };
}

/** Gives up a try of a course. So does R, unless the player has given that key another job. */
function RestartButton({ driver }: { driver: PlayerDriver }): JSX.Element {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const taken = Object.values(preferences().keys ?? {}).some((key) => isKey(event, key));
      if (isPlainKey(event) && isKey(event, "r") && !taken) driver.restart();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <button
      type="button"
      class="round quiet"
      aria-label={say.restart()}
      // A second finger makes no click.
      onPointerUp={driver.restart}
      onClick={driver.restart}
    >
      <Icon name="again" />
    </button>
  );
}

/** Gives what to call after each frame. It files each new best clear as any other on that course. */
function useClears(props: RoundProps, driver: PlayerDriver): (effects: Effects) => void {
  const { room, round, loaded } = props;
  const planned = room.view.rounds[round.index];
  const ace = useAce(planned);
  const filed = useRef<Run>(null);
  return (effects) => {
    const best = driver.best();
    if (!best || best.ticks === filed.current?.ticks) return;
    filed.current = best;
    effects.banner(say.newBest({ time: scoreIn(loaded, best.ticks) }));
    // Filing takes as long as several frames, so the clear is drawn first.
    setTimeout(() => keepClear(room.player.key, best, { ace: ace?.ticks, tour: planned.tour }));
  };
}

export function OwnRound(props: RoundProps): JSX.Element {
  const { room, round, loaded, onError } = props;
  const [controllers] = useState<Controller[]>([]);
  const driver = useMemo(() => {
    const newController = (): Controller => controllers[0] = loaded.screen.controls.controller(0);
    return playerDriver(room.session, loaded.revisions, newController);
  }, []);
  const [phase, poll] = usePolled(() => driver.phase());
  const noteClears = useClears(props, driver);
  const menu = useRoomMenu(room);
  const isOut = useLasting(phase === "over", AFTERMATH_MS);
  const [watching, setWatching] = useState(false);
  const isCourse = round.setup.course !== undefined;
  const othersPlay = leadingSeat(room.live.filter(({ seat }) => seat !== room.seat)) !== undefined;
  // Offline, the others stand still and the standings are old, while the own score is right.
  const canWatch = othersPlay && room.connection === "open" && !isCourse;
  if (isOut && canWatch && !watching && !menu.sheet) setWatching(true);
  if (watching) return <WatchedRound {...props} />;

  function extras(effects: Effects): Extras {
    poll();
    noteClears(effects);
    const left = secondsLeft(room, round);
    const tone = left <= LAST_SECONDS ? "bad" : undefined;
    const clock: Figure = {
      key: "clock",
      label: say.clock(),
      value: minutesAndSeconds(left),
      tone,
    };
    const ticks = driver.best()?.ticks;
    const best = { key: "best", label: say.best(), value: ticks ? formatSeconds(ticks) : "–" };
    const figures = isCourse ? [best, clock] : [clock];
    return { figures, standing: placeOf(room, loaded), goal: rivalOf(room, loaded) };
  }

  const isAwaited = room.session.line.inputs()?.isAwaited();
  return (
    <main class="game-screen in-room" data-phase={phase}>
      <PlayArea
        loaded={loaded}
        driver={driver}
        controllers={controllers}
        caption={
          <>
            {isCourse && <RestartButton driver={driver} />}
            <p>
              <bdi translate={false}>{nameIn(room.view, room.you ?? "")}</bdi>
            </p>
          </>
        }
        extras={extras}
        onError={onError}
      />
      {menu.button}
      {phase === "countdown" && <RoundIntro {...props} />}
      {menu.sheet}
      <ConnectionNotice
        room={room}
        text={isAwaited ? say.playOn({ seconds: GRACE_MS / 1000 }) : undefined}
      />
    </main>
  );
}
