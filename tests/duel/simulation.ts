/** A referee and two clients on a simulated network, in simulated time. */

import type { Hear } from "../../src/engine/driver.ts";
import { createDuelClient, type DuelClient } from "../../src/engine/duel/client.ts";
import { type FromReferee, STEP_MS, type ToReferee } from "../../src/engine/duel/messages.ts";
import { COUNTDOWN_MS, createReferee } from "../../src/engine/duel/referee.ts";
import { below, createRandom } from "../../src/engine/random.ts";
import type { Setup } from "../../src/engine/replay.ts";
import { inputsOf } from "../../src/engine/round.ts";
import type { Game, InputSource } from "../../src/engine/rules.ts";

export interface Trouble {
  /** A stall holds messages back. A cut loses them. A reload also loses the client. */
  kind: "stall" | "cut" | "reload";
  at: number;
  ms: number;
}

export interface Line {
  roundTripMs: number;
  /** A round trip is up to this much longer or shorter, half of it each way. */
  jitterMs?: number;
  /** The phone's clock runs at this rate. */
  rate?: number;
  frameMs?: number;
  troubles?: Trouble[];
}

export interface Phone {
  client: DuelClient;
  heard: { tick: number; event: unknown }[];
  sent: ToReferee[];
}

export interface DuelPlan {
  game: Game;
  mode: string;
  seed: number;
  /** Two players' lines, and then those of any who watch. */
  lines: Line[];
  source(seat: number, setup: Setup): InputSource;
  onFrame?(phone: Phone, seat: number, now: number): void;
}

export function simulateDuel({ game, mode, seed, lines, source, onFrame }: DuelPlan) {
  const revision = game.revisions[mode].length;
  const setup: Setup = { game: game.about.id, mode, revision, seed, origin: { kind: "race" } };
  const random = createRandom(seed);
  const referee = createReferee(game, setup, COUNTDOWN_MS, 0);
  const refusals: string[] = [];
  /** What the referee told everyone. */
  const told: FromReferee[] = [];
  let now = 0;
  const isNow = ({ at, ms }: Trouble) => now >= at && now < at + ms;

  const ends = lines.map((line, index) => {
    const seat = index < 2 ? index : undefined;
    const up: { at: number; message: ToReferee }[] = [];
    const down: { at: number; message: FromReferee }[] = [];
    const clockStart = below(random, 1_000_000);
    const stalls = line.troubles?.filter(({ kind }) => kind === "stall") ?? [];
    const drops = line.troubles?.filter(({ kind }) => kind !== "stall") ?? [];
    let frameAt = below(random, 17);
    let lost: Trouble | undefined;

    function post<Message>(queue: { at: number; message: Message }[], message: Message) {
      if (lost) return;
      const jitter = (line.jitterMs ?? 0) * (below(random, 1001) / 1000 - 0.5);
      queue.push({ at: now + line.roundTripMs / 2 + jitter, message });
    }

    const open = () =>
      createDuelClient({
        revisions: game.revisions,
        setup,
        seat,
        source: seat === undefined ? undefined : source(seat, setup),
        now: () => clockStart + now * (line.rate ?? 1),
        send(message) {
          phone.sent.push(message);
          post(up, message);
        },
      });
    const phone: Phone = { client: open(), heard: [], sent: [] };
    const hear: Hear = (happened) => phone.heard.push(happened);

    function pass() {
      const trouble = drops.find(isNow);
      if (trouble && !lost) {
        up.length = down.length = 0;
        if (seat !== undefined) referee.disconnect(seat, now);
      } else if (lost && !trouble) {
        if (lost.kind === "reload") phone.client = open();
        else phone.client.reconnected();
      }
      lost = trouble;
      while (up[0]?.at <= now && !stalls.some(isNow)) {
        const { reply, refusal } = referee.receive(seat, up.shift()!.message, now);
        if (reply) post(down, reply);
        if (refusal) refusals.push(refusal);
      }
      while (down[0]?.at <= now && !stalls.some(isNow)) phone.client.receive(down.shift()!.message);
      if (now < frameAt) return;
      frameAt += line.frameMs ?? STEP_MS;
      if (lost?.kind === "reload") return;
      phone.client.advance(0, hear);
      onFrame?.(phone, index, now);
    }
    return { phone, pass, tell: (message: FromReferee) => post(down, message) };
  });

  const phones = ends.map(({ phone }) => phone);
  const isOver = () => phones.every(({ client }) => client.phase() === "over");

  /** Plays until every phone shows the result, or until this time. */
  function play(until = 20 * 60_000) {
    for (; now < until && !(now % 100 === 0 && isOver()); now += 2) {
      for (const end of ends) end.pass();
      if (now % 16 !== 0) continue;
      for (const message of referee.advance(now)) {
        told.push(message);
        for (const end of ends) end.tell(message);
      }
    }
    return duel;
  }
  const duel = { referee, phones, refusals, told, play, now: () => now };
  return duel;
}

/** How many of a seat's presses the referee logged on the very step for which they were made. */
export function pressesOnTime({ phones, told }: ReturnType<typeof simulateDuel>, seat: number) {
  const log = told.flatMap((message) =>
    message.kind === "steps" ? inputsOf(message.inputs[seat], Infinity) : []
  );
  const presses = phones[seat].sent.flatMap((message) =>
    message.kind === "press" && message.step < log.length ? [message] : []
  );
  const onTime = presses.filter(({ step, input }) => log[step] === input).length;
  return { made: presses.length, onTime };
}
