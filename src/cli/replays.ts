/** The commands that make and check replays. They need no server and no store. */

import { autoplay, humanPlay } from "../engine/autoplay.ts";
import { SKILL_NAMES, type SkillName } from "../engine/human.ts";
import { COURSE_MODE } from "../engine/modes.ts";
import { decodeReplayFile, encodeReplay, type Replay } from "../engine/replay.ts";
import { replayOf } from "../engine/run.ts";
import { ReplayError } from "../engine/track.ts";
import { verify, verifyPartial } from "../engine/verify.ts";
import { games } from "../games/rules.ts";
import { HostError } from "../server/failures.ts";
import { type CliCommand, type Options, typedPath, UsageError, wholeNumber } from "./command.ts";
import { courseCommands, playCourse } from "./courses.ts";
import { medalsCommand } from "./medals.ts";
import { findMode, readRevision, withHuman } from "./modes.ts";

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

/** An unfinished run has no ending. */
function resultSoFar(replay: Replay): { score: number; ticks: number; ending: string | null } {
  const { outcome, rules, state, ticks } = verifyPartial(games, replay);
  return { score: outcome?.score ?? rules.score(state), ticks, ending: outcome?.ending ?? null };
}

/** The human-like player's skill, or nothing for the game's own program. */
function readSkill({ human, skill }: Options): SkillName | undefined {
  if (skill === undefined) return human ? "casual" : undefined;
  if (!human) throw new UsageError("--skill needs --human.");
  const found = SKILL_NAMES.find((name) => name === skill);
  if (found) return found;
  throw new UsageError(`There is no skill "${skill}". The skills are: ${SKILL_NAMES.join(", ")}.`);
}

export const replayCommands: readonly CliCommand[] = [
  {
    name: "autoplay",
    operands: ["GAME", "MODE"],
    options: {
      seed: "N",
      revision: "N",
      skill: SKILL_NAMES.join("|"),
      course: "CODE",
      daily: "DAY",
    },
    switches: ["human"],
    summary: "Let the game play itself, and print the replay. The seed is random by default.\n" +
      "      With --human a simulated player with a thumb's limits plays, as casual by default.\n" +
      "      The mode course needs --course or --daily.",
    run([gameId, modeId], options): string {
      const seed = options.seed === undefined
        ? crypto.getRandomValues(new Uint32Array(1))[0]
        : wholeNumber("seed", options.seed, 0, MAX_SEED);
      const skill = readSkill(options);
      if (modeId === COURSE_MODE.id) {
        return encodeReplay(replayOf(playCourse(gameId, options, seed, skill)));
      }
      if (options.course ?? options.daily) {
        throw new UsageError("--course and --daily are for the mode course.");
      }
      const { game, mode } = findMode(gameId, modeId);
      const revision = readRevision(game, mode, options);
      const origin = { kind: "fresh" } as const;
      const setup = { game: game.about.id, mode: mode.id, revision, seed, origin };
      const run = skill
        ? humanPlay(withHuman(game), setup, skill, mode.players)
        : autoplay(game, mode.id, seed, origin, revision);
      return encodeReplay(replayOf(run));
    },
  },
  {
    name: "verify",
    operands: ["FILE"],
    switches: ["partial"],
    summary: "Play a replay, and print its result as JSON. A FILE of - is standard input.\n" +
      "      With --partial an unfinished replay gives its score so far.",
    async run([file], { partial }): Promise<string> {
      try {
        const replay = decodeReplayFile(await readReplay(file));
        const { score, ticks, ending } = partial ? resultSoFar(replay) : verify(games, replay);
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
  },
  medalsCommand,
  ...courseCommands,
];
