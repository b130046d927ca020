import assert from "node:assert/strict";
import { builtClient } from "../browser/host.ts";

/** What Safari 16, Chrome 108 or Firefox 125 lacks, and esbuild does not make up for. */
const TOO_NEW = new RegExp(
  [
    /\(\?<[=!]/,
    /\.(groupBy|toSorted|toReversed|toSpliced|with|withResolvers|fromAsync|toArray)\(/,
    /\.(union|intersection|difference|isSubsetOf|isSupersetOf|isDisjointFrom)\(/,
    /\.(toBase64|fromBase64|toWellFormed|getTextInfo|checkVisibility)\(/,
    /\b(URL\.(canParse|parse)|AbortSignal\.any|RegExp\.escape|Promise\.try|Iterator\.from)\(/,
    /\.(keys|values|entries)\(\)\.(map|filter|find|some|every|reduce|forEach)\(/,
  ].map(({ source }) => source).join("|"),
);

const options = { sanitizeOps: false, sanitizeResources: false };

Deno.test("no script uses what the oldest browsers lack", options, async () => {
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
    const script = Deno.readTextFileSync(path);
    const at = script.search(TOO_NEW);
    assert.equal(at, -1, `${path}: ${script.slice(at - 60, at + 60)}`);
  }
});
