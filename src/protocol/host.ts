/** What the host's page and the server say to each other, under `/api/host`. It is not public. */

import * as v from "valibot";

/** How many rows a list may hold. An action by search takes any number. */
const MAX_LISTED = 1000;

const Text = v.pipe(v.string(), v.maxLength(300), v.excludes("\0"));
const Time = v.pipe(v.number(), v.safeInteger());

/** Which players, runs, groups or courses are meant. Each condition that is given must hold. */
export const Search = v.object({
  kind: v.picklist(["players", "runs", "groups", "courses"]),
  /** Part of a name, in any case and with any accents; or an id, or a link that ends in one. */
  text: v.optional(Text),
  /** When a player or a run came, in milliseconds since 1970. `to` is the first moment after. */
  from: v.optional(Time),
  to: v.optional(Time),
  /** Only what the host has hidden. */
  hidden: v.optional(v.boolean()),
});

/** `POST /search`. */
export const SearchRequest = v.object({
  ...Search.entries,
  limit: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LISTED)),
});

/** `POST /act`: on these ids, or else on all that the search finds. */
export const ActRequest = v.object({
  ...Search.entries,
  ids: v.optional(v.pipe(v.array(Text), v.maxLength(MAX_LISTED))),
  /** Ids that the search finds, and the action leaves alone. */
  except: v.optional(v.pipe(v.array(Text), v.maxLength(MAX_LISTED))),
  /** `rename` holds until `unlock`. With no name it gives each player a nickname. */
  action: v.picklist(["hide", "restore", "rename", "unlock", "delete"]),
  name: v.optional(Text),
});

/** `POST /rules`. Each `invitation: true` makes a new link, and the last one stops working. */
export const RulesRequest = v.object({
  nicknames: v.optional(v.boolean()),
  invitation: v.optional(v.boolean()),
});

/** `POST /sign-in`, `/sign-out`, `/end-room` and `/give-back`: a link's key, or the id of what is meant. */
export const IdRequest = v.object({ id: Text });

export type Search = v.InferOutput<typeof Search>;
export type ActRequest = v.InferOutput<typeof ActRequest>;
export type RulesRequest = v.InferOutput<typeof RulesRequest>;

/** A player, run, group or course that a search has found. */
export interface SearchMatch {
  readonly id: string;
  /** A run's is its player's. A course's is its maker's, or empty. */
  readonly name: string;
  /** When a player or a run came. It is 0 if that is not known. */
  readonly at?: number;
  readonly hidden?: boolean;
  /** The host has chosen the player's name. */
  readonly locked?: boolean;
  /** The name that the player typed, while a nickname shows in its place. */
  readonly typed?: string | null;
  /** How many groups a player has made. */
  readonly groups?: number;
  /** A run's score and mode, in words. */
  readonly result?: { readonly score: string; readonly title: string };
  /** A run's player. While they are hidden, so is the run. */
  readonly player?: string;
  readonly playerHidden?: boolean;
  /** A group's size. */
  readonly members?: number;
  /** The title of a course's game. */
  readonly game?: string;
  /** The page of a run, a group or a course. */
  readonly path?: string;
}

/** The answer to `POST /search`. */
export interface Matches {
  readonly rows: readonly SearchMatch[];
  /** Null if there are more than `rows`, and no condition was given. */
  readonly total: number | null;
  /** The server's time at the search. As `to`, it keeps later comers out of an action. */
  readonly now: number;
}

/** The answer to `POST /act`. */
export interface Acted {
  /** How many it was done to. */
  readonly count: number;
  /** How many other runs were restored, but do not show, since their players are hidden. */
  readonly stillHidden: number;
  /** How many groups were deleted with their makers. */
  readonly groups: number;
}

export interface HostRules {
  /** Whether every player shows under a made-up nickname. */
  readonly nicknames: boolean;
  /** The code that a newcomer needs, or null if anyone may come. */
  readonly invitation: string | null;
}

/** How the store stands. Today is the UTC day. */
export interface StoreFigures {
  readonly players: number;
  readonly playersToday: number;
  readonly runsToday: number;
  readonly bytes: number;
  readonly lastBackup: number | null;
}

/** A device that can open the host's page. */
export interface HostDevice {
  readonly id: string;
  readonly name: string;
  readonly since: number;
}

/** A room, as the host's page lists it. */
export interface ListedRoom {
  readonly code: string;
  readonly phase: string;
  readonly members: number;
  readonly makerName: string;
}

/** `GET /arrival`: how that request reached the server. */
export interface Arrival {
  /** Where links lead. */
  readonly origin: string;
  /** Its `Host` header. */
  readonly host: string;
  /** The address that its limits are counted under, and the one that connected. */
  readonly address: string;
  readonly peer: string;
  /** Whether it had `X-Forwarded-For`, and whether `TRUST_PROXY` names the peer. */
  readonly forwarded: boolean;
  readonly trusted: boolean;
}

/** `GET /overview`. */
export interface Overview extends StoreFigures, HostRules {
  readonly version: string;
  readonly uptimeSeconds: number;
  readonly devices: readonly HostDevice[];
  /** The id of the device that asks. */
  readonly device: string;
  readonly rooms: readonly ListedRoom[];
}
