/** The routes behind the host's page. All but signing in need the cookie of a signed-in device. */

import { type Context, Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { join } from "node:path";
import type * as v from "valibot";
import * as addresses from "../../pages/addresses.ts";
import type { Bundle } from "../../pages/document.tsx";
import {
  ActRequest,
  IdRequest,
  type ListedRoom,
  type Overview,
  RulesRequest,
  SearchRequest,
} from "../../protocol/host.ts";
import { arrivalOf, cameOverHttps, clientAddress } from "../http/address.ts";
import { checkInput, withBody } from "../api/reading.ts";
import { Refusal } from "../failures.ts";
import { type Limits, networkOf } from "../http/limits.ts";
import { log } from "../process/log.ts";
import { keyedQueue } from "../process/queues.ts";
import type { Settings } from "../process/settings.ts";
import { backUpInWorker } from "../store/copy.ts";
import { courseSvg } from "../site/course_pictures.ts";
import { keptCourse } from "../store/courses.ts";
import { act, changeRules, giveBack } from "../store/host.ts";
import { deviceWith, listDevices, signIn, signOut } from "../store/host_devices.ts";
import { noteBackup, readFigures } from "../store/host_figures.ts";
import { readRules } from "../store/host_rules.ts";
import { findFirst } from "../store/host_search.ts";
import type { Store } from "../store/store.ts";

const BASE = "/api/host";

/** The longest that browsers allow. Each visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** In the order in which a `User-Agent` must be tried, since each also claims to be the next. */
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

interface Parts {
  readonly store: Store;
  readonly limits: Limits;
  readonly rooms: {
    list(): Promise<readonly ListedRoom[]>;
    end(code: string): Promise<void>;
  };
}

/** Such as `Safari, iPhone`: enough for a host to tell their devices apart. */
function deviceName(userAgent = ""): string {
  const names = [BROWSERS, SYSTEMS].flatMap((patterns) =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? []
  );
  return names.join(", ") || "A device";
}

/** Cookies ignore ports, and two arcades may share a machine. */
function cookieName(c: Context): string {
  return `swerve-host${new URL(c.req.url).port}`;
}

/** Routes to add to the API's app, whose errors and 404 they share. */
export function hostApi({ store, limits, rooms }: Parts, settings: Settings): Hono {
  const inTurn = keyedQueue();
  const addressOf = (c: Context): string => networkOf(clientAddress(c, settings));

  /** Another site's page cannot send this content type without asking, and is told no. */
  function bodyOf<Input>(c: Context, schema: v.GenericSchema<unknown, Input>): Promise<Input> {
    if (c.req.header("content-type") !== "application/json") {
      throw new Refusal(415, "Send the body as application/json.");
    }
    return withBody(c.req.raw, addressOf(c), (json) => Promise.resolve(checkInput(schema, json)));
  }

  /** Unlike a page's storage, this cookie is not forgotten by Safari after a week. */
  function keepSecret(c: Context, secret: string): void {
    setCookie(c, cookieName(c), secret, {
      path: addresses.hostApi(""),
      httpOnly: true,
      sameSite: "Strict",
      secure: cameOverHttps(c, settings),
      maxAge: COOKIE_SECONDS,
    });
  }

  /** The file has no name left by the time it is sent, so nothing remains of a download cut off. */
  async function openBackup(): Promise<Deno.FsFile> {
    const path = join(settings.dataDir, ".download.db");
    await Deno.remove(path).catch(() => {});
    await backUpInWorker(settings, path);
    const file = await Deno.open(path);
    await Deno.remove(path);
    await noteBackup(store);
    return file;
  }

  const app = new Hono<{ Variables: { device: string } }>();
  app.use(async (c, next) => {
    limits.addressReads.admit(addressOf(c), 1);
    c.header("Cache-Control", "no-store");
    c.header("X-Content-Type-Options", "nosniff");
    await next();
  });
  app.post("/sign-in", async (c) => {
    const { id: key } = await bodyOf(c, IdRequest);
    const name = deviceName(c.req.header("user-agent"));
    keepSecret(c, await signIn(store, key, name));
    log(`host: ${name} signed in.`);
    return c.json({});
  });

  app.use(async (c, next) => {
    c.set("device", await deviceWith(store, getCookie(c, cookieName(c))));
    await next();
  });
  app.get("/overview", async (c) => {
    keepSecret(c, getCookie(c, cookieName(c))!);
    const bundle: Bundle = JSON.parse(
      await Deno.readTextFile(join(settings.distDir, "bundle.json")),
    );
    const overview: Overview = {
      ...await readFigures(store, settings),
      ...await store.read(readRules),
      version: bundle.version,
      uptimeSeconds: Math.floor(performance.now() / 1000),
      devices: await listDevices(store),
      device: c.var.device,
      rooms: await rooms.list(),
    };
    return c.json(overview);
  });
  app.get("/arrival", (c) => c.json(arrivalOf(c, settings)));
  app.post("/search", async (c) => {
    const { limit, ...search } = await bodyOf(c, SearchRequest);
    return c.json(await findFirst(store, search, limit));
  });
  app.post("/act", async (c) => {
    const request = await bodyOf(c, ActRequest);
    const acted = await act(store, request);
    log(`host: device ${c.var.device}: ${request.action} ${request.kind}: ${acted.count}`);
    return c.json(acted);
  });
  app.post("/give-back", async (c) => {
    const { id } = await bodyOf(c, IdRequest);
    const transfer = await giveBack(store, id);
    log(`host: device ${c.var.device}: made a code that opens player ${id}`);
    return c.json(transfer);
  });
  app.post("/rules", async (c) => c.json(await changeRules(store, await bodyOf(c, RulesRequest))));
  app.post("/sign-out", async (c) => {
    await signOut(store, (await bodyOf(c, IdRequest)).id);
    return c.json({});
  });
  app.post("/end-room", async (c) => {
    await rooms.end((await bodyOf(c, IdRequest)).id);
    return c.json({});
  });
  app.get("/course-picture/:id", async (c) => {
    const course = await store.read((sql) => keptCourse(sql, c.req.param("id")));
    return c.body(courseSvg(course), 200, { "Content-Type": "image/svg+xml" });
  });
  app.get("/backup", async (c) => {
    const file = await inTurn("backup", openBackup);
    const moment = new Date().toISOString().slice(0, 16).replace(":", "");
    return c.body(file.readable, 200, {
      "Content-Type": "application/vnd.sqlite3",
      "Content-Length": String((await file.stat()).size),
      "Content-Disposition": `attachment; filename="swerve-${moment}.db"`,
    });
  });
  return new Hono().route(BASE, app);
}
