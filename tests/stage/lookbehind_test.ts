import assert from "node:assert/strict";
import { builtClient } from "../browser/host.ts";

// esbuild turns a literal into `new RegExp`, which still throws before Safari 16.4.
const options = { sanitizeOps: false, sanitizeResources: false };

Deno.test("no script that a browser is sent has a lookbehind", options, async () => {
  const scripts = [];
  const folders = [await builtClient()];
  for (const folder of folders) {
    for (const { name, isDirectory } of Deno.readDirSync(folder)) {
      if (isDirectory) folders.push(`${folder}/${name}`);
      else if (name.endsWith(".js")) scripts.push(`${folder}/${name}`);
    }
  }
  assert.ok(scripts.length > 5);
  for (const path of scripts) {
    assert.equal(/.{0,60}\(\?<[=!].{0,60}/.exec(Deno.readTextFileSync(path))?.[0], undefined, path);
  }
});
