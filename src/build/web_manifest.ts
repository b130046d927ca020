/** The web app manifest, with a shortcut and a screenshot for each game. */

import type { About } from "../engine/about.ts";
import { palette } from "../engine/palette.ts";
import { say } from "../pages/document_words.ts";
import { direction, formatList } from "../words/intl.ts";
import { reader } from "../words/reader.ts";

function picture(src: string, sizes: string): { src: string; sizes: string; type: string } {
  return { src, sizes, type: "image/png" };
}

export function webManifest(games: readonly About[]): string {
  return JSON.stringify({
    id: "/",
    name: "Swerve",
    short_name: "Swerve",
    description: say.description({ games: formatList(games.map(({ title }) => title), "unit") }),
    lang: reader().language,
    dir: direction(),
    categories: ["games"],
    start_url: "/",
    scope: "/",
    display: "standalone",
    background_color: palette.night,
    theme_color: palette.night,
    icons: [
      picture("/icons/icon-192.png", "192x192"),
      picture("/icons/icon-512.png", "512x512"),
      { ...picture("/icons/maskable-512.png", "512x512"), purpose: "maskable" },
    ],
    shortcuts: games.map(({ id, title, modes }) => ({
      name: title,
      url: `/play/${id}/${modes[0].id}`,
      icons: [picture(`/icons/${id}-192.png`, "192x192")],
    })),
    screenshots: [
      ...games.map(({ id, title }) => ({
        ...picture(`/screenshots/${id}.png`, "780x1688"),
        form_factor: "narrow",
        label: say.gameOnPhone({ game: title }),
      })),
      {
        ...picture("/screenshots/home-wide.png", "1440x900"),
        form_factor: "wide",
        label: say.homeScreen(),
      },
    ],
  });
}
