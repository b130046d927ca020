/** Each page's screen, fetched when it is first wanted. */

import type { FunctionComponent } from "preact";
import type { PageName } from "../pages/routes.ts";
import type { ScreenProps } from "./ui/navigation.ts";
import { NotFoundScreen } from "./ui/not_found_screen.tsx";

export type ScreenComponent = FunctionComponent<ScreenProps>;

const MissingScreen: ScreenComponent = () => <NotFoundScreen />;

export async function loadScreen(page: PageName): Promise<ScreenComponent> {
  if (page === "home") return (await import("./home/home_screen.tsx")).default;
  if (page === "missing") return MissingScreen;
  if (page === "room") return (await import("./rooms/room_screen.tsx")).default;
  if (page === "play") return (await import("./play/play_screen.tsx")).default;
  if (page === "make") return (await import("./editor/screen.tsx")).default;
  if (page === "invite") return (await import("./invite/screen.tsx")).default;
  if (page === "tour" || page === "course" || page === "challenge") {
    return (await import("./tour/screen.tsx"))[page];
  }
  return (await import("./pages.ts"))[page];
}
