/** Installs the service worker, and switches to a new version only where no game can be hurt. */

import * as addresses from "../../pages/addresses.ts";
import { reader } from "../../words/reader.ts";
import { saveAll } from "../data/storage.ts";

/** The first screen gets the network to itself for this long. */
const REGISTER_DELAY_MS = 1000;

let registration: ServiceWorkerRegistration | undefined;

/** A newer version controls the page, which still runs the old code. */
let outdated = false;

/**
 * Switches now if there is a new version, the player is at the home screen or a game's menu, and a
 * reload would lose nothing.
 */
export function applyUpdate(): void {
  const { waiting, active } = registration ?? {};
  // A worker that brings this page's language needs no reload, so any page but a game will do.
  if (waiting?.scriptURL !== active?.scriptURL && document.querySelector(".frame")) {
    waiting?.postMessage("activate");
  }
  if (!document.querySelector("main.home, main[data-phase=menu]") || !saveAll()) return;
  if (outdated) location.reload();
  else waiting?.postMessage("activate");
}

const workerFile = (): string => addresses.file("service_worker.js");

/** At first, a page under a path may be controlled by the worker of an arcade at the root. */
function ownWorker({ controller }: ServiceWorkerContainer): URL | undefined {
  const url = controller && new URL(controller.scriptURL);
  return url?.pathname === workerFile() ? url : undefined;
}

/** The worker keeps the languages that its address lists: this one, and the one before it. */
function workerAddress(workers: ServiceWorkerContainer): string {
  const { language } = reader();
  const worker = ownWorker(workers);
  const kept = worker ? (worker.search.slice(1) || "en").split(",") : [];
  const list = String(kept.includes(language) ? kept : [language, ...kept].slice(0, 2));
  return workerFile() + (list === "en" ? "" : `?${list}`);
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  let controlled = ownWorker(workers) !== undefined;
  workers.addEventListener("controllerchange", () => {
    if (!ownWorker(workers)) return;
    outdated = controlled;
    controlled = true;
    applyUpdate();
  });
  registration = await workers.register(workerAddress(workers));
  const watch = (): void => registration?.installing?.addEventListener("statechange", applyUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  applyUpdate();
  document.addEventListener("visibilitychange", () => {
    // With no network there is no update to find.
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

/** Over plain HTTP, and where storage is forbidden, there is no worker: the arcade runs online. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  setTimeout(() => register(navigator.serviceWorker).catch(() => {}), REGISTER_DELAY_MS);
}
