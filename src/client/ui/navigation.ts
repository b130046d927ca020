/** Moves between pages without loading a new document, so the stage and the sound stay warm. */

import { useLayoutEffect } from "preact/hooks";
import { matchRoute, type Route } from "../../pages/routes.ts";

/** What every screen is given. A change of path makes a new screen; a change of query does not. */
export interface ScreenProps {
  readonly parts: Route["parts"];
  readonly url: URL;
  /** The page's `data`, if the server rendered this very address. */
  readonly data?: unknown;
}

let onMove: () => void;

export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  onMove();
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  if (!link || link.target || link.download || link.origin !== location.origin) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.altKey || matchRoute(link.pathname).page === "missing") return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}

/** Calls `show` after each move: by a link, by `navigate`, or back and forward. */
export function watchNavigation(show: () => void): void {
  onMove = show;
  addEventListener("popstate", show);
  addEventListener("click", followLink);
}

export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Swerve` : "Swerve";
  }, [title]);
}
