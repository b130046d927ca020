import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { nameProblem } from "../../../src/protocol/name.ts";
import {
  isNickname,
  nickname,
  nicknameOf,
  readAnimals,
} from "../../../src/server/store/nickname.ts";
import { testOnSqlite } from "../databases.ts";
import { runServer } from "../server_process.ts";

Deno.test("a new player's nickname is in the first of their languages that has animals", async () => {
  const folder = await Deno.makeTempDir();
  await Deno.writeTextFile(`${folder}/en.json`, '{"animals": "Otter"}');
  await Deno.writeTextFile(`${folder}/xx.json`, '\ufeff{"animals": "Οτ τερ、 Λψνχ,"}');
  const animals = readAnimals(pathToFileURL(`${folder}/`));
  await Deno.remove(folder, { recursive: true });
  for (let count = 0; count < 50; count++) {
    const name = nickname([undefined, "ur", "xx-YY", "en"], animals);
    assert.match(name, /^(Οτ τερ|Λψνχ) \d\d$/);
    assert.ok(isNickname(name, animals), name);
  }
  for (const wishes of [[], ["ur"], ["en-GB", "xx"]]) {
    assert.match(nickname(wishes, animals), /^[A-Z][a-z]+ [A-Z][a-z]+$/);
  }
  for (const typed of ["Ida 42", "Otter 42", "Λψνχ", "Λψνχ 420"]) {
    assert.ok(!isNickname(typed, animals), typed);
  }
});

Deno.test("released nicknames stay, and every language's are good names", () => {
  assert.equal(nicknameOf("player"), "Sunny Badger");
  const animals = readAnimals(new URL("../../../src/server/store/nicknames/", import.meta.url));
  for (const animal of [...animals.values()].flat()) {
    assert.ok(!nameProblem(`${animal} 42`), animal);
  }
});

testOnSqlite(
  "whatever a new player does first, their nickname is in their language",
  async (where) => {
    await using server = await runServer(where);
    const firsts = [
      ["PATCH", "/me", {}],
      ["POST", "/groups", { name: "Club" }],
      ["POST", "/rooms", { rounds: [{ game: "snake", mode: "single" }] }],
    ];
    for (const first of firsts) {
      const player = server.player(undefined, { "Accept-Language": "ru-RU" });
      await player.call(...first);
      assert.match(
        (await player.call("GET", "/me")).body.name,
        /^\p{sc=Cyrillic}.* \d\d$/u,
        first[1],
      );
    }
  },
);
