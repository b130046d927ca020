/** One device's stay in a room: what it knows of the room, and what it can ask of it. */

import type { FromReferee } from "../engine/duel/messages.ts";
import {
  byScore,
  type LiveScores,
  ROOM_PROTOCOL,
  type RoomMember,
  type RoomView,
  type ServerMessage,
  withPlaces,
} from "../protocol/room.ts";
import { because } from "../protocol/room_reasons.ts";
import type { ClientMessage, RoomCommand } from "../protocol/room_requests.ts";
import type { Why } from "../words/why.ts";
import { createServerClock } from "./clock.ts";
import { createConnection, type Platform, WEB_PLATFORM } from "./connection.ts";
import { createRoundInputs, type RoundInputs } from "./round_inputs.ts";

const SEND_MS = 100;

/** After these the server would only say the same again. Any other closed socket is reopened. */
const FINAL_ERRORS = ["no-room", "room-ended", "removed", "replaced", "wrong-version"];

/** What the server refused, or `offline`. A screen words it by `why`. */
export class RoomError extends Error {
  override name = "RoomError";

  constructor(readonly code: string, readonly why: Partial<Why>) {
    super(why.detail);
  }
}

/** A row of the standings while a one-player round is played. */
export interface LiveStanding extends RoomMember {
  readonly seat: number;
  readonly score: number;
  readonly place: number;
  readonly out: boolean;
  /** Nothing has come from their phone for a few seconds. */
  readonly silent: boolean;
}

/** It never changes: each change makes a new one. */
export interface SessionState {
  /** While `lost`, the session keeps trying. Once `refused`, only `wake` tries again. */
  readonly connection: "connecting" | "open" | "lost" | "refused";
  /** Why the server closed the last connection, if it said. */
  readonly error?: RoomError;
  /** The secret's player, if it has one yet. They have joined if `view.members` has them. */
  readonly you: string | null;
  /** The last that was heard, if anything was. */
  readonly view?: RoomView;
  /** This device's seat in `view.round`, unless it only watches. */
  readonly seat?: number;
  /** Best first. Empty but in a one-player round. */
  readonly live: readonly LiveStanding[];
}

/** Which room, and as whom. */
export interface SessionOptions {
  /** The arcade's address, such as `https://example.org/arcade`, with no slash at its end. */
  readonly origin: string;
  readonly code: string;
  /** Without one, the device can only watch. */
  readonly secret?: string;
  /** The device's own key, by which a room knows a phone that it has removed. */
  readonly device?: string;
  /** A big screen gets everyone's inputs, and never plays. It may lead. */
  readonly big?: boolean;
  readonly platform?: Platform;
}

/** Hears a duel's referee. */
export interface DuelListener {
  receive(message: FromReferee): void;
  reconnected(): void;
}

/** Each command resolves once `state` shows its effect, or rejects with a `RoomError`. */
export interface RoomSession {
  readonly state: SessionState;
  /** Calls the listener after each change of `state`. Gives a way to stop. */
  subscribe(listener: () => void): () => void;
  /** The server's time, in milliseconds since 1970. */
  now(): number;
  roundTripMs(): number;
  /** The name and the invitation are for a secret that has no player yet. */
  join(name?: string, invitation?: string): Promise<void>;
  /** Gives up the place in the room. Closing the session does not. */
  leave(): Promise<void>;
  /** Starts the next round. */
  start(): Promise<void>;
  /** Ends the round that is being played, or passes over the next one. */
  skip(): Promise<void>;
  /** From the podium, starts the first round again: once no result is awaited, or else dropping it. */
  again(drop?: boolean): Promise<void>;
  /** Frees the places of all members who are away. */
  clear(): Promise<void>;
  configure(settings: { closed?: boolean; nicknames?: boolean }): Promise<void>;
  remove(player: string): Promise<void>;
  /** Call it when the page is hidden. It sends what is unsent, and lets the connection go. */
  suspend(): void;
  /** Call it when the page is shown, or the network is back. It makes a new connection. */
  wake(): void;
  close(): void;
  /** For drivers. */
  readonly line: {
    /** The device's own steady clock. */
    now(): number;
    send(message: ClientMessage): void;
    /** Those of the latest one-player round. */
    inputs(): RoundInputs | undefined;
    /** Takes the place of any earlier listener. */
    listenToDuel(seed: number, listener: DuelListener): void;
  };
}

type Unnumbered<Command> = Command extends unknown ? Omit<Command, "id"> : never;

function offline(): RoomError {
  return new RoomError("offline", because.roomOffline());
}

function liveStandings({ round, members }: RoomView, heard?: LiveScores): LiveStanding[] {
  if (!round || round.endsAt === null) return [];
  const scores = heard?.seed === round.setup.seed ? heard : undefined;
  const rows = members.flatMap((member) => {
    const seat = round.players.indexOf(member.player);
    if (seat < 0) return [];
    const out = scores?.out.includes(seat) ?? false;
    const silent = scores?.silent.includes(seat) ?? false;
    return { ...member, seat, score: scores?.scores[seat] ?? 0, out, silent };
  });
  return withPlaces(rows, byScore(round.setup.course !== undefined));
}

