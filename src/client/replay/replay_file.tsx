/** Asks for a replay's file, and opens it. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { because } from "../../engine/reasons.ts";
import { decodeReplayFile, encodeReplay } from "../../engine/replay.ts";
import { ReplayError } from "../../engine/track.ts";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { explain } from "../ui/explain.ts";
import { navigate, useTitle } from "../ui/navigation.ts";
import { say } from "./words.ts";

/** The longest run fits in this. */
const MAX_FILE_BYTES = 1024 * 1024;

async function replayIn(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new ReplayError(because.fileTooLarge());
  return encodeReplay(decodeReplayFile(await file.text()));
}

/** What to tell a player about a replay that would not open. */
export function replayProblem(error: unknown): string {
  return error instanceof ReplayError ? explain(error.why) : say.replayCouldNotBeRead();
}

/** `problem` is what was wrong with the replay in the address. */
export function ReplayFile({ problem }: { problem?: string }): JSX.Element {
  useTitle(say.watchReplay());
  const input = useRef<HTMLInputElement>(null);
  const [fileProblem, setFileProblem] = useState<string>();
  async function open(): Promise<void> {
    const file = input.current?.files?.[0];
    if (!file) return;
    const text = await replayIn(file).catch((error) => setFileProblem(replayProblem(error)));
    // Else choosing the same file again, once mended, would not count as a change.
    if (input.current) input.current.value = "";
    if (text) navigate(addresses.watch(text));
  }
  const shown = fileProblem ?? problem;
  return (
    <Frame kind="notice">
      <h1>{say.watchReplay()}</h1>
      <p>{say.openFileThatWasSaved()}</p>
      {shown && <div class="problem" role="alert">{shown}</div>}
      <input ref={input} type="file" hidden onChange={open} />
      <div class="actions">
        <button type="button" class="primary" onClick={() => input.current?.click()}>
          {say.openFile()}
        </button>
        <a class="button" href={addresses.me("runs")}>{say.yourRuns()}</a>
      </div>
    </Frame>
  );
}
