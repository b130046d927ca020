/** The way in: makes a room or a duel, or finds one by its code. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { allModes, COURSE_MODE, findMode } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { Icon } from "../../pages/icon.tsx";
import { MAX_ROUNDS, ROUND_SECONDS } from "../../protocol/room.ts";
import type { NewRoomRequest } from "../../protocol/room_requests.ts";
import { call } from "../data/api.ts";
import { currentPlayer } from "../data/players.ts";
import { navigate, useTitle } from "../ui/navigation.ts";
import { useRequest } from "../ui/use_request.tsx";
import { FindCard } from "./find_card.tsx";
import { apiFailure, type RoomFailure } from "./room.ts";
import { RoundButton, RoundChooser } from "./round_chooser.tsx";
import { minutesAndSeconds, type RoundChoice, titleOf } from "./wording.ts";
import { say } from "./words.ts";

/** The first course of each game's Tour, which teaches its controls. */
const USUAL_ROUNDS = catalog.slice(0, 3).map(({ about }): RoundChoice =>
  about.hasCourses
    ? { game: about.id, mode: COURSE_MODE.id, tour: 1 }
    : { game: about.id, mode: about.modes[0].id }
);
const DUELS = allModes(catalog).filter(({ mode }) => mode.players === 2)
  .map(({ game, mode }): RoundChoice => ({ game: game.id, mode: mode.id }));

/** A few tries of an easy course. */
const COURSE_SECONDS = 60;
const CLOCKS = [30, COURSE_SECONDS, ROUND_SECONDS.usual, 120, ROUND_SECONDS.most];

interface Wish {
  readonly rounds: readonly RoundChoice[];
  readonly seconds?: number;
  readonly group?: string;
  readonly big?: boolean;
  /** The address that asked for the room must not make another when Back comes to it. */
  readonly replace?: boolean;
}

async function makeRoom(wish: Wish): Promise<RoomFailure | void> {
  const { rounds, seconds, group, big, replace } = wish;
  const { secret, name } = currentPlayer();
  const from = location.href;
  const body: NewRoomRequest = { name, group, rounds: rounds.map((one) => ({ ...one, seconds })) };
  const answer = await call<{ code: string }>("/rooms", { method: "POST", secret, body });
  if (!answer.ok) return apiFailure(answer);
  if (location.href !== from) return;
  navigate(addresses.room(answer.value.code, { view: big ? "big" : undefined }), { replace });
}

/** The mode that `GAME/MODE` names. A course is not named so. */
function askedRound(wanted: string | null): RoundChoice | undefined {
  const [game, mode] = wanted?.split("/") ?? [];
  const found = findMode(catalog, { game, mode });
  return found && found.mode !== COURSE_MODE ? { game, mode: found.mode.id } : undefined;
}

interface MakeProps extends Props {
  readonly rounds: readonly RoundChoice[];
  /** Opens the choices for a round, which may be one past the last. */
  readonly onChange: (index: number) => void;
}

function MakeCard({ wanted, group, rounds, onChange }: MakeProps): JSX.Element {
  const asked = askedRound(wanted);
  const [seconds, setSeconds] = useState<number>(asked ? ROUND_SECONDS.usual : COURSE_SECONDS);
  const { run, problem } = useRequest();
  const make = (more?: Partial<Wish>): Promise<void> =>
    run(() => makeRoom({ rounds, seconds, group, ...more }));
  useLayoutEffect(() => {
    if (wanted === "" || asked) make({ replace: true });
  }, []);
  const forTwo = rounds.some((round) => findMode(catalog, round)?.mode.players === 2);

  return (
    <section class="card stack">
      <h2>{say.newRoom()}</h2>
      <p class="caption">
        {forTwo ? say.roomForTwo() : say.sameGameAtOnce()} {group && say.podiumStays()}
      </p>
      <div class="round-choices">
        {rounds.map((round, index) => (
          <RoundButton
            key={index}
            round={round}
            number={index + 1}
            label={say.roundNamed({ number: index + 1, title: titleOf(round) })}
            onClick={() => onChange(index)}
          />
        ))}
        {rounds.length < MAX_ROUNDS && (
          <button
            type="button"
            aria-label={say.addRound()}
            onClick={() => onChange(rounds.length)}
          >
            <Icon name="plus" />
          </button>
        )}
      </div>
      <button type="button" class="primary large" onClick={() => make()}>{say.makeRoom()}</button>
      {problem}
      <div class="actions wide">
        <select
          aria-label={say.timeForEachRound()}
          value={seconds}
          onChange={(event) => setSeconds(Number(event.currentTarget.value))}
        >
          {CLOCKS.map((clock) => (
            <option key={clock} value={clock}>
              {say.clockEach({ clock: minutesAndSeconds(clock) })}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => make({ big: true })}>{say.hostHere()}</button>
      </div>
    </section>
  );
}

function DuelCard(): JSX.Element {
  const { run, problem } = useRequest();
  return (
    <section class="card stack">
      <h2>{say.duel()}</h2>
      <p class="caption">{say.duelBlurb()}</p>
      <div class="actions wide">
        {DUELS.map((duel, at) => (
          <button
            key={at}
            type="button"
            onClick={() => run(() => makeRoom({ rounds: [duel] }))}
          >
            {titleOf(duel)}
          </button>
        ))}
      </div>
      {problem}
    </section>
  );
}

interface Props {
  /** `GAME/MODE`, or empty for the usual rounds: that room is made at once. */
  readonly wanted: string | null;
  /** The code of the group that the room is for. */
  readonly group?: string;
  /** What the address had in place of a code. */
  readonly mistyped?: string;
}

export function Entrance(props: Props): JSX.Element {
  const { wanted, group, mistyped } = props;
  const asked = askedRound(wanted);
  const [rounds, setRounds] = useState(asked ? [asked] : USUAL_ROUNDS);
  const [index, setIndex] = useState<number>();
  useTitle(say.playWithFriends());

  function chooser(at: number): JSX.Element {
    function put(...chosen: RoundChoice[]): void {
      setRounds([...rounds.slice(0, at), ...chosen, ...rounds.slice(at + 1)]);
      setIndex(undefined);
    }
    return (
      <RoundChooser
        number={at + 1}
        game={(rounds[at] ?? USUAL_ROUNDS[at % USUAL_ROUNDS.length]).game}
        group={group}
        onChoose={put}
        onRemove={rounds[at] && rounds.length > 1 ? () => put() : undefined}
        onClose={() => setIndex(undefined)}
      />
    );
  }

  return (
    <Frame kind="entrance">
      <h1>{say.playWithFriends()}</h1>
      <div class="columns" inert={index !== undefined}>
        <div class="stack">
          {!group && <FindCard mistyped={mistyped} />}
          <MakeCard {...props} rounds={rounds} onChange={setIndex} />
        </div>
        {!group && <DuelCard />}
      </div>
      {index !== undefined && chooser(index)}
    </Frame>
  );
}
