/** The web app manifest, with a shortcut and a screenshot for each game. */

import type { About } from "../engine/about.ts";
import { palette } from "../engine/palette.ts";
import { direction, formatList } from "../words/intl.ts";
import { reader } from "../words/reader.ts";
import * as addresses from "./addresses.ts";
import { say } from "./document_words.ts";

function picture(name: string, sizes: string): { src: string; sizes: string; type: string } {
  return { src: addresses.file(name), sizes, type: "image/png" };
}

export function webManifest(games: readonly About[]): string {
  return JSON.stringify({
    // A relative id would start at the origin. With none, it is the start address.
    id: addresses.hasServer() ? addresses.home() : undefined,
    name: reader().arcadeName,
    short_name: reader().arcadeName,
    description: say.description({ games: formatList(games.map(({ title }) => title), "unit") }),
    lang: reader().language,
    dir: direction(),
    categories: ["games"],
    start_url: addresses.home(),
    scope: addresses.file(""),
    display: "standalone",
    background_color: palette.night,
    theme_color: palette.night,
    icons: [
      picture("icons/icon-192.png", "192x192"),
      picture("icons/icon-512.png", "512x512"),
      { ...picture("icons/maskable-512.png", "512x512"), purpose: "maskable" },
    ],
    shortcuts: games.map(({ id, title, modes }) => ({
      name: title,
      url: addresses.play(`${id}/${modes[0].id}`),
      icons: [picture(`icons/${id}-192.png`, "192x192")],
    })),
    screenshots: [
      ...games.map(({ id, title }) => ({
        ...picture(`screenshots/${id}.png`, "780x1688"),
        form_factor: "narrow",
        label: say.gameOnPhone({ game: title }),
      })),
      {
        ...picture("screenshots/home-wide.png", "1440x900"),
        form_factor: "wide",
        label: say.homeScreen(),
      },
    ],
  });
}
