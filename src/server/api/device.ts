/**
 * The routes by which a browser keeps its players through Safari's erasure of a site's storage, and
 * tries an invitation. Each needs a header that no other site's page can send.
 */

import { type Context, Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import * as v from "valibot";
import * as addresses from "../../pages/addresses.ts";
import { InvitationRequest, KeepRequest, Key } from "../../protocol/device.ts";
import { hash } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { cameOverHttps, clientAddress } from "../http/address.ts";
import { networkOf } from "../http/limits.ts";
import type { Settings } from "../process/settings.ts";
import { NO_CHANGES } from "../store/changes.ts";
import { keepPlayers, returnPlayers } from "../store/device_return.ts";
import { readRules } from "../store/host_rules.ts";
import { stateOf } from "../store/store.ts";
import type { Services } from "./endpoint.ts";
import { checkInput, withBody } from "./reading.ts";

/** The longest that browsers allow. Each day's first visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type Sender = { Variables: { key: string } };

/** Routes for the API's app, whose errors and 404 they share. */
export function deviceApi(
  { store, limits }: Services,
  settings: Settings,
): Hono<Sender> {
  const addressOf = (c: Context): string => networkOf(clientAddress(c, settings));

  function bodyOf<Input>(c: Context, schema: v.GenericSchema<unknown, Input>): Promise<Input> {
    return withBody(c.req.raw, addressOf(c), (json) => Promise.resolve(checkInput(schema, json)));
  }

  /** Cookies ignore ports, and two arcades may share a machine. */
  async function cookieName(): Promise<string> {
    return `swerve-device-${hash((await store.read(stateOf)).id).slice(0, 8)}`;
  }

  const app = new Hono<Sender>();
  app.use(async (c, next) => {
    limits.addressReads.admit(addressOf(c), 1);
    const key = c.req.header("swerve-device");
    if (!v.is(Key, key)) throw new Refusal(400, "Send `Swerve-Device: KEY`, of 32 hex digits.");
    c.set("key", key);
    c.header("Cache-Control", "no-store");
    await next();
  });
  app.post("/keep", async (c) => {
    limits.addressWrites.admit(addressOf(c), 1);
    const [{ secrets }, name] = [await bodyOf(c, KeepRequest), await cookieName()];
    await store.write(
      (sql) => keepPlayers(sql, c.var.key, secrets, getCookie(c, name)),
      NO_CHANGES,
    );
    setCookie(c, name, c.var.key, {
      path: addresses.api("/device"),
      httpOnly: true,
      sameSite: "Strict",
      secure: cameOverHttps(c, settings),
      maxAge: secrets.length > 0 ? COOKIE_SECONDS : 0,
    });
    return c.json({});
  });
  app.post("/return", async (c) => {
    const before = getCookie(c, await cookieName());
    if (!before) return c.json({ players: [] });
    limits.addressWrites.admit(addressOf(c), 1);
    return c.json({ players: await store.write((sql) => returnPlayers(sql, before), NO_CHANGES) });
  });
  app.post("/invitation", async (c) => {
    const [{ code }, { invitation }] = [
      await bodyOf(c, InvitationRequest),
      await store.read(readRules),
    ];
    return c.json({ works: invitation === null || invitation === code });
  });
  return app;
}
