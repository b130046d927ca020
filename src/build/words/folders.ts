/** Finds every folder of messages in the source, with its file for each language. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Texts } from "../../words/reader.ts";
import type { Translations } from "../../words/reading.ts";

const SOURCE = fileURLToPath(new URL("../..", import.meta.url));

/** By each folder's whole path, its messages by language. */
export type Folders = ReadonlyMap<string, Readonly<Record<string, Texts>>>;

function readTexts(path: string): Texts {
  try {
    // Unlike readFileSync's own decoding, this drops the mark that some editors put first.
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new Error(`${path} cannot be read: ${(error as Error).message}`);
  }
}

export function readFolders(source: string = SOURCE): Folders {
  const files = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".json")).sort().map((path) => join(source, path));
  const folders = files.filter((path) => basename(path) === "en.json").map(dirname);
  return new Map(folders.map((folder) => [
    folder,
    Object.fromEntries(
      files.filter((path) => dirname(path) === folder)
        .map((path) => [basename(path, ".json"), readTexts(path)]),
    ),
  ]));
}

/** English first, then every language that has a file anywhere. */
export function languagesOf(folders: Folders): string[] {
  return [...new Set(["en", ...[...folders.values()].flatMap(Object.keys).sort()])];
}

export function translationsOf(folders: Folders, language: string): Translations {
  if (language === "en") return [];
  return [...folders.values()].filter((texts) => texts[language])
    .map((texts) => [texts.en, texts[language]]);
}
