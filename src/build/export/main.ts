/** `deno task export DIR`: writes the arcade as plain files. It deletes only what it once wrote. */

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { settingText } from "../../environment.ts";
import { readArcadeName } from "../../server/process/settings.ts";
import { PRODUCT_NAME } from "../../words/reader.ts";
import { encode, type Files, writeFile } from "../files.ts";
import { plainFiles } from "./plain_files.ts";

/** Lists the files of an export, so that the next can tell them from somebody else's. */
const RECORD = "/swerve-files.txt";

async function writeInto(folder: string, files: Files): Promise<void> {
  const record = await Deno.readTextFile(join(folder, RECORD)).catch(() => "");
  const earlier = record.split(/\r?\n/).filter((path) => /^(\/\w[\w.-]*)+$/.test(path));
  const foreign = [...files.keys()].filter((path) =>
    !earlier.includes(path) && existsSync(join(folder, path))
  );
  if (foreign.length > 0) {
    throw new Error(`It has its own ${foreign[0].slice(1)}. Choose a new or an empty folder.`);
  }
  const list = (paths: Iterable<string>): Promise<void> =>
    writeFile(join(folder, RECORD), encode([...new Set(paths), ""].join("\n")));
  // An export that is cut short can then be run again.
  await list([...earlier, ...files.keys()]);
  for (const [path, contents] of files) await writeFile(join(folder, path), contents);
  for (const path of earlier.filter((path) => !files.has(path))) {
    if (existsSync(join(folder, path))) await Deno.remove(join(folder, path));
  }
  await list(files.keys());
}

const [target, ...extra] = Deno.args;
if (!target || target.startsWith("-") || extra.length > 0) {
  console.error("Usage: deno task export DIR");
  Deno.exit(2);
}
const folder = resolve(Deno.env.get("INIT_CWD") ?? ".", target);
try {
  const dist = settingText(Deno.env.get("DIST_DIR")) || "dist";
  const name = readArcadeName(settingText(Deno.env.get("ARCADE_NAME")) || PRODUCT_NAME);
  await writeInto(folder, await plainFiles(dist, name));
  console.log(
    `The arcade is in ${folder}. Upload that folder to any web site. It does not run from a disk.`,
  );
} catch (error) {
  console.error(`The arcade cannot be exported into ${folder}. ${(error as Error).message}`);
  Deno.exit(1);
}
