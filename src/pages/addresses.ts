/**
 * Makes every address of the arcade: pages, files, the API and the rooms' sockets. The arcade may
 * live at a host's root, under a path, or in a folder of plain files.
 */

/** Where the arcade lives. */
export interface Mount {
  /** The path of its home, with a slash at each end. */
  readonly root: string;
  /** There is no server: each page is a file, and what follows its name travels in the query. */
  readonly files?: boolean;
}

/** Plain files cannot know their folder until a browser opens them. */
export const PLAIN_FILES: Mount = { root: "./", files: true };

/** In plain files, `/play/snake/single` is `play.html?at=snake/single`. */
const REST_PARAMETER = "at";

let mount: Mount = { root: "/" };

/** A page, a service worker and a server each serve one arcade, and say where once, at the start. */
export function mountAt(where: Mount): void {
  mount = where;
}

/** Whether there is an API to ask. Without one, a screen leaves out all that needs it. */
export function hasServer(): boolean {
  return !mount.files;
}

/** A name for a cookie, a lock or storage that no other arcade on this origin has. */
export function ownName(name: string): string {
  return mount.root.slice(1).replaceAll("/", "+") + name;
}

/** The address with those parameters that have a value. An empty one is its name alone. */
export function withQuery(address: string, parameters: object): string {
  const pairs = Object.entries(parameters).filter(([, value]) => value !== undefined)
    .map(([name, value]) => value === "" ? name : `${name}=${encodeURIComponent(value)}`);
  const query = pairs.join("&").replaceAll("%2F", "/");
  return query ? `${address}?${query}` : address;
}

/** A file of the build, such as `icons/icon.svg`. */
export function file(name: string): string {
  return mount.root + name;
}

function page(name: string, rest?: string, query: object = {}, fragment?: string): string {
  const address = mount.files
    ? withQuery(file(`${name || "index"}.html`), { [REST_PARAMETER]: rest, ...query })
    : withQuery(file(rest ? `${name}/${rest}` : name), query);
  return fragment ? `${address}#${fragment}` : address;
}

/** An address's path as it would be at a host's root, or nothing if it lies outside the arcade. */
export function innerPath(
  { pathname, search }: Pick<URL, "pathname" | "search">,
): string | undefined {
  if (!`${pathname}/`.startsWith(mount.root)) return undefined;
  const path = `/${pathname.slice(mount.root.length)}`;
  if (!mount.files) return path;
  const rest = new URLSearchParams(search).get(REST_PARAMETER);
  return path.replace(/(index)?\.html$/, "") + (rest ? `/${rest}` : "");
}

/** The way back from `innerPath`, where there is a server. */
export function outerPath(path: string): string {
  return file(path.slice(1));
}

export const home = (): string => page("");

/** `what` is a game, for its menu, or `GAME/MODE`. */
export const play = (what: string, query?: object, fragment?: string): string =>
  page("play", what, query, fragment);

/** `slug` is `GAME/MODE`. */
export const board = (slug: string, query?: object): string => page("board", slug, query);

export const run = (id: string): string => page("run", id);

/** Without a replay, the page that opens a replay's file. */
export const watch = (replay?: string): string => page("watch", undefined, {}, replay);

export const watchHouse = (slug: string): string => page("watch", undefined, { house: slug });

export const daily = (): string => page("daily");

/** The map, or a game's course, counted from 1. */
export const tour = (game?: string, number?: number): string =>
  page("tour", game && number ? `${game}/${number}` : game);

/** A course that the server has. */
export const course = (id: string, query?: object): string => page("course", id, query);

export const coursePicture = (id: string): string => file(`picture/${id}.svg`);

/** A course in the link itself, with this run as the ghost. */
export const carriedCourse = (replay: string): string => page("course", undefined, {}, replay);

/** The editor, with a copy of a course if its code is given. */
export const make = (game?: string, code?: string, query?: object): string =>
  page("make", game, query, code);

export const group = (code: string, query?: object): string =>
  page("group", encodeURIComponent(code), query);

/** Without a code, the way into rooms. */
export const room = (code?: string, query?: object): string => page("room", code, query);

export const invite = (code?: string): string => page("invite", undefined, {}, code);

export const friends = (): string => page("friends");

export const me = (fragment?: string): string => page("me", undefined, {}, fragment);

export const settings = (query?: object): string => page("settings", undefined, query);

/** `key` signs a device in. */
export const host = (query?: object, key?: string): string => page("host", undefined, query, key);

/** `path` follows `/api/v1`. */
export const api = (path: string): string => file(`api/v1${path}`);

/** `path` follows `/api/host`. */
export const hostApi = (path: string): string => file(`api/host${path}`);
