/** `deno task fuzz [COUNT] [FIRST_SEED]`: the long run of the fuzzers, watched for a hang. */

const HANG_MS = 10_000;

const [count = 1_000_000, first = 0] = Deno.args.map(Number);
if (!Number.isInteger(count) || !Number.isInteger(first)) {
  console.error("Usage: deno task fuzz [COUNT] [FIRST_SEED]");
  Deno.exit(2);
}

const progress = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
worker.postMessage({ count, first, progress });
worker.onmessage = (): void => Deno.exit(0);

let last: number | undefined;
setInterval(() => {
  const seed = Atomics.load(progress, 0);
  if (seed === last) {
    console.error(`Seed ${seed} hangs.`);
    Deno.exit(1);
  }
  last = seed;
}, HANG_MS);
