/**
 * Finds the page that a bent link means: one with a sentence's full stop on it, in capitals, escaped
 * once too often or retyped. The server and the service worker both redirect by it.
 */

import type { GameList } from "../engine/modes.ts";

/** Each game's modes, by their ids. The first is the game's default. */
export type ModeIds = Readonly<Record<string, readonly string[]>>;

/** All that `straighten` needs of the games, small enough for the service worker. */
export function modeIds(games: GameList): ModeIds {
  return Object.fromEntries(games.map(({ about }) => [about.id, about.modes.map(({ id }) => id)]));
}

/** The right spelling of a path's part, given only its letters and digits in lower case. */
type Speller = (letters: string) => string | undefined;

const PAGES =
  "play board run watch daily tour course make group room invite friends me settings host"
    .split(
      " ",
    );

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, "");
}

/** With or without an s at its end. */
function oneOf(words: readonly string[]): Speller {
  const bare = (letters: string): string => letters.replace(/s$/, "");
  return (letters) => words.find((word) => bare(lettersOf(word)) === bare(letters));
}

/** These codes hold no O, I or L, so each can only be the digit that it looks like. */
function codeOf(length: number): Speller {
  return (letters) =>
    letters.length === length ? letters.replace(/o/g, "0").replace(/[il]/g, "1") : undefined;
}

const CODES: Readonly<Record<string, Speller>> = {
  run: codeOf(16),
  course: codeOf(16),
  group: codeOf(20),
  room: (letters) => letters.length === 6 ? letters.toUpperCase() : undefined,
};

/** Tries the whole part, then less and less of it: the sentence may go on with no space. */
function spell(part: string, speller: Speller): string | undefined {
  const words = part.split(/[^a-z\d]+/i);
  for (let count = words.length; count > 0; count--) {
    const spelling = speller(lettersOf(words.slice(0, count).join("")));
    if (spelling) return spelling;
  }
}

function straightPath(path: string, modes: ModeIds): (string | undefined)[] | undefined {
  const [first = "index", ...rest] = path.normalize("NFKC").split(/[/\\]/)
    .filter((part) => /[\p{L}\p{N}]/u.test(part));
  const page = spell(first, oneOf([...PAGES, "index"]));
  if (page === "play" || page === "board") {
    const game = spell(rest[0] ?? "", oneOf(Object.keys(modes)));
    if (!game || rest.length > 2) return undefined;
    if (rest[1]) return [page, game, spell(rest[1], oneOf([...modes[game], "course"]))];
    return page === "play" ? [page, game] : [page, game, modes[game][0]];
  }
  if ((page === "tour" || page === "make") && rest.length > 0 && rest.length <= 2) {
    const numbers = rest.slice(1).map((part) => /^\d+/.exec(part)?.[0]);
    return [page, spell(rest[0], oneOf(Object.keys(modes))), ...numbers];
  }
  if (rest.length === 0) return page === "index" ? [] : [page];
  return page && CODES[page] && rest.length === 1 ? [page, spell(rest[0], CODES[page])] : undefined;
}

/** No value that a page reads has capitals, or ends in a mark. */
function straightQuery(query: string): string {
  return query.replace(/[&?](amp;)*/gi, "&").split("&").map((pair) => {
    const [, key, value = ""] =
      /^(course|cursor|daily|group|mode|period|practice|race|revision|seed|view)\b(?:=([\w-]*))?/i
        .exec(pair) ?? [];
    if (!key) return pair;
    const name = key.toLowerCase();
    const word = value.toLowerCase().replace(/[_-]+$/, "");
    const code = name === "group" && CODES.group(word);
    return pair[key.length] === "=" ? `${name}=${code || word}` : name;
  }).join("&");
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text.replace(/%25/g, "%")).replace(/\p{Cc}/gu, "");
  } catch {
    return text;
  }
}

/** The address to go to instead, if this one is bent and can mean only one page. */
export function straighten(
  { pathname, search }: Pick<URL, "pathname" | "search">,
  modes: ModeIds,
): string | undefined {
  const [address, fragment] = (decoded(pathname) + search).split(/#|%(?:25)*23/);
  const [, path, query = ""] = /^([^?&]*)(?:.(.*))?$/s.exec(address)!;
  const parts = straightPath(path, modes);
  if (!parts || parts.includes(undefined)) return undefined;
  const url = new URL(`/${parts.join("/")}`, "http://localhost");
  url.search = straightQuery(query);
  url.hash = fragment ?? "";
  const samePath = pathname === url.pathname || pathname === `${url.pathname}/` && parts.length > 0;
  if (samePath && url.search === search) return undefined;
  return url.pathname + url.search + url.hash;
}
