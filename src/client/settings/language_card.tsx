/** The card that changes the language, in an arcade that has more than one. */

import type { JSX } from "preact";
import * as addresses from "../../pages/addresses.ts";
import { fileIn, LANGUAGE_PARAMETER } from "../../words/languages.ts";
import { reader } from "../../words/reader.ts";
import { Request } from "../ui/use_request.tsx";
import { say } from "./words.ts";

/** Filled in by the build. */
declare const LANGUAGES: readonly string[];

/** As the language's own speakers write it. */
function nameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

/** A page that is asked for with no network would replace the arcade with the browser's error. */
async function change(language: string): Promise<{ detail: string } | void> {
  const shell = await fetch(addresses.file(fileIn(language, "shell.html"))).catch(() => undefined);
  if (!shell?.ok) return { detail: say.languageNeedsNetwork() };
  location.replace(addresses.settings({ [LANGUAGE_PARAMETER]: language }));
}

export function LanguageCard(): JSX.Element | null {
  if (LANGUAGES.length === 1) return null;
  return (
    <section class="card stack">
      <h2 id="language">{say.language()}</h2>
      <Request>
        {(run) => (
          <select
            aria-labelledby="language"
            value={reader().language}
            onChange={({ currentTarget }) => run(() => change(currentTarget.value))}
          >
            {LANGUAGES.map((tag) => (
              <option key={tag} value={tag} lang={tag} translate={false}>{nameOf(tag)}</option>
            ))}
          </select>
        )}
      </Request>
    </section>
  );
}
