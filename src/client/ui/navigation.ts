/** Moves between pages without loading a new document, so the stage and the sound stay warm. */

import { useLayoutEffect } from "preact/hooks";
import { tabTitle } from "../../pages/arcade_name.ts";
import { type Route, routeOf } from "../../pages/routes.ts";

/** What every screen is given. A change of path makes a new screen; a change of query does not. */
export interface ScreenProps {
  readonly parts: Route["parts"];
  readonly url: URL;
  /** The page's `data`, if the server rendered this very address. */
  readonly data?: unknown;
}

/** What an entry in the history remembers. */
interface Entry {
  /** How many layers lay over the page. Their entries have the page's own address. */
  readonly layers?: number;
  readonly scrollY?: number;
}

const entry = (): Entry => history.state ?? {};

let onMove: (scrollY?: number) => void;

/** How to close each open layer, the topmost last. */
const layers: (() => void)[] = [];

/** Of the entry that is on show, for when `popstate` has already left it. */
let shown = { address: "", layers: 0 };

let replacement: string | undefined;

function noteEntry(): void {
  shown = { address: location.href, layers: entry().layers ?? 0 };
}

/** Closes every dialog and sheet that lies over the page. */
export function closeLayers(): void {
  for (const close of layers.splice(0)) close();
}

export function navigate(address: string, { replace = false } = {}): void {
  const { layers: above } = entry();
  // The page's own entry lies under its layers', and is replaced once the history is back there.
  if (replace && above) {
    if (!replacement) history.go(-above);
    replacement = address;
    return;
  }
  replacement = undefined;
  // A layer's entry is of no use once its page has been left.
  if (replace || above) history.replaceState(null, "", address);
  else {
    history.replaceState({ scrollY }, "");
    history.pushState(null, "", address);
  }
  noteEntry();
  closeLayers();
  onMove();
}

/** Changes the address of the page that is on show, and draws nothing anew. */
export function replaceAddress(address: string): void {
  history.replaceState(history.state, "", address);
  noteEntry();
}

/**
 * For a dialog or a sheet that has just opened: the phone's Back calls `close` instead of leaving
 * the page. Gives a function to call when it closes in any other way.
 */
export function openLayer(close: () => void): () => void {
  layers.push(close);
  // The entry of a layer that was closed by a button is used again.
  if ((entry().layers ?? 0) < layers.length) {
    history.replaceState({ ...entry(), scrollY }, "");
    history.pushState({ layers: layers.length }, "");
  }
  noteEntry();
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
  };
}

/** `openLayer` for as long as `open` holds. */
export function useLayer(open: boolean, close: () => void): void {
  useLayoutEffect(() => open ? openLayer(() => close()) : undefined, [open]);
}

function followHistory(): void {
  if (replacement) return navigate(replacement, { replace: true });
  const left = shown;
  noteEntry();
  if (left.address !== shown.address || left.layers === shown.layers) {
    closeLayers();
    return onMove(entry().scrollY ?? 0);
  }
  const closing = layers.splice(shown.layers);
  for (const close of closing) close();
  // That entry's layer was closed already, so this Back is meant for what lies under it.
  if (closing.length === 0 && shown.layers < left.layers) history.back();
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  if (!link || link.target || link.download || link.origin !== location.origin) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.altKey || routeOf(link).page === "missing") return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}

/** Calls `show` after each move: by a link, by `navigate`, or back and forward. */
export function watchNavigation(show: (scrollY?: number) => void): void {
  onMove = show;
  noteEntry();
  addEventListener("popstate", followHistory);
  addEventListener("click", followLink);
}

export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = tabTitle(title);
  }, [title]);
}
