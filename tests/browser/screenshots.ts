/** Takes the README's and the manifest's screenshots from the product. Part of `deno task pictures`. */

import { games } from "../../src/games/rules.ts";
import { succeeds } from "../cli/swerve.ts";
import { DESKTOP, openArcade } from "./arcade.ts";
import { openMidway } from "./midway.ts";

/** How far through autoplay's run each picture is taken. */
const SHARE_OF_RUN = 0.66;

/** The countdown before a saved run goes on. */
const COUNTDOWN_TICKS = 90;

/** By then the podium's steps have risen, and the confetti is falling. */
const CONFETTI_MS = 2500;

const FOLDER = "static/screenshots";

/** A room's podium, after simulated players have played one short round. */
async function podium(arcade) {
  const tab = await arcade.visit({ density: 2 });
  await tab.open("/room?new=dodge-em/classic", "lobby");
  const crowd = succeeds(["join", tab.page.url(), "--players", "6"]);
  await tab.page.getByText("6 players are here").waitFor();
  await tab.control("Start").tap();
  await crowd;
  await tab.reach("podium");
  await tab.page.waitForTimeout(CONFETTI_MS);
  return await tab.page.screenshot();
}

const arcade = await openArcade();
try {
  const phone = await arcade.visit({ clock: "fake", density: 2 });
  const phones = [];
  for (const game of games) {
    await openMidway(phone, game, game.about.modes[0].id, SHARE_OF_RUN);
    await phone.ticks(COUNTDOWN_TICKS + 6);
    phones.push(await phone.page.screenshot({ path: `${FOLDER}/${game.about.id}.png` }));
  }
  phones.push(await podium(arcade));

  const desktop = await arcade.visit({ viewport: DESKTOP });
  await desktop.open("/");
  await desktop.page.locator(".players").waitFor();
  await desktop.page.screenshot({ path: `${FOLDER}/home-wide.png` });

  const sheet = await arcade.visit({ viewport: { width: 1640, height: 876 } });
  const images = phones.map((png) =>
    `<img width=390 style="border-radius:24px" src="data:image/png;base64,${png.toBase64()}">`
  );
  await sheet.page.setContent(`<body style="display:flex;gap:16px;margin:16px">${images.join("")}`);
  await sheet.page.screenshot({ path: "docs/screenshot.png", omitBackground: true });
} finally {
  await arcade.close();
}
