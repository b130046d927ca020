/** A page carries the styles of its first paint. Every other style comes with its script, by this. */

/** The content security policy allows no new style element, but rules can join the page's own. */
const sheet = document.querySelector("style")!.sheet!;
const carried = sheet.cssRules.length;

/** With `early`, the styles of other scripts override these, whichever script loads first. */
export function addStyles(css: string, { early = false } = {}): void {
  sheet.insertRule(`@media all { ${css} }`, early ? carried : sheet.cssRules.length);
}
