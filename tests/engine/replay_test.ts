import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dailySeed, isDay } from "../../src/engine/daily.ts";
import { decodeReplay, encodeReplay } from "../../src/engine/replay.ts";
import { MAX_INPUT, MAX_TICKS } from "../../src/engine/rules.ts";
import { append, encodeTrack } from "../../src/engine/track.ts";
import { setup } from "./tally.ts";

Deno.test("format 1 is spelled as the manual gives it", () => {
  const text = "1.tally.plain.1.7.fresh.GBmBS";
  const replay = { ...setup, tracks: [[3, 1, 0, 40, 9, 1]] };
  assert.equal(encodeReplay(replay), text);
  assert.deepEqual(decodeReplay(` ${text}\r\n`), replay);
});

Deno.test("any replay comes back whole from its URL-safe text", () => {
  const spans = fc.array(fc.tuple(fc.nat(MAX_INPUT), fc.integer({ min: 1, max: 5000 })));
  fc.assert(
    fc.property(spans, fc.nat(0xffffffff), (spans, seed) => {
      const track = [];
      for (const [input, ticks] of spans) append(track, input, ticks);
      const replay = { ...setup, seed, tracks: [track] };
      const text = encodeReplay(replay);
      assert.equal(encodeURIComponent(text), text);
      assert.deepEqual(decodeReplay(text), replay);
    }),
    { seed: 1 },
  );
});

Deno.test("a replay spelled another way is written back in the one way", () => {
  const respelled = decodeReplay("1.tally.plain.1.7.fresh.GGG");
  assert.equal(encodeReplay(respelled), "1.tally.plain.1.7.fresh.HB");
});

Deno.test("the longest and busiest run fits in a request of 1 MiB", () => {
  const track = Array.from({ length: MAX_TICKS }, (_, at) => [MAX_INPUT - at % 2, 1]).flat();
  assert.ok(encodeReplay({ ...setup, tracks: [track] }).length < 1024 * 1024 - 1000);
});

Deno.test("a damaged replay is refused with its cause", () => {
  const cases = [
    ["", /not a replay/],
    ["hello.world", /not a replay/],
    ["3.tally.plain.1.7.fresh.G", /format 3/],
    ["1.tally.plain.1.7", /cut short/],
    ["1.tally.plain.1.7.fresh.Gm", /cut short/],
    ["1.Tally.plain.1.7.fresh.G", /game, mode or revision/],
    ["1.tally.plain.1.4294967296.fresh.G", /seed/],
    ["1.tally.plain.1.7.stale.G", /origin/],
    ["1.tally.plain.1.7.2026-12-25.G", /not that of the challenge/],
    ["1.tally.plain.1.7.fresh.G!", /character 2/],
    ["1.tally.plain.1.7.fresh.ggB", /unknown input, 512/],
    ["1.tally.plain.1.7.fresh.B______A", /too large/],
    [`1.tally.plain.1.7.fresh.${encodeTrack([1, MAX_TICKS + 1])}`, /2 hours/],
    ["1.tally.plain.1.7.fresh.G.GG", /different lengths/],
    ["1.tally.plain.1.7.fresh.G.G.G", /too many parts/],
  ];
  for (const [text, message] of cases) {
    assert.throws(() => decodeReplay(text), { name: "ReplayError", message }, text);
  }
});

Deno.test("a day is a real date", () => {
  const days = ["2028-02-29", "2000-02-29", "2027-02-29", "2100-02-29", "2027-13-01", "2027-1-1"];
  assert.deepEqual(days.map(isDay), [true, true, false, false, false, false]);
});

Deno.test("each game and day has a seed of its own, which never changes", () => {
  assert.equal(dailySeed("snake", "2026-12-25"), 346096283);
  const days = Array.from({ length: 1000 }, (_, at) => new Date(at * 864e5).toJSON().slice(0, 10));
  const seeds = days.flatMap((day) => [dailySeed("snake", day), dailySeed("dodge-em", day)]);
  assert.equal(new Set(seeds).size, seeds.length);
});
