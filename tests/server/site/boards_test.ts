import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { startHost } from "../../browser/host.ts";
import { dailyClear } from "../daily_runs.ts";
import { crowd, HARD_NAMES, plainNames, today } from "./boards_crowd.ts";

const BOARD = "dodge-em/classic";
const MAX_FIRST_RESPONSE_BYTES = 14_000;

const unescape = (text) =>
  text.replaceAll("&lt;", "<").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
const matches = (html, pattern) => [...html.matchAll(pattern)].map((match) => unescape(match[1]));
const meta = (html, name) => matches(html, new RegExp(`="${name}" content="([^"]*)"`, "g"))[0];
const names = (html) => matches(html, /class="who"><bdi[^>]*>(.*?)<\/bdi>/g);
const link = (html, words) => matches(html, new RegExp(`href="([^"]*)"[^>]*>${words}<`, "g"))[0];

const options = { sanitizeOps: false, sanitizeResources: false };

Deno.test("shared links, with no script", options, async (t) => {
  const host = await startHost({ TRUST_PROXY: "loopback" });
  const get = (path, headers) => fetch(host.origin + path, { headers });
  async function page(path, status = 200, headers = {}) {
    const response = await get(path, headers);
    const html = await response.text();
    assert.equal(response.status, status, path);
    return html;
  }
  try {
    const players = await crowd(host, BOARD, [...HARD_NAMES, ...plainNames(37)]);
    const [maker] = players;
    const code = await maker.makeGroup("<i>Us</i>", players.slice(0, 6));
    const { run } = players[4];
    await maker.play(BOARD, { daily: today() });
    await maker.ask("POST", "/runs", dailyClear("snake", today()));
    const shared = [`/board/${BOARD}`, `/run/${run.id}`, `/group/${code}`, "/daily"];

    await t.step("a board's links page through every player, in the API's order", async () => {
      const listed = [];
      for (let path = `/board/${BOARD}`; path;) {
        const html = await page(path);
        listed.push(...names(html));
        path = link(html, "Next page");
      }
      const { entries } = await host.api(`/boards/${BOARD}?limit=100`);
      assert.equal(entries.length, 42);
      assert.deepEqual(listed, entries.map(({ name }) => name));
    });

    await t.step("every link on the pages leads somewhere", async () => {
      const pages = await Promise.all(shared.map((path) => page(path)));
      const links = new Set(pages.flatMap((html) => matches(html, /<a [^>]*href="([^"]*)"/g)));
      assert.ok(links.has(`/play/${BOARD}?race=${run.id}`));
      for (const path of links) await page(path);
    });

    await t.step("a full board fits in the first response", async () => {
      const next = link(await page(`/board/${BOARD}`), "Next page");
      for (const path of [`/board/${BOARD}`, `/board/${BOARD}?view=big`, next, `/group/${code}`]) {
        const { length } = gzipSync(await page(path));
        assert.ok(length <= MAX_FIRST_RESPONSE_BYTES, `${path} is ${length} bytes.`);
      }
    });

    await t.step("names stay text, in rows, titles and descriptions", async () => {
      for (const path of shared) assert.doesNotMatch(await page(path), /<b>Bo|<i>Us/);
      const group = await page(`/group/${code}`);
      for (const name of HARD_NAMES) assert.ok(names(group).includes(name), name);
      assert.equal(meta(group, "og:title"), "<i>Us</i>");
      const arabic = meta(await page(`/run/${players[1].run.id}`), "og:title");
      assert.ok(arabic.startsWith(`\u2068${HARD_NAMES[1]}\u2069: `));
      assert.equal(
        meta(await page(`/run/${run.id}`), "og:title"),
        `${HARD_NAMES[4]}: ${run.score} points in Dodge 'Em`,
      );
    });

    await t.step(
      "a group's pages list only its members, and keep search engines away",
      async () => {
        const board = await page(`/board/${BOARD}?group=${code}`);
        assert.deepEqual(names(board).sort(), [...HARD_NAMES, "Rival 1"].sort());
        assert.equal(meta(board, "robots"), "noindex");
        assert.equal(meta(await page(`/group/${code}`), "robots"), "noindex");
        assert.equal(meta(await page(`/board/${BOARD}`), "robots"), undefined);
      },
    );

    await t.step(
      "a day's board holds that day's runs, and an empty board invites one",
      async () => {
        assert.deepEqual(names(await page(`/board/${BOARD}?daily=${today()}`)), [maker.name]);
        assert.deepEqual(names(await page("/daily")), [maker.name]);
        const empty = await page("/board/snake/just-eat");
        assert.equal(link(empty, "Set the first score"), "/play/snake/just-eat");
      },
    );

    await t.step("each page has its own title, description and 1200 by 630 picture", async () => {
      const seen = new Set();
      for (const path of shared) {
        const html = await page(path);
        assert.equal(meta(html, "og:url"), host.origin + path);
        const response = await fetch(meta(html, "og:image"));
        const png = await response.bytes();
        const header = new DataView(png.buffer);
        assert.equal(response.headers.get("Content-Type"), "image/png");
        assert.deepEqual([header.getUint32(16), header.getUint32(20)], [1200, 630]);
        assert.equal(/private/.test(response.headers.get("Cache-Control")), path.includes(code));
        const headers = { "If-None-Match": response.headers.get("ETag") };
        assert.equal((await fetch(meta(html, "og:image"), { headers })).status, 304);
        seen.add(meta(html, "og:title")).add(meta(html, "og:description")).add(png.join());
      }
      assert.equal(seen.size, 3 * shared.length);
    });

    await t.step(
      "a picture's address changes with the standings, and follows a proxy",
      async () => {
        const picture = async (headers) =>
          meta(await page(`/board/${BOARD}`, 200, headers), "og:image");
        const before = await picture();
        await players[20].play(BOARD, { effort: Infinity });
        assert.notEqual(await picture(), before);
        assert.match(
          await picture({ "X-Forwarded-Proto": "https", "X-Forwarded-Host": "games.example" }),
          /^https:\/\/games\.example\/preview\/board\/dodge-em\/classic\.png\?/,
        );
      },
    );

    await t.step("what is unknown or deleted gets a 404 page that says which it was", async () => {
      await players[4].ask("DELETE", "/me");
      await maker.ask("PATCH", `/groups/${code}`, { newLink: true });
      for (
        const [path, title] of [
          [`/run/${run.id}`, "No such run"],
          [`/preview/run/${run.id}.png`, "No such run"],
          ["/run/%00%E0%A4", "No such run"],
          ["/run/..%2Fme", "No such run"],
          [`/group/${code}`, "No such group"],
          [`/preview/group/${code}.png`, "No such group"],
          [`/board/${BOARD}?group=${code}`, "No such group"],
          ["/board/snake/two-players", "No such high scores"],
          [`/board/${BOARD}?cursor=nonsense`, "No such high scores"],
          [`/board/${BOARD}?revision=99`, "No such high scores"],
          ["/preview/me.png", "Nothing here"],
        ]
      ) assert.equal(meta(await page(path, 404), "og:title"), title, path);
    });

    await t.step("rows from highscores.txt are shown as imported", async () => {
      await host.stop();
      await Deno.writeTextFile(`${host.dataDir}/highscores.txt`, "Gran\t9000\n", { append: true });
      await host.start({ PUBLIC_URL: "https://arcade.example" });
      assert.match(await page(`/board/${BOARD}`), /<bdi>Gran<\/bdi> <mark>Imported<\/mark>/);
      assert.doesNotMatch(await page(`/board/${BOARD}?period=day`), /Gran/);
    });

    await t.step("PUBLIC_URL is the start of every absolute address", async () => {
      assert.match(meta(await page("/daily"), "og:image"), /^https:\/\/arcade\.example\/preview/);
      assert.deepEqual(JSON.parse(await page("/share-origin.json")), {
        origin: "https://arcade.example",
        configured: true,
      });
    });
  } finally {
    await host.close();
  }
});
