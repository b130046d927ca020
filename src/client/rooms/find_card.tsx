/** Finds a room by its code, and says what is wrong with a code that cannot be one. */

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import * as addresses from "../../pages/addresses.ts";
import { CODE_LENGTH, readRoomCode, strayCharacter, typedRoomCode } from "../../protocol/room.ts";
import { call } from "../data/api.ts";
import { currentPlayer } from "../data/players.ts";
import { navigate } from "../ui/navigation.ts";
import { useRequest } from "../ui/use_request.tsx";
import { apiFailure, recentRoom, type RoomFailure } from "./room.ts";
import { isolated } from "./wording.ts";
import { say } from "./words.ts";

function codeProblem(text: string): string {
  const code = typedRoomCode(text);
  const stray = strayCharacter(code);
  if (stray) return say.strayCharacter({ character: isolated(stray) });
  return say.codeLength({ length: CODE_LENGTH, typed: code.length });
}

/** `mistyped` is what the address had in place of a code. */
export function FindCard({ mistyped }: { mistyped?: string }): JSX.Element {
  const id = useId();
  const [text, setText] = useState(mistyped ?? "");
  const [untouched, setUntouched] = useState(true);
  const { run, problem } = useRequest();
  const recent = recentRoom(currentPlayer());

  async function find(): Promise<RoomFailure | void> {
    setUntouched(false);
    const code = readRoomCode(text);
    if (!code) return { detail: codeProblem(text) };
    const answer = await call(`/rooms/${code}`);
    return answer.ok ? navigate(addresses.room(code)) : apiFailure(answer);
  }
  function submit(event: Event): void {
    event.preventDefault();
    run(find);
  }

  return (
    <form class="card stack name-form" onSubmit={submit}>
      <h2>
        <label for={id}>{say.haveCode()}</label>
      </h2>
      <div>
        <input
          id={id}
          class="code"
          type="text"
          name="code"
          dir="ltr"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">{say.findRoom()}</button>
      </div>
      {mistyped && untouched
        ? <p class="problem" role="alert">{codeProblem(mistyped)}</p>
        : problem}
      {recent && (
        <a class="button" href={addresses.room(recent)}>{say.backToRoom({ code: recent })}</a>
      )}
    </form>
  );
}
