/** Chooses among the languages that a build has, for the server and the service worker alike. */

/** Names a language in a page's query, and in the cookie that keeps that choice. */
export const LANGUAGE_PARAMETER = "lang";

/** How long a device keeps that choice: the longest that browsers keep a cookie. */
export const KEPT_SECONDS = 400 * 24 * 60 * 60;

/** The offered language for the first wish that has one: itself, or that language in any region. */
export function chooseLanguage(
  wishes: readonly (string | null | undefined)[],
  offered: readonly string[],
): string | undefined {
  const base = (tag: string): string => tag.split("-")[0];
  for (const wish of wishes) {
    const tag = wish?.trim().toLowerCase().replace("_", "-") ?? "";
    const found = offered.find((language) => language.toLowerCase() === tag) ??
      offered.find((language) => base(language) === base(tag));
    if (found) return found;
  }
}

/** The name of a built file in a language: `shell.html` in English, and else `shell.es.html`. */
export function fileIn(language: string, name: string): string {
  return language === "en" ? name : name.replace(/\.\w+$/, `.${language}$&`);
}
