/** The API in this process, on a real store, worker and highscores.txt. */

import { createApi } from "../../src/server/api/api.ts";
import { startChecker } from "../../src/server/checker/checker.ts";
import { createHandler } from "../../src/server/http/handler.ts";
import { followHighscoreFile } from "../../src/server/highscores/file.ts";
import { startLimits } from "../../src/server/http/limits.ts";
import { logWritten } from "../../src/server/process/log.ts";
import { readSettings } from "../../src/server/process/settings.ts";
import { readEditions } from "../../src/server/site/editions.ts";
import { openStore } from "../../src/server/store/store.ts";
import { apiClient } from "./client.ts";
import { testOnBoth } from "./databases.ts";

const CONNECTION = { remoteAddr: { hostname: "127.0.0.1" } };

export async function openArcade(where, limits = startLimits()) {
  const checker = startChecker(limits);
  const store = await openStore(where);
  const highscoreFile = await followHighscoreFile(store, where.dataDir);
  const settings = readSettings(new Map([["TRUST_PROXY", "loopback"]]));
  const api = createApi({ store, limits, checker }, settings);
  const { app } = api;
  return {
    ...apiClient((path, init) => app.request(path, init, CONNECTION)),
    app,
    /** The whole server, pages too, around a built client. */
    serving: (distDir) => (path) =>
      createHandler(api, { ...settings, distDir }, readEditions(distDir, settings.arcadeName))(
        new Request(`http://127.0.0.1${path}`),
        CONNECTION,
      ),
    store,
    where,
    sync: highscoreFile.sync,
    file: () => Deno.readTextFileSync(`${where.dataDir}/highscores.txt`),
    async [Symbol.asyncDispose]() {
      checker.close();
      await highscoreFile.close();
      await store.close();
      await logWritten();
    },
  };
}

/** Runs the test on both databases, with an open arcade. */
export function testApi(name, test) {
  testOnBoth(name, async (where) => {
    await using arcade = await openArcade(where);
    await test(arcade);
  });
}
