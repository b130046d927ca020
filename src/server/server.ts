/** Starts the server's parts in order, and stops them in reverse. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { mountAt } from "../pages/addresses.ts";
import { createApi } from "./api/api.ts";
import { startChecker } from "./checker/checker.ts";
import { HostError, reasonOf } from "./failures.ts";
import { createHandler } from "./http/handler.ts";
import { followHighscoreFile, NOTE_FILE } from "./highscores/file.ts";
import { hostApi } from "./host/api.ts";
import { startLimits } from "./http/limits.ts";
import { listen, type Listener } from "./http/listener.ts";
import { keepDailyBackups } from "./process/daily_backups.ts";
import { log } from "./process/log.ts";
import { roomEndpoints, roomsForHost } from "./rooms/endpoints.ts";
import { openRooms } from "./rooms/rooms.ts";
import { roomSockets } from "./rooms/sockets.ts";
import type { Settings } from "./process/settings.ts";
import { inReadersLanguage, readEditions } from "./site/editions.ts";
import { LOCK_FILE, makeDataDir } from "./store/data_dir.ts";
import { finishRelisting } from "./store/relisting.ts";
import { openServersStore, type Store } from "./store/store.ts";

/** The system drops the lock when the process ends, however it ends, so none is ever stale. */
function lockDataDir(dataDir: string): Deno.FsFile | undefined {
  let file: Deno.FsFile;
  try {
    file = Deno.openSync(join(dataDir, LOCK_FILE), { write: true, create: true });
  } catch {
    // Where nothing can be written, a second server can do no harm.
    return undefined;
  }
  if (file.tryLockSync(true)) return file;
  file.close();
  throw new HostError(
    `Another server is already using ${dataDir}. Stop it, or set another DATA_DIR.`,
  );
}

/** Throws a `HostError` if it cannot start, and leaves nothing open. */
export async function startServer(
  settings: Settings,
): Promise<Listener & { readonly store: Store }> {
  if (!existsSync(settings.distDir)) {
    throw new HostError(
      `There is no built client in DIST_DIR, ${settings.distDir}. Run \`deno task build\`.`,
    );
  }
  mountAt({ root: settings.root });
  await using starting = new AsyncDisposableStack();
  makeDataDir(settings.dataDir);
  starting.use(lockDataDir(settings.dataDir));
  const limits = startLimits();
  const checker = startChecker(limits);
  starting.defer(checker.close);
  const wasUsed = existsSync(join(settings.dataDir, NOTE_FILE));
  const store = await openServersStore(settings, wasUsed);
  starting.defer(store.close);
  const highscoreFile = await followHighscoreFile(store, settings.dataDir);
  starting.defer(highscoreFile.close);
  // A crash or a stop may have cut some short.
  finishRelisting(store).catch((error) => log(`error: Relisting stopped: ${reasonOf(error)}`));
  const rooms = openRooms(store, { shared: settings.databaseUrl !== undefined });
  starting.defer(rooms.close);
  const api = createApi({ store, limits, checker }, settings, roomEndpoints(rooms));
  const hostRooms = { list: () => roomsForHost(store, rooms.now()), end: rooms.end };
  const editions = readEditions(settings.distDir, settings.arcadeName);
  // The host's search gives scores and games' titles in words.
  api.app.use("/api/host/search", inReadersLanguage(editions));
  api.app.route("/", hostApi({ store, limits, rooms: hostRooms }, settings));
  const sockets = roomSockets(rooms, { store, limits }, settings);
  const { port, stop } = await listen(settings, createHandler(api, settings, editions), sockets);
  starting.defer(stop);
  starting.defer(keepDailyBackups(store, settings));

  const parts = starting.move();
  return { port, store, stop: () => parts.disposeAsync() };
}
