/** Lets a part that loads late bring its own styles, so that nobody else waits for them. */

/** The content security policy allows no new style element, but rules can join a sheet that is there. */
export function addStyles(css: string): void {
  const sheet = document.styleSheets[document.styleSheets.length - 1];
  sheet.insertRule(`@media all { ${css} }`, sheet.cssRules.length);
}

/** Fetches the styles and the typeface that a game's link did without. */
export function addLateStyles(): void {
  const { dataset } = document.documentElement;
  if (!dataset.lateStyles) return;
  const link = { rel: "stylesheet", href: dataset.lateStyles };
  document.head.append(Object.assign(document.createElement("link"), link));
  delete dataset.lateStyles;
}
