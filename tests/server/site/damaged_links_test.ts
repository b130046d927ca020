import assert from "node:assert/strict";
import * as fc from "fast-check";
import { games } from "../../../src/games/rules.ts";
import { modeIds, straighten } from "../../../src/pages/damaged_links.ts";

const MODES = modeIds(games);
const GROUP = "0123456789abcdefghjk";
const meant = (link) => straighten(new URL(`http://arcade.test${link}`), MODES);

const LINKS = [
  "/",
  "/daily",
  "/play/dodge-em",
  "/play/snake/just-eat?race=house",
  "/play/snake/single?daily",
  "/board/snake/single",
  `/board/snake/single?period=week&group=${GROUP}`,
  "/board/snake/single?daily=2031-02-03",
  "/run/0123456789abcdef",
  `/group/${GROUP}`,
  "/room/BCDFGH?view=big",
  "/host",
];

Deno.test("a link leads to its page whatever mark follows it, and in capitals", () => {
  for (const link of LINKS) {
    assert.equal(meant(link), undefined, link);
    for (const end of [".", ")", ").", ",", "!", ">", '"', "…", "。", "*", "%20", "\u200b"]) {
      if (link + end !== "/.") {
        assert.equal(meant(link + end), link, link + end);
      }
    }
    assert.equal(meant(link.toUpperCase()) ?? link, link);
  }
});

Deno.test("a retyped or twice escaped link leads to its page", () => {
  const cases = {
    "/Play/DodgeEm": "/play/dodge-em",
    "/play/dodge_em/Classic": "/play/dodge-em/classic",
    "/play/snake/just eat": "/play/snake/just-eat",
    "/play/snake/just–eat": "/play/snake/just-eat",
    "//boards//snake/single/.": "/board/snake/single",
    "/board/meteor-evader": "/board/meteor-evader/classic",
    "/daily.See you there": "/daily",
    "/index.html": "/",
    "/group/OI23456789abcdefghjk)": `/group/${GROUP}`,
    "/room/bcd-fgh": "/room/BCDFGH",
    "/me%23code=AB-cd": "/me#code=AB-cd",
    "/watch%25231.snake.Ab": "/watch#1.snake.Ab",
    "/play/snake/single?race%231.snake.Ab": "/play/snake/single?race#1.snake.Ab",
    "/board/snake/single%3Fperiod=week": "/board/snake/single?period=week",
    "/board/snake/single&period=week": "/board/snake/single?period=week",
    "/board/snake/single?view=big&amp;period=day": "/board/snake/single?view=big&period=day",
  };
  for (const [link, page] of Object.entries(cases)) assert.equal(meant(link), page, link);
});

Deno.test("a link that means no page, or is not bent, is left alone", () => {
  const links = "/play/chess /play/snake/triple /group/abc /日本 /daily/ /?fbclid=Ab_ /api/v1/me";
  for (const link of links.split(" ")) assert.equal(meant(link), undefined, link);
});

Deno.test("a redirect stays on this server, and is never followed by another", () => {
  const piece = fc.constantFrom(
    ..."/ // \\ ? & = . %23 %25 %3F %0A % amp; play snake room me view BIG é x.test".split(" "),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
      const target = meant(`/${pieces.join("")}`);
      if (target === undefined) return;
      assert.match(target, /^\/(?![/\\])[!-~]*$/);
      assert.equal(meant(target), undefined);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
