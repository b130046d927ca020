import assert from "node:assert/strict";
import { join } from "node:path";
import { assertProblem, eventually } from "../client.ts";
import { tempFolder } from "../databases.ts";
import { play } from "../replays.ts";
import { runServer } from "../server_process.ts";

const succeeds = (program, ...args) => new Deno.Command(program, { args }).outputSync().success;

/** A real disk of 2 MiB, if this user may mount one. */
function smallDisk() {
  const folder = tempFolder();
  const { path } = folder;
  if (
    Deno.build.os !== "linux" || !succeeds("mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", path)
  ) {
    return folder[Symbol.dispose]();
  }
  const filler = join(path, "filler");
  return {
    dataDir: join(path, "data"),
    fill(bytesLeft = 0) {
      assert.throws(() => Deno.writeFileSync(filler, new Uint8Array(3e6)), /No space/);
      Deno.truncateSync(filler, Deno.statSync(filler).size - bytesLeft);
    },
    free: () => Deno.removeSync(filler),
    remount: (mode) => assert.ok(succeeds("mount", "-o", `remount,${mode}`, path)),
    [Symbol.dispose]() {
      succeeds("umount", path);
      folder[Symbol.dispose]();
    },
  };
}

function testDisk(name, test) {
  using trial = smallDisk();
  const note = trial ? "" : " (skipped, since only root on Linux can mount a disk)";
  Deno.test(name + note, { ignore: !trial }, async () => {
    using disk = smallDisk();
    await test(disk);
  });
}

const [poor, fair] = [play(1), play(2, { skill: 1500 })];

/** Bob's run is turned away while Ann's still shows, and is taken once the disk is mended. */
async function assertRidesOut(server, cause, mend) {
  const bob = server.player("Bob");
  const refused = await bob.send(fair);
  assertProblem(refused, 503, /storage/);
  assert.ok(refused.headers.has("retry-after"));
  await eventually(() => assert.match(server.output(), cause));
  assert.deepEqual(await server.names(), ["Ann"]);
  assert.match(await (await fetch(`${server.origin}/play/dodge-em/classic`)).text(), /Dodge/);
  assert.equal(server.file(), `Ann\t${poor.score}\n`);
  mend();
  assert.equal((await bob.send(fair)).status, 201);
  assert.equal(server.file(), `Bob\t${fair.score}\nAnn\t${poor.score}\n`);
}

async function withAnnsRun(disk) {
  const server = await runServer(disk);
  await server.player("Ann").send(poor);
  return server;
}

testDisk("a disk that fills gives 503 while boards and games serve", async (disk) => {
  await using server = await withAnnsRun(disk);
  disk.fill();
  await assertRidesOut(server, /swerve.db: .*disk is full/, disk.free);
});

for (const signal of ["SIGTERM", "SIGKILL"]) {
  testDisk(`after ${signal} the server starts and serves on a full disk`, async (disk) => {
    await (await withAnnsRun(disk)).stop(signal);
    disk.fill();
    await using server = await runServer(disk);
    await assertRidesOut(server, /swerve.db: .*disk is full/, disk.free);
  });

  testDisk(`after ${signal} the server starts and serves on a read-only disk`, async (disk) => {
    await (await withAnnsRun(disk)).stop(signal);
    disk.remount("ro");
    await using server = await runServer(disk);
    await assertRidesOut(server, /swerve.db: .*readonly/, () => disk.remount("rw"));
  });
}

testDisk(
  "the server starts and serves with too little room for a write-ahead log",
  async (disk) => {
    await (await withAnnsRun(disk)).stop();
    disk.fill(12 * 1024);
    await using server = await runServer(disk);
    await assertRidesOut(server, /swerve.db: .*disk is full/, disk.free);
  },
);
