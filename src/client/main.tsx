/** The client at a glance: shows the address's screen, sends what waits, and stays up to date. */

import "./ui/mount.ts";
import { type JSX, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { findMode } from "../engine/modes.ts";
import { catalog } from "../games/catalog.ts";
import { LOGIN_PARAMETER, routeOf } from "../pages/routes.ts";
// For its listeners: a tap on the home screen already unlocks sound.
import "../stage/mixer.ts";
import { onLoginNeeded } from "./data/login.ts";
import { ensurePlayer } from "./data/players.ts";
import { onStoreChange, openStore } from "./data/storage.ts";
import { loadCartridge } from "./game/cartridges.ts";
import { loadScreen, type ScreenComponent } from "./screens.tsx";
import { watchInstallPrompt } from "./ui/install_prompt.ts";
import { LoadFailed } from "./ui/load_failed.tsx";
import { type ScreenProps, watchNavigation } from "./ui/navigation.ts";
import { surviveTranslators } from "./ui/page_translators.ts";
import { guardPresses } from "./ui/press_guard.ts";
import { recoverable } from "./ui/recover.ts";
import { applyUpdate, keepOffline } from "./ui/updates.ts";
import { useRenderAgain } from "./ui/use_render_again.ts";

/** The home screen's own font and picture come first. */
const WARM_UP_DELAY_MS = 300;

/** Any other screen has the network to itself this long. */
const HOME_DELAY_MS = 1500;

/** Gets the games and the stage ready while the player chooses. */
async function warmUp(): Promise<void> {
  const games = catalog.map(loadCartridge);
  const [play] = await Promise.all([import("./play/play_screen.tsx"), ...games]);
  play.warmUp();
}

/** A game's link draws nothing until it can draw the game. If this fails, its screen says so. */
async function loadLinkedGame(game?: string): Promise<void> {
  const found = findMode(catalog, { game });
  if (found) await loadCartridge(found.entry).catch(() => {});
}

/** Renders the screen again whenever the store changes, so that no component has to subscribe. */
function App(
  { Screen, path, ...props }: ScreenProps & { Screen: ScreenComponent; path: string },
): JSX.Element {
  const renderAgain = useRenderAgain();
  useLayoutEffect(() => onStoreChange(renderAgain), []);
  // Preact clears what the server rendered only inside an element that both have.
  return (
    <div>
      <Screen key={path} {...props} />
    </div>
  );
}

const root = document.getElementById("app")!;
let shownPath: string | undefined;

/** `scrollY` is where the page was left, if the player has come back to it. */
async function show(scrollY?: number, data?: unknown): Promise<void> {
  const url = new URL(location.href);
  const { page, parts } = routeOf(url);
  const path = [page, ...parts].join("/");
  const [Screen] = await Promise.all([
    loadScreen(page).catch(() => LoadFailed),
    page === "play" && shownPath === undefined && loadLinkedGame(parts[0]),
  ]);
  if (url.href !== location.href) return;
  render(<App Screen={Screen} path={path} parts={parts} url={url} data={data} />, root);
  if (shownPath !== undefined && shownPath !== path) {
    scrollTo(0, scrollY ?? 0);
    // A screen reader hears the new page's heading, and Tab goes on from there.
    const heading = root.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }
  shownPath = path;
  // Whatever fails here is tried again, and explained, when a game is chosen.
  if (page === "home") setTimeout(() => warmUp().catch(() => {}), WARM_UP_DELAY_MS);
  // Exit must work even if the network goes during the game.
  else setTimeout(() => loadScreen("home").catch(() => {}), HOME_DELAY_MS);
  applyUpdate();
}

/** The server mends bent links, but never sees a fragment, such as that of `/watch#REPLAY).` */
function trimFragment(): void {
  const hash = location.hash.replace(/(%[\dA-F]{2}|[^\w#%-])+$/, "");
  if (hash !== location.hash) history.replaceState(history.state, "", hash);
}

/** Leads to a proxy's login when that runs out, and tidies the address that it leads back to. */
function watchLogin(): void {
  const url = new URL(location.href);
  if (url.searchParams.has(LOGIN_PARAMETER)) {
    url.searchParams.delete(LOGIN_PARAMETER);
    history.replaceState(history.state, "", url);
  }
  // With no copy on the device this script cannot load, but then a reload leads to the login.
  onLoginNeeded((needed) =>
    import("./ui/login_notice.tsx").then((notice) => notice.showLoginNotice(needed), () => {})
  );
}

function connect(): void {
  recoverable(import("./data/connection.ts")).then(({ keepInStep }) => keepInStep(), () => {});
}

function addPageStyles(): void {
  if ("gameLink" in document.documentElement.dataset) {
    recoverable(import("./page_styles.ts")).catch(() => {});
  }
}

function loadGamepadMenus(): void {
  import("./ui/gamepad_menus.ts");
}

trimFragment();
watchLogin();
openStore();
ensurePlayer();
onStoreChange(ensurePlayer);
watchInstallPrompt();
guardPresses();
surviveTranslators(root);
watchNavigation(show);
addEventListener("load", () => document.body.classList.add("loaded"));
addEventListener("gamepadconnected", loadGamepadMenus);
const languageKept = /[?&]lang=/.test(location.search) &&
  import("./ui/keep_language.ts").then(({ keepLanguage }) => keepLanguage()).catch(() => {});
const showFirst = (): Promise<void> =>
  show(undefined, root.dataset.page && JSON.parse(root.dataset.page));
(languageKept ? languageKept.then(showFirst) : showFirst()).then(() => {
  // A page's first request is slow to make, so the first screen is drawn before it.
  setTimeout(connect);
  setTimeout(addPageStyles);
  keepOffline();
});
