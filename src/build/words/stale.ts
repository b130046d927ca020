/** Finds translations whose English has changed since they were last read against it. */

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Finding } from "./check.ts";
import { type Folders, languagesOf } from "./folders.ts";

const SOURCE = fileURLToPath(new URL("../..", import.meta.url));

/** By folder, a short hash of each English message that a language was read against. */
type ReadAgainst = Readonly<Record<string, string>>;

const recordPath = (source: string, language: string): string =>
  join(source, "words", "read_against", `${language}.json`);

const nameOf = (source: string, folder: string): string =>
  relative(source, folder).replaceAll("\\", "/");

function hashOf(key: string, english: string): string {
  return createHash("sha256").update(`${key} ${english}`).digest("base64url").slice(0, 4);
}

/** A language that has no record yet has nothing stale. */
export function* staleMessages(folders: Folders, source = SOURCE): Generator<Finding> {
  for (const language of languagesOf(folders)) {
    if (!existsSync(recordPath(source, language))) continue;
    const record: ReadAgainst = JSON.parse(readFileSync(recordPath(source, language), "utf8"));
    for (const [folder, texts] of folders) {
      const read = record[nameOf(source, folder)]?.split(" ") ?? [];
      for (const [key, english] of Object.entries(texts.en)) {
        if (!texts[language]?.[key] || read.includes(hashOf(key, english))) continue;
        const problem =
          `Its English has changed. Read it again, then run \`deno task words ${language}\`.`;
        yield { file: join(folder, `${language}.json`), key, problem, breaks: false };
      }
    }
  }
}

/** Notes that the language's messages fit the English as it is now. */
export function acceptMessages(folders: Folders, language: string, source = SOURCE): void {
  const record = [...folders].map(([folder, { en }]) => [
    nameOf(source, folder),
    Object.entries(en).map(([key, english]) => hashOf(key, english)).join(" "),
  ]);
  writeFileSync(
    recordPath(source, language),
    JSON.stringify(Object.fromEntries(record), null, 2) + "\n",
  );
}
