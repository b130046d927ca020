/** The way in: makes a room or a duel, or finds one by its code. */

import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { allModes, findMode, firstMode, type GameMode, slug } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import { Frame } from "../../pages/frame.tsx";
import { Icon } from "../../pages/icon.tsx";
import { Poster } from "../../pages/poster.tsx";
import { CODE_LENGTH, MAX_ROUNDS, readRoomCode, ROUND_SECONDS } from "../../protocol/room.ts";
import type { NewRoomRequest } from "../../protocol/room_requests.ts";
import { call, type Failure } from "../data/api.ts";
import { currentPlayer } from "../data/players.ts";
import { navigate, useTitle } from "../ui/navigation.ts";
import { useRequest } from "../ui/use_request.tsx";
import { recentRoom, type RoomFailure, roomPath } from "./room.ts";
import { counted, minutesAndSeconds, titleOf } from "./words.ts";

const USUAL_ROUNDS = catalog.slice(0, 3).map(({ about }) => firstMode(about));
const MODES = allModes(catalog);
const DUELS = MODES.filter(({ mode }) => mode.players === 2);
const CLOCKS = [30, 60, ROUND_SECONDS.usual, 120, ROUND_SECONDS.most];

const NOT_A_CODE = `That is not a room's code. A code has ${CODE_LENGTH} letters and digits, ` +
  "and no vowels.";

interface Wish {
  readonly rounds: readonly GameMode[];
  readonly seconds?: number;
  readonly big?: boolean;
  /** The address that asked for the room must not make another when Back comes to it. */
  readonly replace?: boolean;
}

function offlineOr(failure: Failure): RoomFailure {
  if (failure.status !== 0) return failure;
  return {
    detail: "Playing together needs the network, and the arcade is out of reach.",
  };
}

async function makeRoom({ rounds, seconds, big, replace }: Wish): Promise<RoomFailure | void> {
  const { secret, name } = currentPlayer();
  const from = location.href;
  const body: NewRoomRequest = {
    name,
    rounds: rounds.map(({ game, mode }) => ({ game: game.id, mode: mode.id, seconds })),
  };
  const answer = await call<{ code: string }>("/rooms", { method: "POST", secret, body });
  if (!answer.ok) return offlineOr(answer);
  if (location.href !== from) return;
  navigate(roomPath(answer.value.code) + (big ? "?view=big" : ""), { replace });
}

function RoundPicker(
  { rounds, onChange }: { rounds: GameMode[]; onChange: (rounds: GameMode[]) => void },
): JSX.Element {
  function choose(index: number, chosen: number): void {
    onChange(rounds.map((round, at) => at === index ? MODES[chosen] : round));
  }
  return (
    <ol class="round-picker">
      {rounds.map((round, index) => (
        <li key={index}>
          <Poster game={round.game} />
          <select
            aria-label={`Round ${index + 1}`}
            value={slug(round)}
            onChange={(event) => choose(index, event.currentTarget.selectedIndex)}
          >
            {MODES.map((one) => <option key={slug(one)} value={slug(one)}>{titleOf(one)}</option>)}
          </select>
          <button
            type="button"
            class="round quiet cross"
            aria-label={`Remove round ${index + 1}`}
            disabled={rounds.length === 1}
            onClick={() => onChange(rounds.filter((_, at) => at !== index))}
          >
            <Icon name="plus" />
          </button>
        </li>
      ))}
    </ol>
  );
}

function MakeCard({ wanted }: { wanted: string | null }): JSX.Element {
  const [game, mode] = wanted?.split("/") ?? [];
  const asked = findMode(catalog, { game, mode });
  const [rounds, setRounds] = useState<GameMode[]>(asked ? [asked] : USUAL_ROUNDS);
  const [seconds, setSeconds] = useState<number>(ROUND_SECONDS.usual);
  const { run, problem } = useRequest();
  const make = (more?: Partial<Wish>): Promise<void> =>
    run(() => makeRoom({ rounds, seconds, ...more }));
  useLayoutEffect(() => {
    if (wanted === "" || asked) make({ replace: true });
  }, []);
  const addRound = (): void =>
    setRounds([...rounds, USUAL_ROUNDS[rounds.length % USUAL_ROUNDS.length]]);

  return (
    <section class="card stack">
      <h2>A new room</h2>
      <p class="caption">
        {rounds.some(({ mode }) => mode.players === 2)
          ? "A two-player round makes it a room for two. Anyone else only watches, in every round."
          : "Everyone plays the same game at the same moment, on a phone of their own."}
      </p>
      <button type="button" class="primary large" onClick={() => make()}>Make a room</button>
      {problem}
      <RoundPicker rounds={rounds} onChange={setRounds} />
      <div class="actions wide">
        <button type="button" disabled={rounds.length === MAX_ROUNDS} onClick={addRound}>
          <Icon name="plus" />Add a round
        </button>
        <select
          aria-label="Time for each round"
          value={seconds}
          onChange={(event) => setSeconds(Number(event.currentTarget.value))}
        >
          {CLOCKS.map((clock) => (
            <option key={clock} value={clock}>{`${minutesAndSeconds(clock)} each`}</option>
          ))}
        </select>
      </div>
      <button type="button" onClick={() => make({ big: true })}>
        {counted(rounds.length, "Host # round on this screen", "Host # rounds on this screen")}
      </button>
    </section>
  );
}

function FindCard({ mistyped }: { mistyped?: string }): JSX.Element {
  const id = useId();
  const [text, setText] = useState(mistyped ?? "");
  const [untouched, setUntouched] = useState(true);
  const { run, problem } = useRequest();
  const recent = recentRoom(currentPlayer());

  async function find(): Promise<RoomFailure | void> {
    setUntouched(false);
    const code = readRoomCode(text);
    if (!code) return { detail: NOT_A_CODE };
    const answer = await call(`/rooms/${code}`);
    return answer.ok ? navigate(roomPath(code)) : offlineOr(answer);
  }
  function submit(event: Event): void {
    event.preventDefault();
    run(find);
  }

  return (
    <form class="card stack name-form" onSubmit={submit}>
      <h2>
        <label for={id}>Have a code?</label>
      </h2>
      <div>
        <input
          id={id}
          class="code"
          type="text"
          name="code"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">Find the room</button>
      </div>
      {mistyped && untouched ? <p class="problem" role="alert">{NOT_A_CODE}</p> : problem}
      {recent && <a class="button" href={roomPath(recent)}>{`Back to room ${recent}`}</a>}
    </form>
  );
}

function DuelCard(): JSX.Element {
  const { run, problem } = useRequest();
  return (
    <section class="card stack">
      <h2>A duel</h2>
      <p class="caption">Send one friend a link, and play head to head.</p>
      <div class="actions wide">
        {DUELS.map((duel) => (
          <button
            key={slug(duel)}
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
  /** What the address had in place of a code. */
  readonly mistyped?: string;
}

export function Entrance({ wanted, mistyped }: Props): JSX.Element {
  useTitle("Play with friends");
  return (
    <Frame kind="entrance">
      <h1>Play with friends</h1>
      <div class="columns">
        <div class="stack">
          <FindCard mistyped={mistyped} />
          <MakeCard wanted={wanted} />
        </div>
        <DuelCard />
      </div>
    </Frame>
  );
}
