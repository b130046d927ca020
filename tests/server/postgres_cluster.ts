/** A throw-away PostgreSQL cluster on 127.0.0.1, from the programs that Debian installs. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import postgres from "postgres";

const VERSIONS = "/usr/lib/postgresql";

/** The folder of PostgreSQL's programs, if it is installed. */
export const POSTGRES_BIN = (existsSync(VERSIONS) ? [...Deno.readDirSync(VERSIONS)] : [])
  .map(({ name }) => join(VERSIONS, name, "bin"))
  .findLast((bin) => existsSync(join(bin, "initdb")));

/** A port that nothing listens on just now. */
export function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function owner() {
  if (process.getuid() !== 0) return {};
  const [, uid, gid] = Deno.readTextFileSync("/etc/passwd").match(/^postgres:[^:]*:(\d+):(\d+)/m);
  return { uid: Number(uid), gid: Number(gid) };
}

export async function startCluster() {
  if (!POSTGRES_BIN) throw new Error("CI must have PostgreSQL: apt-get install postgresql");
  const folder = await Deno.makeTempDir({ prefix: "swerve-postgres-" });
  const user = owner();
  if (user.uid) await Deno.chown(folder, user.uid, user.gid);
  const port = freePort();
  const data = join(folder, "data");
  const urlOf = (name) => `postgres://swerve:sesame@127.0.0.1:${port}/${name}`;

  async function run(program, ...args) {
    const command = new Deno.Command(join(POSTGRES_BIN, program), { args, cwd: folder, ...user });
    const { success, stderr } = await command.output();
    if (!success) throw new Error(`${program}: ${new TextDecoder().decode(stderr)}`);
  }
  const options = `-h 127.0.0.1 -p ${port} -k ${folder}`;
  const start = () => run("pg_ctl", "start", "-w", "-D", data, "-l", "log", "-o", options);
  const stop = () => run("pg_ctl", "stop", "-w", "-D", data, "-m", "immediate");

  await Deno.writeTextFile(join(folder, "password"), "sesame");
  await run(
    "initdb",
    ...["--no-sync", "-U", "swerve", "--pwfile=password", "-A", "scram-sha-256"],
    ...["-E", "UTF8", "--no-locale", data],
  );
  await start();
  let databases = 0;
  return {
    start,
    stop,
    /** Where its Unix socket is. */
    folder,
    /** The address of a new, empty database. */
    async newDatabase() {
      const name = `test${++databases}`;
      await using sql = postgres(urlOf("postgres"));
      await sql.unsafe(`create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await stop().catch(() => {});
      await Deno.remove(folder, { recursive: true });
    },
  };
}
