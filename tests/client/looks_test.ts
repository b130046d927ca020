import assert from "node:assert/strict";
import { LOOKS, medalCount, toggleLook, wornBy } from "../../src/client/data/looks.ts";
import { worthKeeping } from "../../src/client/data/scores.ts";
import { write } from "../../src/client/data/storage.ts";
import { MEDALS } from "../../src/engine/medals.ts";
import { catalog } from "../../src/games/catalog.ts";
import { decorate, PICTURES } from "../../src/stage/looks.ts";

// Records then stay in memory, and no other test meets them.
Object.defineProperty(globalThis, "localStorage", { value: undefined });

const look = (id) => LOOKS.find((one) => one.id === id);

/** Gives the owner a run of Dodge 'Em that just earns the medal. */
function earn(owner, mode, medal) {
  const { score, feat } = catalog[0].about.modes.find(({ id }) => id === mode).medals[1][medal];
  keep(owner, mode, { score, ticks: 9000, ...feat });
}

function keep(owner, mode, deeds) {
  const key = mode + JSON.stringify(deeds);
  const run = { key, owner, game: "dodge-em", mode, revision: 1, origin: { kind: "race" } };
  write(`of.${owner}.score.${key}`, { ...run, ticks: 9000, ...deeds, at: 1, status: "sent" });
}

Deno.test("a medal counts with those below it, and only for its owner", () => {
  earn("a", "classic", "bronze");
  earn("a", "classic", "gold");
  earn("a", "endless", "bronze");
  assert.deepEqual([medalCount("a"), medalCount("b"), wornBy("b")], [4, 0, {}]);
});

Deno.test("a new look is put on by itself, and a choice holds until the next of its kind", () => {
  earn("c", "classic", "gold");
  assert.deepEqual(wornBy("c"), { hat: "cap", trail: "bubbles" });
  toggleLook("c", look("partyHat"));
  toggleLook("c", look("bubbles"));
  assert.deepEqual(wornBy("c"), { hat: "partyHat" });
  earn("c", "endless", "silver");
  assert.deepEqual(wornBy("c"), { hat: "partyHat", trail: "hearts" });
});

Deno.test("a stored look that is locked or unknown is not worn", () => {
  earn("d", "classic", "silver");
  write("of.d.looks", { hat: "crown", trail: "comets", medals: 2 });
  assert.deepEqual(wornBy("d"), {});
});

Deno.test("a run that a release stored keeps the looks that it unlocked then", () => {
  keep("e", "classic", { score: 838 });
  keep("f", "classic", { score: 838, cleared: 4 });
  assert.deepEqual([medalCount("e"), medalCount("f")], [4, 2]);
});

Deno.test("the run that earns a medal is kept, however many score more", () => {
  const run = (score, more) => ({
    revision: 1,
    origin: { kind: "fresh" },
    score,
    ticks: 9000,
    ...more,
  });
  const flawless = run(784, { cleared: 4, badge: "no-crash" });
  const released = run(800);
  const wins = Array.from({ length: 12 }, (_, at) => run(801 + at, { cleared: 4 }));
  const kept = worthKeeping([flawless, released, ...wins], catalog[0].about.modes[0]);
  assert.deepEqual(kept.slice(10), [released, flawless]);
});

Deno.test("looks come all the way to the Tour's end, and each has a picture", () => {
  assert.equal(LOOKS.at(-1).medals, 3 * 24 * MEDALS.length);
  assert.deepEqual(LOOKS.map(({ id }) => id), Object.keys(PICTURES));
});

Deno.test("no released look takes more medals than it did", () => {
  assert.deepEqual(LOOKS.slice(0, 10).map(({ medals }) => medals), [
    1,
    2,
    3,
    5,
    7,
    9,
    11,
    14,
    17,
    20,
  ]);
});

Deno.test("a hat leaves four fifths of a piece's height on show, whichever way it faces", () => {
  const { drawOver } = decorate(0, { hat: "partyHat" });
  for (const angle of [0, 90, 180, 270]) {
    let bottom;
    const sprite = ({ height }, _x, y, { scale }) => bottom = y + scale * height / 2;
    drawOver({ sprite }, { x: 0, y: 0, angle, size: 10 });
    assert.ok(bottom > -5 && bottom <= -3, `It reaches down to ${bottom}.`);
  }
});

Deno.test("a trail is short, fades behind a piece at rest, and is absent with reduced motion", () => {
  function marksAfter(moments) {
    const { drawUnder } = decorate(0, { trail: "stars" });
    let marks;
    for (const [x, seconds] of moments) {
      marks = 0;
      drawUnder({ sprite: () => marks++ }, { x, y: 0, angle: 90, size: 10 }, seconds);
    }
    return marks;
  }
  const dash = Array.from({ length: 30 }, (_, frame) => [frame * 10, frame / 60]);
  assert.equal(marksAfter(dash), 8);
  assert.equal(marksAfter([...dash, [290, 2]]), 0);
  assert.equal(marksAfter(dash.map(([x]) => [x, 0])), 0);
});
