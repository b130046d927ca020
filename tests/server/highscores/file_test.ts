import assert from "node:assert/strict";
import { join } from "node:path";
import { backUp } from "../../../src/server/store/copy.ts";
import { restore } from "../../../src/server/store/restore.ts";
import { setPlayerHidden } from "../store/host_acts.ts";
import { openArcade, testApi } from "../arcade.ts";
import { eventually } from "../client.ts";
import { testOnBoth, testOnSqlite } from "../databases.ts";
import { putRun } from "../store/made_runs.ts";

const edit = ({ dataDir }, text) => Deno.writeTextFileSync(join(dataDir, "highscores.txt"), text);

async function score(api, name, score) {
  const run = await api.store.write((sql) => putRun(sql, name, { score }));
  await api.sync();
  return run;
}

/** Starts, does the work, stops, and gives the file, having checked that the API agrees with it. */
async function session(where, work = () => {}) {
  await using api = await openArcade(where);
  await work(api);
  await api.sync();
  assert.equal(api.file(), await api.highscoreText());
  return api.file();
}

testOnBoth("a person's rows join the list once, however often the server starts", async (where) => {
  edit(where, "Bob, 20\r\nAnn, 50\r\nAnn, 50\r\n");
  const expected = "Ann\t50\nAnn\t50\nCy\t30\nBob\t20\n";
  assert.equal(await session(where, (api) => score(api, "Cy", 30)), expected);
  assert.equal(await session(where), expected);
  Deno.removeSync(join(where.dataDir, ".highscores.json"));
  await session(where, async (api) => {
    const { scores } = await api.read("/highscores/dodge-em/classic");
    assert.deepEqual(scores.map(({ run }) => run === null), [true, true, false, true]);
  });
  Deno.removeSync(join(where.dataDir, "highscores.txt"));
  assert.equal(await session(where), expected);
});

testOnSqlite(
  "a score that makes the list pushes out the lowest, and one that ties it does not",
  async (where) => {
    const ten = Array.from({ length: 10 }, (_, n) => `Old\t${100 - n * 10}\n`);
    edit(where, ten.join(""));
    await using api = await openArcade(where);
    await score(api, "Ann", 10);
    assert.equal(api.file(), ten.join(""));
    await score(api, "Bob", 95);
    assert.equal(api.file(), [ten[0], "Bob\t95\n", ...ten.slice(1, 9)].join(""));
  },
);

testApi("rows are added, changed and removed by hand while the server runs", async (api) => {
  await score(api, "Ann", 30);
  for (
    const text of [
      "Bob\t40\nAnn\t30\n",
      "Bob\t45\nAnn\t30\nAnn\t30\n",
      "Ann\t30\n",
      "Bob\t45\nAnn\t30\n",
    ]
  ) {
    edit(api.where, text);
    await eventually(async () => assert.equal(await api.highscoreText(), text));
    await api.sync();
    assert.equal(api.file(), text);
  }
});

testOnSqlite(
  "an edit survives a run that arrives just after it, or just before it is saved",
  async (where) => {
    await using api = await openArcade(where);
    edit(where, "Bob 40\n");
    await score(api, "Ann", 30);
    const inEditor = api.file();
    assert.equal(inEditor, "Bob\t40\nAnn\t30\n");
    await score(api, "Cy", 50);
    edit(where, `${inEditor}Dee\t10\n`);
    await api.sync();
    assert.equal(api.file(), "Cy\t50\nBob\t40\nAnn\t30\nDee\t10\n");
  },
);

testOnBoth("an old copy of the file brings back no deleted or hidden player", async (where) => {
  let old;
  await session(where, async (api) => {
    await score(api, "Ann", 30);
    const { player } = await score(api, "Rude", 40);
    old = api.file();
    await setPlayerHidden(api.store, player, true);
  });
  edit(where, `${old}Bob\t5\n`);
  assert.equal(await session(where), "Ann\t30\nBob\t5\n");
});

