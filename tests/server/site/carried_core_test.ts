import assert from "node:assert/strict";
import { brotliDecompressSync } from "node:zlib";
import { exportingGlobally, importingGlobally } from "../../../src/build/core_script.ts";
import { coreCarrier } from "../../../src/server/site/carried_core.ts";
import { builtClient } from "../../browser/host.ts";

async function builtBundle() {
  return JSON.parse(await Deno.readTextFile(`${await builtClient()}/bundle.json`));
}

const options = { sanitizeOps: false, sanitizeResources: false };

Deno.test("the core's exports reach another chunk under their own names", () => {
  const core = exportingGlobally("const x=1,b=2;export{x as a,b};\n");
  const chunk = importingGlobally('import{a as y,b}from"/core.js";return[y,b]', "/core.js");
  assert.deepEqual(new Function("self", `{${core}}${chunk}`)({}), [1, 2]);
  assert.equal(importingGlobally('import"/core.js";go()', "/core.js"), "go()");
});

Deno.test("no chunk imports the core, which would then run twice", options, async () => {
  const { script, core } = await builtBundle();
  const folder = `${await builtClient()}/public/assets`;
  const chunks = [...Deno.readDirSync(folder)].filter(({ name }) => name.endsWith(".js"));
  assert.ok(chunks.length > 10);
  const naming = chunks.map(({ name }) => name)
    .filter((name) => Deno.readTextFileSync(`${folder}/${name}`).includes(script));
  assert.deepEqual(naming, []);
  assert.doesNotMatch(core, /<\/script|<!--/i);
});

Deno.test("a flood of different game pages is not all compressed", options, async () => {
  const bundle = await builtBundle();
  let now = 0;
  const withCore = coreCarrier(() => now).bind(undefined, bundle);
  const page = (title) => withCore({ title, needs: ["play"] });

  const first = page("One");
  assert.ok(brotliDecompressSync(first).toString().includes(bundle.core));
  assert.equal(page("Two"), undefined);
  assert.equal(page("One"), first);
  now += 100;
  assert.match(brotliDecompressSync(page("Two")).toString(), /<title>Two/);
});
