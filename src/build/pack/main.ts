/**
 * `deno task pack DIR`: writes the npm tarball. When npm installs from a git URL, it packs the clone
 * itself, after running this with `--in-place`.
 */

import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "../build.ts";
import { ROOT } from "../bundle.ts";
import { bundleServer } from "./bundle_server.ts";

const manifest = JSON.parse(await Deno.readTextFile(join(ROOT, "package.json")));

async function buildPackage(dist: string): Promise<void> {
  await Deno.mkdir(dist, { recursive: true });
  await build(dist);
  await bundleServer(join(dist, "server"));
}

/** Gives the tarball's path. It is made in a folder of its own, so the clone's `dist` is left alone. */
async function pack(destination: string): Promise<string> {
  await Deno.mkdir(destination, { recursive: true });
  const folder = await Deno.makeTempDir({ prefix: "swerve-pack-" });
  try {
    await buildPackage(join(folder, "dist"));
    for (const name of ["README.md", "CHANGELOG.md", "docs"]) {
      await cp(join(ROOT, name), join(folder, name), { recursive: true });
    }
    const { scripts: _, ...built } = manifest;
    await Deno.writeTextFile(join(folder, "package.json"), JSON.stringify(built, null, 2));
    const args = ["pack", "--loglevel=error", "--pack-destination", destination];
    const { success, stdout } = await new Deno.Command("npm", {
      args,
      cwd: folder,
      stderr: "inherit",
    }).output();
    if (!success) throw new Error("npm could not write the tarball.");
    return join(destination, new TextDecoder().decode(stdout).trim());
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

const [target = ".", ...extra] = Deno.args;
if (target === "--in-place") await buildPackage(join(ROOT, "dist"));
else if (target.startsWith("-") || extra.length > 0) {
  console.error("Usage: deno task pack DIR");
  Deno.exit(2);
} else {
  try {
    console.log(await pack(resolve(Deno.env.get("INIT_CWD") ?? ".", target)));
  } catch (error) {
    console.error(`Packing needs npm, and a folder that it can write. ${(error as Error).message}`);
    Deno.exit(1);
  }
}
