/** Takes the README's and the manifest's screenshots from the product. Part of `deno task pictures`. */

import { games } from "../../src/games/rules.ts";
import { DESKTOP, openArcade } from "./arcade.ts";
import { openMidway } from "./midway.ts";

/** How far through autoplay's run each picture is taken. */
const SHARE_OF_RUN = 0.66;

/** The countdown before a saved run goes on. */
const COUNTDOWN_TICKS = 90;

const FOLDER = "static/screenshots";

const arcade = await openArcade();
try {
  const phone = await arcade.visit({ clock: "fake", density: 2 });
  await phone.open("/");
  await phone.page.locator(".players").waitFor();
  const phones = [await phone.page.screenshot()];

  for (const game of games) {
    await openMidway(phone, game, game.about.modes[0].id, SHARE_OF_RUN);
    await phone.ticks(COUNTDOWN_TICKS + 6);
    phones.push(await phone.page.screenshot({ path: `${FOLDER}/${game.about.id}.png` }));
  }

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
