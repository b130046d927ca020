/** Gathers the licence of every package that the browser is sent a part of. */

import { join } from "node:path";
import { ROOT } from "./bundle.ts";

const PACKAGE_FOLDER = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//;

async function licenceIn(folder: string): Promise<string> {
  for await (const { name } of Deno.readDir(folder)) {
    if (/^licen[cs]e/i.test(name)) return await Deno.readTextFile(join(folder, name));
  }
  const { license, author } = JSON.parse(await Deno.readTextFile(join(folder, "package.json")));
  return `${license} licence. Copyright ${author}.`;
}

/** The text of `/licences.txt`, from the paths of the bundled source files. */
export async function licenceNotices(sources: readonly string[], part = "client"): Promise<string> {
  const folders = new Map<string, string>();
  for (const source of sources) {
    const match = PACKAGE_FOLDER.exec(source);
    if (match) folders.set(match[2], join(ROOT, match[1]));
  }
  const notices = [...folders].sort().map(async ([name, folder]) =>
    `${name}\n${"=".repeat(name.length)}\n\n${(await licenceIn(folder)).trim()}\n`
  );
  return [`Swerve's ${part} includes these packages.\n`, ...await Promise.all(notices)].join(
    "\n\n",
  );
}
