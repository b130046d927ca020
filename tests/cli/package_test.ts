/** The npm package, installed outside the checkout. npm fetches Deno and the fonts for it. */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import config from "../../deno.json" with { type: "json" };
import manifest from "../../package.json" with { type: "json" };
import { VERSION } from "../../src/environment.ts";
import { eventually } from "../server/client.ts";
import { tempFolder } from "../server/databases.ts";
import { play } from "../server/replays.ts";
import { runServer } from "../server/server_process.ts";

/** Packing then builds one language, which is quicker. */
const env = { ...Deno.env.toObject(), BUILD_LANGUAGES: "en" };

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();

const hasNpm = await run(".", "npm", "--version").then(() => true, () => false);

Deno.test("the package has the clone's version, and asks for the clone's packages", () => {
  assert.equal(manifest.version, VERSION);
  assert.ok(Deno.readTextFileSync("CHANGELOG.md").includes(`\n## ${VERSION}\n`));
  const { deno, ...packages } = manifest.peerDependencies;
  assert.ok(Deno.readTextFileSync("Dockerfile").includes(`-${deno}\n`));
  for (const [name, version] of Object.entries(packages)) {
    assert.equal(config.imports[name], `npm:${name}@${version}`);
  }
  // Deno would install these into every plain clone, as it does not the peers.
  assert.deepEqual(Object.keys(manifest).filter((key) => /dependencies/i.test(key)), [
    "peerDependencies",
  ]);
});

Deno.test({
  name: `the tarball installs, serves and takes a run${
    hasNpm ? "" : " (skipped: there is no npm)"
  }`,
  ignore: !hasNpm,
  async fn() {
    using folder = tempFolder();
    // A global install is the harder kind: no package.json lies above it, or where it is run.
    const [prefix, cwd] = [1, 2].map(() => Deno.makeTempDirSync({ dir: folder.path }));
    const tarball = await run(".", Deno.execPath(), "task", "--quiet", "pack", join(cwd, "out"));
    await run(
      prefix,
      "npm",
      "install",
      "--global",
      `--prefix=${prefix}`,
      "--prefer-offline",
      "--no-audit",
      tarball,
    );
    const installed = join(prefix, "lib/node_modules/swerve-arcade");
    assert.ok(existsSync(join(installed, "node_modules/deno")));
    for (const tool of ["node_modules/esbuild", "node_modules/playwright-core", "src"]) {
      assert.ok(!existsSync(join(installed, tool)), tool);
    }

    const swerve = join(prefix, "bin/swerve");
    const env = { DIST_DIR: "", BACKUPS_KEPT: "" };
    await using server = await runServer({ dataDir: "" }, { command: [swerve, "serve"], cwd, env });
    assert.equal((await server.player("Zoë 🐍 蛇 ❤️").send(play(1))).status, 201);
    assert.deepEqual(await server.names(), ["Zoë 🐍 蛇 ❤️"]);
    assert.match(await (await fetch(`${server.origin}/board/dodge-em/classic`)).text(), /Zoë/);
    const preview = await fetch(`${server.origin}/preview/board/dodge-em/classic.png`);
    assert.equal((await preview.blob()).type, "image/png");
    assert.match(await run(cwd, swerve, "find", "players"), /Zoë/);
    assert.match(await run(cwd, swerve, "help"), /^Usage: swerve COMMAND/);
    assert.equal(await server.stop(), 0);

    await using again = await runServer({ dataDir: "" }, { command: [swerve, "serve"], cwd, env });
    await eventually(() =>
      assert.equal(
        [...Deno.readDirSync(join(cwd, "data/backups"))].filter(({ isFile }) => isFile).length,
        1,
      )
    );
    assert.doesNotMatch(server.output() + again.output(), /error/i);
  },
});
