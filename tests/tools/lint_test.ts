import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import plugin from "../../tools/lint/plugin.ts";

function faults(path, source) {
  const file = fileURLToPath(new URL(`../../src/${path}`, import.meta.url));
  return Deno.lint.runPlugin(plugin, file, source).map(({ id }) => id);
}

/** Each file, what it may import, and what it may not. */
const LINES = [
  ["engine/run.ts", "./track.ts", "../protocol/name.ts valibot node:fs ../../main.ts"],
  [
    "games/snake/rules/step.ts",
    "./state.ts ../about.ts ../../../engine/rules.ts",
    "../view.ts ../../../stage/view.ts ../../dodge_em/rules/state.ts preact",
  ],
  ["games/snake/autoplay/route.ts", "../rules/state.ts", "../controls.ts"],
  ["games/snake/game.ts", "./autoplay.ts ./poster.ts", "./sounds.ts ../rules.ts"],
  [
    "games/snake/view.ts",
    "./rules/state.ts ./sprites.ts ../../stage/view.ts preact/hooks",
    "kaboom zzfx ../dodge_em/view.ts ../../client/app.tsx ../catalog.ts",
  ],
  ["games/rules.ts", "./snake/game.ts", "./snake/view.ts ./catalog.ts"],
  ["games/catalog.ts", "./snake/about.ts ./snake/cartridge.ts", "../client/app.tsx"],
  ["stage/field.ts", "kaboom hammerjs ../engine/run.ts", "../games/catalog.ts ../pages/logo.ts"],
  ["protocol/name.ts", "valibot ../engine/daily.ts", "../server/log.ts"],
  ["pages/home.tsx", "../protocol/name.ts preact", "../games/rules.ts ../client/app.tsx"],
  [
    "client/app.tsx",
    "../stage/view.ts ../pages/home.tsx ../games/catalog.ts",
    "npm:hammerjs@2.0.8 kaboom/global ../games/rules.ts ../games/snake/about.ts ../server/log.ts",
  ],
  [
    "client/play/menu.tsx",
    "./plan.ts ../data/scores.ts ../ui/confirm.tsx ../share/clipboard.ts ../game/play_area.tsx",
    "../boards/board_screen.tsx ../rooms/room_screen.tsx ../main.tsx",
  ],
  ["client/ui/confirm.tsx", "../data/api.ts", "../share/clipboard.ts ../play/plan.ts"],
  ["client/data/api.ts", "./storage.ts", "../ui/navigation.ts"],
  ["client/main.tsx", "./play/play_screen.tsx ./data/api.ts", "../server/log.ts"],
  ["server/api/api.ts", "../../games/rules.ts hono", "../../games/catalog.ts ../../cli/main.ts"],
  ["cli/main.ts", "../server/store/store.ts", "../stage/view.ts"],
  ["build/main.ts", "../pages/logo.ts ../games/rules.ts", "../cli/main.ts"],
  ["unplanned/file.ts", "preact", "../engine/run.ts"],
];

Deno.test("each layer may import what the design allows, and nothing else", () => {
  for (const [path, allowed, refused] of LINES) {
    for (const target of allowed.split(" ")) {
      assert.deepEqual(faults(path, `import "${target}";`), [], `${path}: ${target}`);
    }
    for (const target of refused.split(" ")) {
      const found = faults(path, `import "${target}";`);
      assert.deepEqual(found, ["swerve/imports"], `${path}: ${target}`);
    }
  }
});

Deno.test("dynamic imports, re-exports and types count as imports", () => {
  for (
    const source of [
      `await import("../server/log.ts");`,
      "await import(`../${folder}/log.ts`);",
      `export * from "../server/log.ts";`,
      `export { log } from "./../pages/../server/log.ts";`,
      `import type { Log } from "../server/log.ts";`,
      `type Log = import("../server/log.ts").Log;`,
    ]
  ) assert.deepEqual(faults("client/app.ts", source), ["swerve/imports"], source);
});

Deno.test("the engine, rules and autoplay use no clock, host or inexact maths", () => {
  const impure = [
    ..."Math.random() Math.sin(1) Math.pow(2,3) Math.hypot(3,4) Math['cos'](1) 2**3".split(" "),
    ..."Date.now() performance.now() document.title Deno.pid globalThis.x fetch('')".split(" "),
    "const { random } = Math",
    "let a = 2; a **= 3",
    "new Date()",
    "const a = { crypto }",
    "const a = [0][innerWidth]",
    "(window as unknown)",
    "'a'.localeCompare('b')",
    "import.meta.url",
  ];
  for (const source of impure) {
    for (const path of ["engine/a.ts", "games/a/rules/b.ts", "games/a/autoplay.ts"]) {
      assert.ok(faults(path, source).includes("swerve/pure"), `${path}: ${source}`);
    }
    assert.deepEqual(faults("games/a/view.ts", source), [], source);
  }
});

Deno.test("exact maths, types, and own names that match a global's are pure", () => {
  const source = `
    import { a as name, type Event } from "./a.ts";
    interface Car { location: number; at(top: number): Readonly<Event> }
    export function step({ top, left: [length = 0, ...rest] }: Car, status: number): number {
      outer: for (const self of rest) if (self) continue outer;
      const car = { location: Math.floor(top / 2), status, name };
      return Math.imul(car.location, length) + new Int32Array(2).length;
    }`;
  assert.deepEqual(faults("engine/a.ts", source), []);
});

Deno.test("files outside src/ are free", () => {
  assert.deepEqual(faults("../tests/engine/a.ts", `import "kaboom"; Math.random();`), []);
});

Deno.test("a variable that can change is not exported", () => {
  const found = (source) => faults("client/data/api.ts", source);
  assert.deepEqual(found("export let online = true;"), ["swerve/steady-exports"]);
  assert.deepEqual(found("let online = true; export const isOnline = () => online;"), []);
});

Deno.test("a screen has no words of its own, but a game may give plain strings", () => {
  const bare = [
    "<p>Hello</p>",
    "<p>{count} points</p>",
    '<a aria-label="next" />',
    '<p>{won ? "won" : say.lost()}</p>',
    '"Play"',
    "`Level ${level}`",
    "`${name} hit the wall.`",
  ];
  const fine = [
    '<p class="card wide">{say.hello()} · {score}</p>',
    'event.key === "Home" || { "Accept": "text/html" }',
    'new Error("The canvas is gone.")',
    "`button ${kind}`",
  ];
  for (const code of [...bare, ...fine]) {
    const source = `export const words = ${code};`;
    const expected = bare.includes(code) ? ["swerve/words"] : [];
    assert.deepEqual(faults("client/home/screen.tsx", source), expected, code);
    assert.deepEqual(faults("games/new_game/screen/help.tsx", source), [], code);
  }
});

Deno.test("an address is never spelled from the root", () => {
  const spelled = [
    'const link = <a href="/me" />;',
    "const link = <img src={shown ? `/x/${id}` : other} />;",
    'navigate("/");',
    "const path = `/run/${id}`;",
    'const link = location.origin + "/watch#" + replay;',
  ];
  for (const source of spelled) {
    assert.deepEqual(faults("client/app.tsx", source), ["swerve/addresses"], source);
  }
  assert.deepEqual(faults("client/app.tsx", 'call("/me"); call(`/runs/${id}`);'), []);
  assert.deepEqual(faults("server/app.ts", 'app.get("/host", (c) => c.redirect("/"));'), [
    "swerve/addresses",
  ]);
});
