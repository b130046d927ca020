import assert from "node:assert/strict";
import { once } from "node:events";
import { WebSocket } from "ws";
import { apiClient, eventually } from "../server/client.ts";
import { straightRun } from "../server/course_runs.ts";
import { visit } from "../rooms/server.ts";
import { arcadeTest, calmTest } from "./arcade.ts";
import { faultsOf } from "./faults.ts";
import { SMALL_PHONE, withPress } from "./room_visitor.ts";

const clientOf = ({ host }) => apiClient((path, init) => fetch(host.origin + path, init));

arcadeTest("a group plays its own course live, and keeps the podium", async (arcade) => {
  const maker = clientOf(arcade).player();
  const group = (await maker.call("POST", "/groups", { name: "Class" })).body.code;
  await maker.call("POST", `/groups/${group}/members`);
  const course = (await maker.call("POST", "/courses", { replay: straightRun(3, 2).replay })).body;
  await maker.call("POST", `/groups/${group}/courses`, { course: course.id });

  const { page, press, ...ada } = withPress(await arcade.visit({ viewport: SMALL_PHONE }));
  await ada.open(`/group/${group}`);
  await press("Join");
  await ada.control("Play live").tap();
  for (const round of [/^Round 3:/, /^Round 2:/]) {
    await press(round);
    await press("Remove this round");
  }
  await press(/^Round 1:/);
  await page.getByRole("button", { name: /a course by/ }).waitFor();
  assert.deepEqual(await faultsOf(page), []);
  await press(/a course by/);
  await press("Make a room");
  await page.getByLabel("Your name").fill("=1+1");
  await press("Join");
  await page.locator(".demo canvas").waitFor();
  const thumb = () => page.locator(".thumb").evaluate(({ style }) => style.translate);
  const before = await thumb();
  await eventually(async () => assert.notEqual(await thumb(), before));

  assert.deepEqual(await faultsOf(page), []);
  await press("Start");
  await ada.reach("ready");
  await page.keyboard.press("ArrowDown");
  await ada.reach("playing");
  await press("Start again");
  await ada.reach("ready");
  await page.keyboard.down("ArrowUp");
  await page.locator('[data-hud="best"]').getByText(/\d/).waitFor();
  await page.keyboard.up("ArrowUp");
  await ada.reach("ready");
  const best = await page.locator('[data-hud="best"]').textContent();
  await press("Room");
  await press("Skip the rest of this round");
  await page.getByText("You win!").waitFor();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press("Save as a spreadsheet"),
  ]);
  const [, row] = (await Deno.readTextFile(await download.path())).split("\n");
  assert.equal(row, `1,"'=1+1",1,0,${best},1`);
  await eventually(async () => {
    const { entries } = await arcade.host.api(`/boards/${course.game}/course?course=${course.id}`);
    assert.equal(entries.find(({ name }) => name === "=1+1").ticks, Math.round(best * 60));
  });
  await ada.open(`/group/${group}`);
  await page.locator(".last-podium").getByText("=1+1").waitFor();
});

calmTest("a game's script that fails in the lobby is there before its round", async (arcade) => {
  const maker = clientOf(arcade).player();
  const rounds = [{ game: "snake", mode: "single" }];
  const { code } = (await maker.call("POST", "/rooms", { rounds })).body;
  const { page, press, ...ada } = withPress(await arcade.visit({ viewport: SMALL_PHONE }));
  let [loads, failing] = [0, false];
  page.on("domcontentloaded", () => loads++);
  page.once("websocket", () => failing = true);
  // As in most browsers, scripts stay failed until the page is loaded again.
  page.on("request", (request) => failing &&= !request.isNavigationRequest());
  await page.route("**/*.js", (route) => failing ? route.abort() : route.continue());
  await ada.open(`/room/${code}`);
  await eventually(() => assert.equal(loads, 2));
  await press("Join");
  await page.getByText("1 player is here").waitFor();
  await maker.call("POST", `/rooms/${code}/start`);
  await page.locator('main[data-phase="countdown"] .play-area').waitFor();
});

/** Runs in the page: whether it fits its window, with no part of an address on two lines. */
function holds() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const parts = [...document.querySelectorAll(".typed-link span")];
  const heights = new Set(parts.map(({ offsetHeight }) => offsetHeight));
  const rows = [...document.querySelectorAll("main li")];
  return scrollWidth <= innerWidth && scrollHeight <= innerHeight && heights.size <= 1 &&
    rows.every((row) => row.getBoundingClientRect().bottom <= innerHeight);
}

calmTest(
  "a big screen holds a full room of the longest names, and waits for one",
  async (arcade) => {
    const api = clientOf(arcade);
    const maker = api.player();
    const rounds = [
      { game: "snake", mode: "course", tour: 1 },
      ...Array(2).fill({ game: "snake", mode: "single" }),
    ];
    const { code } = (await maker.call("POST", "/rooms", { rounds })).body;
    const { origin } = arcade.host;
    using stack = new DisposableStack();
    const leader = stack.use(await visit(origin, code, maker));
    const { page, ...big } = await arcade.visit({ viewport: { width: 1280, height: 720 } });
    const crowd = [];
    async function arrive() {
      const session = stack.use(await visit(origin, code, api.player()));
      await session.join(String(crowd.push(session)).padStart(20, "W"));
    }
    async function check(screen, rows) {
      await page.locator(`main.${screen}`).locator(rows).nth(crowd.length - 1).waitFor();
      await eventually(async () =>
        assert.ok(await page.evaluate(holds), `${screen} ${crowd.length}`)
      );
    }
    await big.open(`/room/${code}?view=big`);
    for (const size of [8, 18, 30, 49]) {
      await Promise.all(Array.from({ length: size - crowd.length }, arrive));
      await check("lobby", ".arrivals li");
    }
    await leader.skip();

    // This phone goes silent without a word.
    const silent = new WebSocket(`${origin}/api/v1/rooms/${code}/socket`);
    await once(silent, "open");
    silent.send(JSON.stringify({ type: "hello", version: 1, secret: api.player().secret }));
    await once(silent, "message");
    silent.send(JSON.stringify({ type: "join", id: 1, name: "Zed" }));
    await eventually(() => assert.equal(leader.state.view.members.length, 50));
    await leader.start();
    silent.terminate();
    await check("watching", "[data-standing]");
    await big.reach("playing");
    const { seed } = leader.state.view.round.setup;
    for (const { line } of crowd) line.send({ type: "inputs", seed, from: 0, track: "C" });
    await leader.skip();
    await page.getByText(/Zed. is offline, so the places may still change/).waitFor();
    await check("results", "[data-standing]");
    await leader.skip();
    await page.getByText("Not final yet").waitFor();
    await check("podium", "[data-standing]");
    await leader.remove(leader.state.view.members.at(-1).player);
    await page.getByText("It is a tie!").waitFor();
    await check("podium", "[data-standing]");
  },
  { PUBLIC_URL: "http://arcade.saint-bartholomews-school.localhost:8000" },
);
