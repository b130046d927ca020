/** Keeps highscores.txt and the store in step, whichever of them changes. */

import { Buffer } from "node:buffer";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { fileMoment } from "../codes.ts";
import { reasonOf } from "../failures.ts";
import { log } from "../process/log.ts";
import { findModeRevision } from "../modes.ts";
import { EVERYTHING, NO_CHANGES, type Topic, topics } from "../store/changes.ts";
import { FILE_MODE, type Highscore, noteWritten, readHighscoreList } from "../store/highscores.ts";
import { stateOf, type Store } from "../store/store.ts";
import { readStart, replace } from "./disk.ts";
import { takeEdits } from "./edits.ts";
import { MAX_FILE_BYTES, readHighscores, writeHighscores } from "./reader.ts";

/** How soon a hand edit, or another process's change to the store, is noticed. */
const POLL_MS = 250;
/** An editor may save in several steps, so a changed file is read once it has been still this long. */
const SETTLE_MS = 150;

/** In `DATA_DIR`, from the first start on. */
export const NOTE_FILE = ".highscores.json";

export interface HighscoreFile {
  /** Resolves once the file holds all that was committed before the call, or that has failed. */
  sync(): Promise<void>;
  close(): Promise<void>;
}

/** What was last written to this folder's file. It lies beside it, since each server has its own. */
interface Note {
  readonly format: 1;
  /** The store's id. To another store, the file's rows are all new. */
  readonly store: string;
  readonly text: string;
  readonly rows: readonly Highscore[];
}

function readNote(path: string): Note | undefined {
  try {
    const note = JSON.parse(Deno.readTextFileSync(path));
    return note.format === 1 ? note : undefined;
  } catch {
    // Without it no row is doubled or lost. Only a row's removal by hand goes unnoticed, once.
    return undefined;
  }
}

/** Reads the file, and from then on follows both. A failure is logged, and tried again. */
export async function followHighscoreFile(store: Store, dataDir: string): Promise<HighscoreFile> {
  const rules = findModeRevision(FILE_MODE.game, FILE_MODE.mode);
  const path = join(dataDir, "highscores.txt");
  const notePath = join(dataDir, NOTE_FILE);
  const read = (): Buffer | undefined => readStart(path, MAX_FILE_BYTES + 1);
  const holds = (bytes: Buffer | undefined): boolean => isDeepStrictEqual(read(), bytes);
  let note = readNote(notePath);
  /** An edit that is in the store, while the file cannot be written. */
  let taken: Buffer | undefined;

  async function takeIn(bytes: Buffer, written: readonly Highscore[]): Promise<void> {
    const reading = readHighscores(bytes);
    const moment = fileMoment();
    if ("rows" in reading) {
      const keep = (kind: "original" | "before"): void =>
        Deno.writeFileSync(
          join(dataDir, `highscores.${kind}-${moment}.txt`),
          kind === "original"
            ? bytes
            : Buffer.from(writeHighscores(written.filter(({ imported }) => imported))),
        );
      const lines = await store.write(
        (sql) => takeEdits(sql, rules, written, reading.rows, keep),
        () => [topics.imports],
      );
      return lines.forEach((line) => log(`${path}: ${line}`));
    }
    const { line, reason } = reading.refused;
    const aside = join(dataDir, `highscores.unread-${moment}.txt`);
    Deno.renameSync(path, aside);
    log(`${path}, line ${line}: ${reason} Nothing was imported; the file is kept as ${aside}`);
  }

  async function step(): Promise<void> {
    const current = (): Promise<[string, Highscore[]]> =>
      store.read(async (sql) => [(await stateOf(sql)).id, await readHighscoreList(sql, rules)]);
    let [id, rows] = await current();
    let seen = read();
    const last = note?.store === id ? note : undefined;
    const untouched = last && seen?.equals(Buffer.from(last.text));
    if (untouched && JSON.stringify(rows) === JSON.stringify(last.rows)) return;
    if (seen && !untouched && !taken?.equals(seen) && (seen.length > 0 || last)) {
      await sleep(SETTLE_MS);
      if (!holds(seen)) return;
      await takeIn(seen, last?.rows ?? []);
      [id, rows] = await current();
      taken = seen = read() && seen;
    }
    const next: Note = { format: 1, store: id, text: writeHighscores(rows), rows };
    if (rows.some(({ run }) => run)) await store.write((sql) => noteWritten(sql, rows), NO_CHANGES);
    // An edit made meanwhile is left for the next step.
    if (!await replace(path, next.text, () => holds(seen))) return;
    [note, taken] = [next, undefined];
    await replace(notePath, JSON.stringify(next));
  }

  let complaint: string | undefined;
  let running = Promise.resolve();
  let queued: Promise<void> | undefined;

  async function stepAndReport(): Promise<void> {
    queued = undefined;
    const reason = await step().then(() => undefined, reasonOf);
    if (reason && reason !== complaint) log(`error: ${path} is not up to date: ${reason}`);
    complaint = reason;
  }

  /** All who ask while a step runs share the next one. */
  function sync(): Promise<void> {
    return queued ??= running = running.then(stepAndReport);
  }

  /** Not the imports: the file itself changes those, and would wait for its own step. */
  function concernsFile(topic: Topic): boolean {
    return [EVERYTHING, topics.highscores(rules), topics.names].includes(topic);
  }

  await sync();
  let following = true;
  store.onCommit((changed) => following && changed.some(concernsFile) ? sync() : undefined);
  const timer = setInterval(sync, POLL_MS);
  return {
    sync,
    close(): Promise<void> {
      following = false;
      clearInterval(timer);
      return sync();
    },
  };
}
