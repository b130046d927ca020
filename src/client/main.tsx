/** The client at a glance: shows the address's screen, sends what waits, and stays up to date. */

import { type FunctionComponent, render } from "preact";
import { matchRoute, type PageName } from "../pages/routes.ts";
import { flushOutbox } from "./data/outbox.ts";
import { watchInstallPrompt } from "./install_prompt.ts";
import { type ScreenProps, watchNavigation } from "./navigation.ts";
import HomeScreen from "./screens/home.tsx";
import MissingScreen from "./screens/missing.tsx";
import { Trouble } from "./trouble.tsx";
import { applyUpdate, keepOffline } from "./updates.ts";

async function loadScreen(page: PageName): Promise<FunctionComponent<ScreenProps>> {
  if (page === "home") return HomeScreen;
  if (page === "missing") return MissingScreen;
  if (page === "play") return (await import("./screens/play.tsx")).default;
  return (await import("./screens/lobby.ts"))[page];
}

const root = document.getElementById("app")!;
let shownPath: string | undefined;

async function show(data?: unknown): Promise<void> {
  const url = new URL(location.href);
  const { page, parts } = matchRoute(url.pathname);
  const Screen = await loadScreen(page).catch(() => Trouble);
  if (url.href !== location.href) return;
  // Preact clears what the server rendered only inside an element that both have.
  render(
    <div>
      <Screen key={url.pathname} parts={parts} url={url} data={data} />
    </div>,
    root,
  );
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
addEventListener("load", () => document.body.classList.add("loaded"));
addEventListener("online", flushOutbox);
addEventListener("gamepadconnected", loadGamepadMenus);
document.addEventListener("visibilitychange", () => document.hidden || flushOutbox());
show(root.dataset.page && JSON.parse(root.dataset.page)).then(() => {
  flushOutbox();
  keepOffline();
});
