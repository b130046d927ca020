import assert from "node:assert/strict";
import { join } from "node:path";
import { acceptMessages, staleMessages } from "../../src/build/words/stale.ts";

Deno.test("a translation is stale from a change of its English until it is read again", () => {
  const source = Deno.makeTempDirSync();
  Deno.mkdirSync(join(source, "words/read_against"), { recursive: true });
  const es = { play: "Jugar", exit: "Salir" };
  const folders = (play) => new Map([[join(source, "home"), { en: { play, exit: "Exit" }, es }]]);
  const stale = (play) => [...staleMessages(folders(play), source)].map(({ key }) => key);
  acceptMessages(folders("Play"), "es", source);
  assert.deepEqual([stale("Play"), stale("Play again")], [[], ["play"]]);
  acceptMessages(folders("Play again"), "es", source);
  assert.deepEqual(stale("Play again"), []);
  Deno.removeSync(source, { recursive: true });
});
