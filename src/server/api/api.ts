/** Serves the API's routes and the health check, with their limits and cache. */

import { type Context, Hono } from "hono";
import * as addresses from "../../pages/addresses.ts";
import { clientAddress } from "../http/address.ts";
import { Refusal } from "../failures.ts";
import { refuseWithoutUpgrade } from "../http/dropped_upgrades.ts";
import { languageWishes } from "../http/language.ts";
import { networkOf } from "../http/limits.ts";
import type { Settings } from "../process/settings.ts";
import { nickname } from "../store/nickname.ts";
import { preflight, prepare, type Prepared, privateAnswer, problem, respond } from "./answering.ts";
import { answerCache } from "./cache.ts";
import { courseEndpoints } from "./courses.ts";
import { deviceApi } from "./device.ts";
import { type Call, type Endpoint, type Services, Spreadsheet, usualStatus } from "./endpoint.ts";
import { groupEndpoints } from "./groups.ts";
import { leagueEndpoints } from "./league.ts";
import { newsEndpoints } from "./news.ts";
import { describeApi } from "./openapi.ts";
import { playerEndpoints } from "./players.ts";
import { checkInput, readKey, withBody } from "./reading.ts";
import { scoreEndpoints } from "./scores.ts";

const BASE = "/api/v1";
const ENDPOINTS = [
  ...scoreEndpoints,
  ...playerEndpoints,
  ...groupEndpoints,
  ...courseEndpoints,
  ...leagueEndpoints,
  ...newsEndpoints,
];

type Handled = Pick<Call<unknown>, "status" | "shows"> & { readonly body: unknown };

export interface Api {
  /** A request with no connection info is the server's own, and is never limited. */
  readonly app: Hono;
  /** Charges a request's sender for reads made on its behalf. Throws a 429 past their limit. */
  admitReads(c: Context, reads: number): void;
}

/** Every route under `/api/v1`, and `/healthz`. */
export function createApi(
  services: Services,
  settings: Settings,
  extra: readonly Endpoint[] = [],
): Api {
  const endpoints = [...ENDPOINTS, ...extra];
  const { store, limits } = services;
  const cache = answerCache(store);
  let description: Prepared | undefined;

  const senderOf = (c: Context): string => networkOf(clientAddress(c, settings));

  /** The key is empty on a public route. */
  async function run(route: Endpoint, c: Context, key: string): Promise<Handled> {
    const address = senderOf(c);
    // PostgreSQL cannot hold this character, even to find that no row has it.
    if (c.req.url.includes("%00")) throw new Refusal(400, "The address holds a null character.");
    if (key) limits.playerRequests.admit(key, 1);
    if (address) {
      limits[route.method === "GET" ? "addressReads" : "addressWrites"].admit(address, 1);
    }

    async function handle(raw: unknown): Promise<Handled> {
      const call: Call<unknown> = {
        ...services,
        input: route.input && checkInput(route.input, raw),
        params: c.req.param(),
        key,
        address,
        invitation: c.req.header("swerve-invitation"),
        nickname: () => nickname(languageWishes(c)),
        device: c.req.header("swerve-device"),
        now: Date.now(),
        shows: [],
        status: usualStatus(route),
      };
      const body = await route.handle(call);
      return { body, status: call.status, shows: call.shows };
    }
    if (!route.input) return await handle(undefined);
    return await (route.method === "GET"
      ? handle(c.req.query())
      : withBody(c.req.raw, address, handle));
  }

  /** A kept answer costs less to give than to refuse, so polling is charged only for new ones. */
  async function servePublic(route: Endpoint, c: Context): Promise<Response> {
    const answer = await cache.get(c.req.url, async () => {
      const { body, shows } = await run(route, c, "");
      return { answer: prepare(body, route.answer === Spreadsheet), shows };
    });
    return respond(answer, c.req.raw);
  }

  async function servePrivate(route: Endpoint, c: Context): Promise<Response> {
    const { status, body } = await run(route, c, readKey(c.req.raw));
    return privateAnswer(status, body);
  }

  const app = new Hono();
  for (const route of endpoints) {
    const serve = route.public ? servePublic : servePrivate;
    app.on(route.method, BASE + route.path, (c) => serve(route, c));
    if (route.public) app.options(BASE + route.path, preflight);
  }
  app.get(`${BASE}/openapi.json`, (c) => {
    description ??= prepare(describeApi(addresses.api(""), endpoints));
    return respond(description, c.req.raw);
  });
  app.get(`${BASE}/rooms/:code/socket`, refuseWithoutUpgrade(settings));
  app.route(`${BASE}/device`, deviceApi(services, settings));
  app.get("/healthz", async () => {
    await store.checkHealth();
    return privateAnswer(200, { status: "ok" });
  });
  app.notFound(() =>
    problem(new Refusal(404, `There is no such route. See ${BASE}/openapi.json.`))
  );
  app.onError(problem);
  return {
    app,
    admitReads: (c, reads) => limits.addressReads.admit(senderOf(c), reads),
  };
}
