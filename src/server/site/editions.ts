/** The built client in each language, and which of them a request is answered in. */

import type { MiddlewareHandler } from "hono";
import { setCookie } from "hono/cookie";

import { join } from "node:path";
import * as addresses from "../../pages/addresses.ts";
import { type Bundle, mounted } from "../../pages/document.tsx";
import { chooseLanguage, fileIn, KEPT_SECONDS, LANGUAGE_PARAMETER } from "../../words/languages.ts";
import { type Reader, reader } from "../../words/reader.ts";
import { readerOf, speakingTo } from "../../words/reading.ts";
import { languageWishes } from "../http/language.ts";

export interface Edition {
  readonly bundle: Bundle;
  readonly reader: Reader;
}

/** By language, English first. */
export type Editions = ReadonlyMap<string, Edition>;

/** `dist` is the folder that the build made. */
export function readEditions(dist: string, arcadeName: string): Editions {
  const read = (language: string): Bundle =>
    JSON.parse(Deno.readTextFileSync(join(dist, fileIn(language, "bundle.json"))));
  return new Map(
    read("en").languages.map((language) => {
      const bundle = mounted(read(language));
      return [language, { bundle, reader: readerOf(language, bundle.words, arcadeName) }];
    }),
  );
}

/** That of the request which is being answered. */
export function currentBundle(editions: Editions): Bundle {
  return editions.get(reader().language)!.bundle;
}

/**
 * Answers in the language that the address names, or else in the one that the device has kept, or
 * else in the browser's. Caches share a preview's picture, so only its address has a say.
 */
export function inReadersLanguage(editions: Editions): MiddlewareHandler {
  const offered = [...editions.keys()];
  return (c, next) => {
    const named = chooseLanguage([c.req.query(LANGUAGE_PARAMETER)], offered);
    const isPicture = c.req.path.endsWith(".png");
    const wishes = isPicture ? [] : languageWishes(c);
    if (named && !isPicture) {
      const options = { path: addresses.file(""), maxAge: KEPT_SECONDS, sameSite: "Lax" } as const;
      setCookie(c, addresses.ownName(LANGUAGE_PARAMETER), named, options);
    }
    const language = named ?? chooseLanguage(wishes, offered) ?? "en";
    return speakingTo(editions.get(language)!.reader, next);
  };
}