testOnSqlite("a crash between the file and its note loses and doubles nothing", async (where) => {
  const notePath = join(where.dataDir, ".highscores.json");
  edit(where, Array.from({ length: 10 }, (_, n) => `Old\t${100 - n}\n`).join(""));
  const before = await session(where);
  const note = Deno.readFileSync(notePath);
  let run;
  const after = await session(where, async (api) => run = await score(api, "Ann", 200));
  Deno.writeFileSync(notePath, note);
  assert.equal(await session(where), after);
  assert.equal(await session(where, (api) => setPlayerHidden(api.store, run.player, true)), before);
});

testOnSqlite("a file that cannot be read is kept whole under another name", async (where) => {
  await session(where, (api) => score(api, "Ann", 30));
  const prose = "On the 3rd we scored 12 or maybe 15, and 9 the day after\n1 2 3 x 4\n";
  edit(where, prose);
  assert.equal(await session(where), "Ann\t30\n");
  const kept = [...Deno.readDirSync(where.dataDir)].filter(({ name }) => name.includes("unread"));
  assert.deepEqual(kept.map(({ name }) => Deno.readTextFileSync(join(where.dataDir, name))), [
    prose,
  ]);
});

testOnSqlite(
  "a restore takes the file back too, and a new store takes in the file",
  async (where) => {
    const backup = join(where.dataDir, "backup.db");
    const restored = await session(where, async (api) => {
      await score(api, "Ann", 30);
      await backUp(api.store, backup);
      await score(api, "Bob", 40);
      await restore(api.store, backup, where.dataDir);
    });
    assert.equal(restored, "Ann\t30\n");
    Deno.removeSync(join(where.dataDir, "swerve.db"));
    assert.equal(await session(where), "Ann\t30\n");
  },
);

testOnSqlite(
  "another file copied over it joins the list, and takes nothing away",
  async (where) => {
    edit(where, "Ann 50\nBob 20\n");
    await session(where);
    edit(where, "Cy 40\nDee 10\n");
    assert.equal(await session(where), "Ann\t50\nCy\t40\nBob\t20\nDee\t10\n");
    edit(where, "");
    assert.equal(await session(where), "");
  },
);

testOnSqlite(
  "a file that shares one row by chance joins too, but new scores for the same names replace the old",
  async (where) => {
    edit(where, "784\n520\n300\n");
    await session(where);
    edit(where, "784\n610\n");
    assert.equal(await session(where), "\t784\n\t610\n\t520\n\t300\n");
    edit(where, "");
    await session(where);
    edit(where, "Ida 520\nTom 300\n");
    await session(where);
    edit(where, "Ida 521\nTom 301\n");
    assert.equal(await session(where), "Ida\t521\nTom\t301\n");
  },
);

testOnSqlite("before a row is removed, the list is kept in a file of its own", async (where) => {
  edit(where, "Ida 520\nTom 300\n");
  const before = await session(where);
  edit(where, "Ida\t520\n");
  assert.equal(await session(where), "Ida\t520\n");
  const kept = [...Deno.readDirSync(where.dataDir)].filter(({ name }) => name.includes("before"));
  assert.deepEqual(kept.map(({ name }) => Deno.readTextFileSync(join(where.dataDir, name))), [
    before,
  ]);
});

testOnSqlite("an imported file is kept as it was", async (where) => {
  const original = "Our club\r\nName,Score,Car\r\nIda,520,red\r\n";
  Deno.writeTextFileSync(join(where.dataDir, "highscores.txt"), original);
  await using api = await openArcade(where);
  assert.equal(api.file(), "Ida\t520\n");
  const copy = [...Deno.readDirSync(where.dataDir)].find(({ name }) => name.includes("original"));
  assert.equal(Deno.readTextFileSync(join(where.dataDir, copy.name)), original);
});
