/** The arcade's name, which its host may choose, for pages on the server and in the browser. */

export const PRODUCT_NAME = "Swerve";

let name = globalThis.document?.querySelector<HTMLMetaElement>('[property="og:site_name"]')
  ?.content ?? PRODUCT_NAME;

/** In a browser, the name that the document came with. On the server, the one last set. */
export function arcadeName(): string {
  return name;
}

/** Names the arcade for the page that the server is about to render. */
export function setArcadeName(chosen: string): void {
  name = chosen;
}

/** A page's title as a browser's tab shows it. */
export function tabTitle(title?: string): string {
  return title ? `${title} · ${name}` : name;
}
