/** Feeds a target seeded inputs, and counts how they end. */

import { below, between, createRandom, pick, type Random } from "../../src/engine/random.ts";

export interface Target<Input> {
  make(random: Random): Input;
  /** Gives a word for how the input ended. Throws if that is a fault. */
  check(input: Input): string;
}

export interface Tally {
  readonly endings: Record<string, number>;
  slowestMs: number;
}

/** Each input has its own seed, `first` onward, so a fault can be tried again alone. */
export function fuzz<Input>(
  target: Target<Input>,
  first: number,
  count: number,
  onSeed?: (seed: number) => void,
): Tally {
  const tally: Tally = { endings: {}, slowestMs: 0 };
  for (let seed = first; seed < first + count; seed++) {
    onSeed?.(seed);
    const input = target.make(createRandom(seed));
    const started = performance.now();
    try {
      const ending = target.check(input);
      tally.endings[ending] = (tally.endings[ending] ?? 0) + 1;
    } catch (cause) {
      throw new Error(`Seed ${seed} fails: ${Deno.inspect(input)}`, { cause });
    }
    tally.slowestMs = Math.max(tally.slowestMs, performance.now() - started);
  }
  return tally;
}

export function several<Item>(random: Random, most: number, make: () => Item): Item[] {
  return Array.from({ length: between(random, 1, most) }, make);
}

/** The text with a few stretches cut, repeated, or replaced by one of the pieces. */
export function mutate(random: Random, text: string, pieces: readonly string[]): string {
  for (let edits = between(random, 1, 3); edits > 0; edits--) {
    const start = below(random, text.length + 1);
    const end = start + pick(random, [0, 0, 1, 1, 2, 8, text.length]);
    const piece = pick(random, pieces);
    const middle = pick(random, ["", piece, piece, text.slice(start, end).repeat(2)]);
    const times = below(random, 200) === 0 ? between(random, 2, 900) : 1;
    text = text.slice(0, start) + middle.slice(0, 300).repeat(times) + text.slice(end);
  }
  return text;
}
