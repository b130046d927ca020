/** Takes the README's and the manifest's screenshots from the product. Part of `deno task pictures`. */

import { encodeCourse } from "../../src/engine/course/code.ts";
import { games } from "../../src/games/rules.ts";
import { snake } from "../../src/games/snake/game.ts";
import { DESKTOP, openArcade } from "./arcade.ts";
import { openMidway } from "./midway.ts";

/** How far through autoplay's run each picture is taken. */
const SHARE_OF_RUN = 0.66;

/** The countdown before a saved run goes on. */
const COUNTDOWN_TICKS = 90;

const FOLDER = "static/screenshots";

/** A copy of one of Snake's courses, with a finger painting on it. */
async function editor(arcade) {
  const tab = await arcade.visit({ density: 2 });
  await tab.open(`/make/snake#${encodeCourse(snake.courses.tour[19].course)}`);
  const { x, y, width } = await tab.page.locator(".drawing").boundingBox();
  await tab.fingers.down({ x: x + 0.35 * width, y: y + 0.8 * width });
  await tab.fingers.move({ dx: 0.15 * width });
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
  phones.push(await editor(arcade));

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
