/** The commands that make and check replays. They need no server and no store. */

import { autoplay } from "../engine/autoplay.ts";
import { decodeReplay, encodeReplay } from "../engine/replay.ts";
import { replayOf } from "../engine/run.ts";
import { ReplayError } from "../engine/track.ts";
import { verify } from "../engine/verify.ts";
import { games } from "../games/rules.ts";
import { HostError } from "../server/failures.ts";
import { type Command, typedPath, wholeNumber } from "./command.ts";
import { findMode } from "./modes.ts";

const MAX_SEED = 0xffffffff;

/** Room for two players' longest tracks. */
const MAX_REPLAY_BYTES = 2 * 1024 * 1024;

/** Reads a file, or standard input for `-`, and stops at the limit however much is left. */
async function readReplay(file: string): Promise<string> {
  const source = file === "-" ? Deno.stdin : await Deno.open(typedPath(file));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of source.readable) {
    size += chunk.length;
    if (size > MAX_REPLAY_BYTES) throw new ReplayError("A replay is at most 2 MiB.");
    chunks.push(chunk);
  }
  const bytes = await new Blob(chunks).bytes();
  // Windows PowerShell saves redirected output as UTF-16.
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16" : "utf-8").decode(bytes);
}

export const replayCommands: readonly Command[] = [{
  name: "autoplay",
  operands: ["GAME", "MODE"],
  options: { seed: "N" },
  summary: "Let the game play itself, and print the replay. The seed is random by default.",
  run([gameId, modeId], options): string {
    const { game, mode } = findMode(gameId, modeId);
    const seed = options.seed === undefined
      ? crypto.getRandomValues(new Uint32Array(1))[0]
      : wholeNumber("seed", options.seed, 0, MAX_SEED);
    return encodeReplay(replayOf(autoplay(game, mode.id, seed)));
  },
}, {
  name: "verify",
  operands: ["FILE"],
  summary: "Play a replay, and print its result as JSON. A FILE of - is standard input.",
  async run([file]): Promise<string> {
    try {
      const replay = decodeReplay(await readReplay(file));
      const { score, ticks, ending } = verify(games, replay);
      return JSON.stringify({ game: replay.game, mode: replay.mode, score, ticks, ending });
    } catch (error) {
      if (error instanceof ReplayError) throw new HostError(`Invalid replay. ${error.message}`);
      if (error instanceof Deno.errors.NotFound) {
        throw new HostError(`There is no file ${file}.`);
      }
      if (error instanceof Deno.errors.IsADirectory) throw new HostError(`${file} is a folder.`);
      throw error;
    }
  },
}];
