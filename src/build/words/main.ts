/**
 * `deno task words`: lists what is wrong with the messages, and fails if there is anything.
 * Given languages, it first notes that their messages fit the English as it is now.
 */

import { describe, findings } from "./check.ts";
import { languagesOf, readFolders } from "./folders.ts";
import { acceptMessages, staleMessages } from "./stale.ts";

const folders = readFolders();
for (const language of Deno.args) {
  if (!languagesOf(folders).slice(1).includes(language)) {
    console.error(`There is no translation into "${language}".`);
    Deno.exit(2);
  }
  acceptMessages(folders, language);
}
const found = [...findings(folders), ...staleMessages(folders)];
const count = [...folders.values()].reduce((sum, { en }) => sum + Object.keys(en).length, 0);
for (const finding of found) console.error(describe(finding));
console.log(`${count} messages in ${languagesOf(folders).join(", ")}. Problems: ${found.length}.`);
Deno.exit(found.length > 0 ? 1 : 0);
