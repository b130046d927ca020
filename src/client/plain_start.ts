/** Plain files have no server to choose a language, so this does, and starts the client in it. */

import "./ui/mount.ts";
import * as addresses from "../pages/addresses.ts";
import { chooseLanguage, fileIn, LANGUAGE_PARAMETER } from "../words/languages.ts";

/** Filled in by the export: each language's first script and direction. */
declare const EDITIONS: Record<string, { script: string; dir: string }>;

/** The same records as the server and the service worker read. Either may be forbidden in a frame. */
async function keptLanguages(): Promise<(string | undefined)[]> {
  const name = `${addresses.ownName(LANGUAGE_PARAMETER)}=`;
  const cookie = document.cookie.split("; ").find((pair) => pair.startsWith(name));
  const cached = await globalThis.caches?.match(addresses.file(""), {
    cacheName: LANGUAGE_PARAMETER,
  });
  return [await cached?.text(), cookie?.slice(name.length)];
}

function startIn(language: string): HTMLScriptElement {
  const { script, dir } = EDITIONS[language];
  Object.assign(document.documentElement, { lang: language, dir });
  document.querySelector<HTMLLinkElement>("link[rel=manifest]")!.href = addresses.file(
    fileIn(language, "manifest.webmanifest"),
  );
  const element = Object.assign(document.createElement("script"), { type: "module", src: script });
  return document.head.appendChild(element);
}

const offered = Object.keys(EDITIONS);
const wishes = [
  new URLSearchParams(location.search).get(LANGUAGE_PARAMETER),
  ...await keptLanguages().catch(() => []),
  ...navigator.languages,
];
// With no network, only the languages that the service worker's address lists can load.
startIn(chooseLanguage(wishes, offered) ?? "en").onerror = () => {
  const kept = navigator.serviceWorker?.controller?.scriptURL.split("?")[1]?.split(",") ?? [];
  startIn(chooseLanguage(kept, offered) ?? "en");
};
