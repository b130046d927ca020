/** A duel in play, for its two players and for those who watch. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { DuelClient, Wait } from "../../engine/duel/client.ts";
import { palette } from "../../engine/palette.ts";
import { duelDriver } from "../../live/drivers.ts";
import type { Sprite, View } from "../../stage/view.ts";
import { PlayArea } from "../game/play_area.tsx";
import { Figures } from "../game/readouts.tsx";
import { JoinForm } from "./join_form.tsx";
import { nameIn } from "./room.ts";
import { ConnectionNotice, RoomFrame } from "./room_frame.tsx";
import { useRoomMenu } from "./room_menu.tsx";
import { RoundIntro, type RoundProps, usePolled } from "./round.tsx";
import { WatchedField } from "./watched_field.tsx";
import { isolated, titleOf } from "./wording.ts";
import { say } from "./words.ts";

/** As a share of the field's side. */
const POINTER_SIZE = 0.05;

/** The same view, with a pointer that follows one seat's piece. */
function withPointer(view: View, seat: number): View {
  const size = view.size * POINTER_SIZE;
  const pointer: Sprite = {
    width: size,
    height: size,
    paint(pen) {
      pen.moveTo(-0.42 * size, -0.35 * size);
      pen.lineTo(0.42 * size, -0.35 * size);
      pen.lineTo(0, 0.38 * size);
      pen.closePath();
      pen.lineJoin = "round";
      pen.lineWidth = 0.14 * size;
      pen.strokeStyle = palette.night;
      pen.fillStyle = palette.sun;
      pen.stroke();
      pen.fill();
    },
  };
  return {
    ...view,
    sprites: [...view.sprites, pointer],
    draw(painter, state, moment, delayed) {
      view.draw(painter, state, moment, delayed);
      const piece = view.piece?.(state, moment, seat);
      if (!piece) return;
      const reach = (piece.size + size) * 0.6;
      const fitsAbove = piece.y > reach + size / 2;
      const y = fitsAbove ? piece.y - reach : piece.y + reach;
      painter.sprite(pointer, piece.x, y, { angle: fitsAbove ? 0 : 180 });
    },
  };
}

/** The page's word for a phase. A wait ends in a countdown, and is shown as its beginning. */
function pagePhase(driver: DuelClient): string {
  const phase = driver.phase();
  return phase === "paused" ? "countdown" : phase;
}

interface DuelProps extends RoundProps {
  /** Hears the game's line on why it ended, for the podium. */
  readonly onEnding: (detail: string | undefined) => void;
}

function useEnding({ loaded, onEnding }: DuelProps, { run: { state, outcome } }: DuelClient): void {
  useEffect(() => onEnding(outcome && loaded.screen.ending(state, outcome).detail), [outcome]);
}

function WaitNotice({ room, round, wait }: RoundProps & { wait: Wait }): JSX.Element {
  const { seat, secondsLeft, waitsLeft } = wait;
  const name = nameIn(room.view, round.players[seat]);
  return (
    <div class="card duel-wait">
      <h2 aria-live="polite">
        {seat === room.seat ? say.gettingBack() : say.waitingFor({ name: isolated(name) })}
      </h2>
      <p class="clock" translate={false}>{secondsLeft}</p>
      <p class="caption">
        {say.waitsLeft({ count: waitsLeft })}
      </p>
    </div>
  );
}

function PlayedDuel(props: DuelProps & { seat: number }): JSX.Element {
  const { room, loaded, seat, onError } = props;
  const [controllers] = useState(() => [loaded.screen.controls.controller(seat)]);
  const driver = useMemo(() => duelDriver(room.session, loaded.revisions, controllers[0]), []);
  const marked = useMemo(() => {
    const { screen } = loaded;
    return { ...loaded, screen: { ...screen, view: withPointer(screen.view, seat) } };
  }, []);
  const [{ phase, wait, weak, own, begun }, poll] = usePolled(() => {
    const { name, color } = loaded.screen.readout(driver.scene().state).seats?.[seat] ?? {};
    return {
      phase: pagePhase(driver),
      wait: driver.waitingFor(),
      weak: driver.isWeak(),
      own: { name, color },
      begun: driver.run.ticks > 0,
    };
  });
  useEnding(props, driver);
  const menu = useRoomMenu(room);
  const caption = (
    <p class="own-piece" style={{ "--seat": own.color }}>{say.youAre({ side: own.name ?? "" })}</p>
  );
  return (
    <main class="game-screen in-room" data-phase={phase}>
      <PlayArea
        loaded={marked}
        driver={driver}
        controllers={controllers}
        caption={caption}
        extras={() => {
          poll();
          return {};
        }}
        onError={onError}
      />
      {menu.button}
      {phase === "countdown" && !begun && !wait && <RoundIntro {...props} />}
      {wait && <WaitNotice {...props} wait={wait} />}
      {menu.sheet}
      {room.connection === "open"
        ? <p class="connection" role="status">{weak && say.weakConnection()}</p>
        : <ConnectionNotice room={room} text={say.duelWaits()} />}
    </main>
  );
}

function WatchedDuel(props: DuelProps): JSX.Element {
  const { room, round, loaded, onError } = props;
  const driver = useMemo(() => duelDriver(room.session, loaded.revisions), []);
  const [{ phase, wait, count, readout }, poll] = usePolled(() => ({
    phase: pagePhase(driver),
    wait: driver.waitingFor(),
    count: driver.countdown(),
    readout: loaded.screen.readout(driver.run.state),
  }));
  useEnding(props, driver);
  return (
    <RoomFrame room={room} phase={phase} kind="watching" heading={titleOf(round.setup)}>
      <div class="watched">
        <WatchedField
          screen={loaded.screen}
          driver={driver}
          count={count}
          audible={room.big}
          afterFrame={poll}
          onError={onError}
        />
        {wait && <WaitNotice {...props} wait={wait} />}
      </div>
      <div class="stack beside">
        <ol class="duel-tally">
          {readout.seats?.map(({ name, color, score }, seat) => (
            <li key={seat} data-standing={round.players[seat]} style={{ "--side": color }}>
              <bdi translate={false}>{nameIn(room.view, round.players[seat])}</bdi>
              <b translate={false}>{score}</b>
              <small>{name}</small>
            </li>
          ))}
        </ol>
        <Figures figures={readout.figures} />
        <JoinForm room={room} />
      </div>
    </RoomFrame>
  );
}

export function Duel(props: DuelProps): JSX.Element {
  const { seat } = props.room;
  return seat === undefined ? <WatchedDuel {...props} /> : <PlayedDuel {...props} seat={seat} />;
}
