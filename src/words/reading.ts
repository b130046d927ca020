/** Lets the server and the build speak to many readers at once, each in their own language. */

import { AsyncLocalStorage } from "node:async_hooks";
import { findReadersBy, type Reader, type Texts } from "./reader.ts";

/** A language's messages: each folder's in English, with their translations. */
export type Translations = readonly (readonly [english: Texts, translated: Texts])[];

const current = new AsyncLocalStorage<Reader>();

findReadersBy(() => current.getStore());

export function readerOf(language: string, words: Translations, arcadeName: string): Reader {
  const byEnglish = new Map(words.map(([english, texts]) => [JSON.stringify(english), texts]));
  const found = new Map<Texts, Texts | undefined>();
  return {
    language,
    arcadeName,
    translate(english): Texts | undefined {
      if (!found.has(english)) found.set(english, byEnglish.get(JSON.stringify(english)));
      return found.get(english);
    },
  };
}

/** Whatever the work says, at once or after waiting, it says to this reader. */
export function speakingTo<Result>(reader: Reader, work: () => Result): Result {
  return current.run(reader, work);
}
