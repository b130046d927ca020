import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const SRC = join(import.meta.dirname, "../../src");

/** Imports of types and `import()` count too: they tangle a reader as much as any. */
const IMPORT = /(?:\bfrom |\bimport ?\(?)"(\.[^"]+\.tsx?)"/g;

/** The engine's interfaces name one another, and games import them from where they stand. */
const ENGINE_TYPES = /^import type [^;]*;/gm;

function importsOf(file) {
  const text = readFileSync(join(SRC, file), "utf8");
  const counted = file.startsWith("engine/") ? text.replace(ENGINE_TYPES, "") : text;
  return [...counted.matchAll(IMPORT)].map(([, path]) =>
    relative(SRC, join(SRC, dirname(file), path))
  );
}

/** Each circle that a walk from the files meets, as `a → b → a`. */
function cyclesIn(files, importsOf) {
  const cycles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) {
      for (const next of new Set(importsOf(file))) visit(next, [...path, file]);
      done.add(file);
    }
  }
  for (const file of files) visit(file, []);
  return cycles;
}

Deno.test("no files of src import each other in a circle", () => {
  const drawn = { a: ["b", "d"], b: ["c", "d"], c: ["a"], d: [] };
  assert.deepEqual(cyclesIn(["a"], (file) => drawn[file]), ["a → b → c → a"]);

  const files = readdirSync(SRC, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  assert.ok(importsOf("client/main.tsx").includes("client/screens.tsx"));
  assert.deepEqual(cyclesIn(files, importsOf), []);
});