/** Connects at once. A member is back in their place with no `join`. */
export function openSession(options: SessionOptions): RoomSession {
  const { origin, code, secret, device, big = false, platform = WEB_PLATFORM } = options;
  const clock = createServerClock(platform.now);
  const listeners = new Set<() => void>();
  const pending = new Map<number, { resolve(): void; reject(error: RoomError): void }>();
  const connection = createConnection({
    url: `${origin.replace(/^http/, "ws")}/api/v1/rooms/${code}/socket`,
    probeUrl: `${origin}/healthz`,
    platform,
    clock,
    hello: { type: "hello", version: ROOM_PROTOCOL, secret, device, big },
    heard,
    lost: () => changeConnection("lost", state.error),
  });
  const stopTimer = platform.every(SEND_MS, () => {
    connection.tend();
    flush();
  });
  let state: SessionState = { connection: "connecting", you: null, live: [] };
  let scores: LiveScores | undefined;
  let inputs: RoundInputs | undefined;
  let duel: { seed: number; listener: DuelListener } | undefined;
  let lastId = 0;
  let closed = false;

  function change(changes: Partial<SessionState>): void {
    state = { ...state, ...changes };
    for (const listener of [...listeners]) listener();
  }

  function changeConnection(next: SessionState["connection"], error?: RoomError): void {
    for (const { reject } of pending.values()) reject(error ?? offline());
    pending.clear();
    change({ connection: next, error });
  }

  function send(message: ClientMessage): void {
    if (state.connection === "open") connection.send(message);
  }

  function flush(): void {
    if (state.connection === "open" && !inputs?.over) inputs?.flush();
  }

  function followRound({ round, results }: RoomView, you: string | null): void {
    if (round && round.setup.seed === inputs?.round.setup.seed) {
      inputs.round = round;
      return;
    }
    if (inputs && !inputs.over) {
      inputs.over = true;
      const result = results[inputs.round.index]?.find(({ player }) => player === you);
      if (result?.late && !big) inputs.sendLast();
    }
    if (round && round.endsAt !== null) {
      inputs = createRoundInputs(round, { big, now: platform.now, send: connection.send });
    }
  }

  function show(view: RoomView, you: string | null, more?: Partial<SessionState>): void {
    followRound(view, you);
    const plays = !big && view.members.some(({ player }) => player === you);
    const seat = plays ? view.round?.players.indexOf(you ?? "") ?? -1 : -1;
    const live = liveStandings(view, scores);
    change({ view, you, seat: seat < 0 ? undefined : seat, live, ...more });
  }

  function hearError(message: ServerMessage & { type: "error" }): void {
    const error = new RoomError(message.code, message);
    if (message.id !== undefined) {
      pending.get(message.id)?.reject(error);
      pending.delete(message.id);
    } else if (FINAL_ERRORS.includes(error.code)) {
      connection.disconnect();
      changeConnection("refused", error);
    } else if (message.closing) {
      changeConnection("lost", error);
    }
  }

  function heard(message: ServerMessage): void {
    const { view, you } = state;
    if (message.type === "error") return hearError(message);
    if (message.type === "welcome") {
      inputs?.reconnected();
      show(message.view, message.you, { connection: "open", error: undefined });
      if (duel?.seed === message.view.round?.setup.seed) duel?.listener.reconnected();
    }
    if (!view) return;
    switch (message.type) {
      case "room":
        return show({ ...view, ...message.changes }, you);
      case "done":
        if (message.you !== you) show(view, message.you);
        pending.get(message.id)?.resolve();
        pending.delete(message.id);
        return;
      case "scores":
        scores = message;
        return change({ live: liveStandings(view, scores) });
      case "resume":
        if (message.seed === inputs?.round.setup.seed) inputs.hearResume(message.track);
        return;
      case "runs":
        if (message.seed === inputs?.round.setup.seed) inputs.hearRuns(message.runs);
        return;
      case "duel":
        if (message.seed === duel?.seed) duel.listener.receive(message.message);
    }
  }

  function ask(command: Unnumbered<RoomCommand>): Promise<void> {
    if (state.connection !== "open") return Promise.reject(state.error ?? offline());
    return new Promise((resolve, reject) => {
      pending.set(++lastId, { resolve, reject });
      send({ ...command, id: lastId });
    });
  }

  function suspend(): void {
    flush();
    if (state.connection === "open" && !inputs?.over) inputs?.sendAway();
    connection.disconnect();
    if (state.connection !== "refused") changeConnection("connecting");
  }

  connection.connect();
  return {
    get state(): SessionState {
      return state;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    now: clock.now,
    roundTripMs: clock.roundTripMs,
    join: (name, invitation) => ask({ type: "join", name: name?.trim() || undefined, invitation }),
    leave: () => ask({ type: "leave" }),
    start: () => ask({ type: "start" }),
    skip: () => ask({ type: "skip", index: state.view?.results.length ?? 0 }),
    again: (drop) => ask({ type: "again", drop }),
    clear: () => ask({ type: "clear" }),
    configure: (settings) => ask({ type: "configure", ...settings }),
    remove: (player) => ask({ type: "remove", player }),
    suspend,
    wake() {
      if (closed) return;
      changeConnection("connecting");
      connection.connect();
    },
    close() {
      closed = true;
      listeners.clear();
      stopTimer();
      suspend();
    },
    line: {
      now: platform.now,
      send,
      inputs: () => inputs,
      listenToDuel(seed, listener) {
        duel = { seed, listener };
      },
    },
  };
}
