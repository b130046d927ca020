/** Runs the fuzzers on a thread of their own, and shows the main one which seed it is at. */

import { courses } from "./courses.ts";
import { fuzz, type Target } from "./fuzzer.ts";
import { highscores } from "./highscores.ts";
import { replays } from "./replays.ts";

self.onmessage = ({ data: { count, first, progress } }: MessageEvent): void => {
  for (const [name, target] of Object.entries<Target<unknown>>({ highscores, replays, courses })) {
    const started = performance.now();
    const { endings, slowestMs } = fuzz(target, first, count, (seed) => {
      Atomics.store(progress, 0, seed);
    });
    const seconds = Math.round((performance.now() - started) / 1000);
    console.log(`${name}: ${count} inputs in ${seconds} s, the slowest ${Math.ceil(slowestMs)} ms`);
    for (const [ending, times] of Object.entries(endings).sort()) {
      console.log(`  ${ending}: ${times}`);
    }
  }
  self.postMessage("done");
};
