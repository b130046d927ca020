/** `deno task words`: lists what is wrong with the messages, and fails if there is anything. */

import { describe, findings } from "./check.ts";
import { languagesOf, readFolders } from "./folders.ts";

const folders = readFolders();
const found = [...findings(folders)];
const count = [...folders.values()].reduce((sum, { en }) => sum + Object.keys(en).length, 0);
for (const finding of found) console.error(describe(finding));
console.log(`${count} messages in ${languagesOf(folders).join(", ")}. Problems: ${found.length}.`);
Deno.exit(found.length > 0 ? 1 : 0);
