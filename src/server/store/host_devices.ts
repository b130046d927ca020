/** The devices that may open the host's page, and the links that sign one in. Only hashes are kept. */

import type { HostDevice } from "../../protocol/host.ts";
import { because } from "../../protocol/host_reasons.ts";
import { hash, randomCode } from "../codes.ts";
import { Refusal } from "../failures.ts";
import { NO_CHANGES } from "./changes.ts";
import type { Store } from "./store.ts";

/** How long an unused link works. */
export const LINK_MINUTES = 60;

/** 130 random bits. */
const KEY_LENGTH = 26;
const ID_LENGTH = 6;

/** Gives the key of a new link. */
export async function makeLink(store: Store, now = Date.now()): Promise<string> {
  const key = randomCode(KEY_LENGTH);
  await store.write(async (sql) => {
    await sql("delete from host_links where expires <= ?", now);
    await sql("insert into host_links values (?, ?)", hash(key), now + LINK_MINUTES * 60_000);
  }, NO_CHANGES);
  return key;
}

/** Spends a link's key, and gives the new device's secret. Throws a 403 for any other text. */
export async function signIn(store: Store, key: string, name: string): Promise<string> {
  const now = Date.now();
  const secret = randomCode(KEY_LENGTH);
  const link = "host_links where hash = ? and expires > ?";
  // A stranger's guess is only read, and so costs no write to the disk.
  const known = await store.read((sql) => sql(`select 1 from ${link}`, hash(key), now));
  const spent = known.length > 0 && await store.write(async (sql) => {
    if ((await sql(`delete from ${link} returning 1`, hash(key), now)).length === 0) return false;
    const id = randomCode(ID_LENGTH);
    await sql("insert into host_devices values (?, ?, ?, ?)", id, hash(secret), name, now);
    return true;
  }, NO_CHANGES);
  if (spent) return secret;
  throw new Refusal(403, because.spentLink(), {
    code: "spent-link",
  });
}

/** The id of the secret's device. Throws a 403 if it is not signed in. */
export async function deviceWith(store: Store, secret = ""): Promise<string> {
  const [device] = await store.read((sql) =>
    sql<{ id: string }>("select id from host_devices where hash = ?", hash(secret))
  );
  if (device) return device.id;
  throw new Refusal(403, because.notHost(), { code: "not-host" });
}

/** Newest first. */
export function listDevices(store: Store): Promise<HostDevice[]> {
  return store.read((sql) => sql("select id, name, since from host_devices order by since desc"));
}

/** Throws a 404 for an unknown id. */
export async function signOut(store: Store, id: string): Promise<void> {
  const found = await store.write(
    (sql) => sql("delete from host_devices where id = ? returning 1", id),
    NO_CHANGES,
  );
  if (found.length === 0) throw new Refusal(404, because.unknownDevice({ id }));
}
