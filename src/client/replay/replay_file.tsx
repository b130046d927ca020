/** Asks for a replay's file, and opens it. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { decodeReplayFile, encodeReplay } from "../../engine/replay.ts";
import { ReplayError } from "../../engine/track.ts";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { navigate, useTitle } from "../ui/navigation.ts";

/** The longest run fits in this. */
const MAX_FILE_BYTES = 1024 * 1024;

async function replayIn(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new ReplayError("A replay's file is at most 1 MiB.");
  return encodeReplay(decodeReplayFile(await file.text()));
}

/** What to tell a player about a replay that would not open. */
export function replayProblem(error: unknown): string {
  return error instanceof ReplayError ? error.message : "The replay could not be read. Try again.";
}

/** `problem` is what was wrong with the replay in the address. */
export function ReplayFile({ problem }: { problem?: string }): JSX.Element {
  useTitle("Watch a replay");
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
      <h1>Watch a replay</h1>
      <p>Open a file that was saved from a run's page. It plays here, and is sent nowhere.</p>
      {shown && <div class="problem" role="alert">{shown}</div>}
      <input ref={input} type="file" hidden onChange={open} />
      <div class="actions">
        <button type="button" class="primary" onClick={() => input.current?.click()}>
          Open a file
        </button>
        <a class="button" href={addresses.me("runs")}>Your runs</a>
      </div>
    </Frame>
  );
}
