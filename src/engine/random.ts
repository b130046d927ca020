/** Seeded random numbers, the same in every JavaScript engine. Replays depend on every bit. */

/** A generator's whole state. Rules keep it inside their own. */
export interface Random {
  counter: number;
}

/** 2³² divided by the golden ratio. It is odd, so the counter visits every 32-bit value. */
const STRIDE = 0x9e3779b9;

/** Spreads each bit of a 32-bit integer over all the others, one to one. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function createRandom(seed: number): Random {
  return { counter: scramble(seed) | 0 };
}

/** An integer from 0 up to but not including `bound`, which is at most 2²¹. */
export function below(random: Random, bound: number): number {
  random.counter = (random.counter + STRIDE) | 0;
  return Math.floor(scramble(random.counter) * bound / 0x100000000);
}

/** An integer from `least` to `most`, both included. */
export function between(random: Random, least: number, most: number): number {
  return least + below(random, most - least + 1);
}

/** One of the items, each as likely as the next. */
export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[below(random, items.length)];
}
