/** The arcade's name, which its host may choose, for pages on the server and in the browser. */

import { reader } from "../words/reader.ts";

/** In a browser, the name that the document came with. On the server, the request's. */
export function arcadeName(): string {
  return reader().arcadeName;
}

/** A page's title as a browser's tab shows it. */
export function tabTitle(title?: string): string {
  return title ? `${title} · ${arcadeName()}` : arcadeName();
}
