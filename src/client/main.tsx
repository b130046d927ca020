/** The client at a glance: shows the address's screen, sends what waits, and stays up to date. */

import { type FunctionComponent, render } from "preact";
import { matchRoute, type PageName } from "../pages/routes.ts";
import { flushOutbox } from "./data/outbox.ts";
import { watchInstallPrompt } from "./install_prompt.ts";
import { type ScreenProps, watchNavigation } from "./navigation.ts";
import { Trouble } from "./trouble.tsx";
import { applyUpdate, keepOffline } from "./updates.ts";

const SCREENS: Record<PageName, () => Promise<{ default: FunctionComponent<ScreenProps> }>> = {
  home: () => import("./screens/home.tsx"),
  play: () => import("./screens/play.tsx"),
  board: () => import("./screens/board.tsx"),
  run: () => import("./screens/run.tsx"),
  watch: () => import("./screens/watch.tsx"),
  daily: () => import("./screens/daily.tsx"),
  group: () => import("./screens/group.tsx"),
  me: () => import("./screens/me.tsx"),
  settings: () => import("./screens/settings.tsx"),
  missing: () => import("./screens/missing.tsx"),
};

const root = document.getElementById("app")!;
let shownPath: string | undefined;

async function show(data?: unknown): Promise<void> {
  const url = new URL(location.href);
  const { page, parts } = matchRoute(url.pathname);
  const screen = await SCREENS[page]().catch(() => undefined);
  if (url.href !== location.href) return;
  const Screen = screen?.default ?? Trouble;
  render(<Screen key={url.pathname} parts={parts} url={url} data={data} />, root);
  if (shownPath !== undefined && shownPath !== url.pathname) {
    scrollTo(0, 0);
    // A screen reader hears the new page's heading, and Tab goes on from there.
    const heading = root.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }
  shownPath = url.pathname;
  applyUpdate();
}

function loadGamepadMenus(): void {
  import("./gamepad_menus.ts");
}

watchInstallPrompt();
watchNavigation(() => show());
addEventListener("online", flushOutbox);
addEventListener("gamepadconnected", loadGamepadMenus);
document.addEventListener("visibilitychange", () => document.hidden || flushOutbox());
show(root.dataset.page && JSON.parse(root.dataset.page)).then(() => {
  flushOutbox();
  keepOffline();
});
