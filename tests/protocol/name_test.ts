import assert from "node:assert/strict";
import { nameProblem, normalizeName } from "../../src/protocol/name.ts";

Deno.test("names in any script are accepted whole", () => {
  for (
    const name of [
      "Zoë",
      "李小龙",
      "مريم\u200f",
      "می\u200cخواهم",
      "👩‍👩‍👧‍👦",
      "<b>",
      "7",
      "क्षि".repeat(10),
    ]
  ) {
    assert.equal(normalizeName(name), name);
    assert.equal(nameProblem(name), undefined, name);
  }
});

Deno.test("a name is composed, trimmed, and cannot turn the text after it around", () => {
  assert.equal(normalizeName("  Zoe\u0308 \u00a0\u202eAnn "), "Zoë Ann");
});

Deno.test("a name that is blank, too long or holds a control character is refused", () => {
  const cases = [
    ["", /visible/],
    ["\u200b\u3164\u2800", /visible/],
    ["a\tb", /control/],
    ["a\u2028b", /control/],
    ["a\ud800", /control/],
    ["a".repeat(21), /20 characters/],
    ["a" + "\u0301".repeat(200), /256 bytes/],
  ];
  for (const [name, problem] of cases) assert.match(nameProblem(normalizeName(name)), problem);
  assert.equal(nameProblem("😀".repeat(20)), undefined);
});
