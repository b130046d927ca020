/** The HTML around a page, with its title, its link preview, and its styles inline. */

import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { palette } from "../engine/palette.ts";
import { direction } from "../words/intl.ts";
import { fileIn } from "../words/languages.ts";
import { reader } from "../words/reader.ts";
import type { Translations } from "../words/reading.ts";
import * as addresses from "./addresses.ts";
import { arcadeName, tabTitle } from "./arcade_name.ts";
import { say as around } from "./document_words.ts";
import { say } from "./words.ts";

/** What the build tells the server about the client. */
export interface Bundle {
  /** Those of the first paint, which the page carries. */
  readonly styles: string;
  /** What a game's link carries in their place. */
  readonly gameStyles: string;
  /** The address of the script that every page needs. */
  readonly script: string;
  /** That script's code, for a page that carries it. */
  readonly core: string;
  /** Those of each lazily loaded part: `play`, `pages`, and each game by its id. */
  readonly parts: Readonly<Record<string, readonly string[]>>;
  /** What the host's page has in place of `script`. */
  readonly hostScript: string;
  /** The commit that was built, or else the day. */
  readonly version: string;
  /** Every language of the build, each of which has a description like this one. */
  readonly languages: readonly string[];
  /** The messages in this one's language, for the server. */
  readonly words: Translations;
}

/** The build's addresses start at a host's root. Gives them as they are where the arcade lives. */
export function mounted({ words, ...built }: Bundle): Bundle {
  const root = addresses.file("");
  const text = JSON.stringify(built).replace(/(?<=["(])\/(?=assets\/|host\/page\.)/g, () => root);
  return { ...JSON.parse(text), words };
}

export interface Page {
  readonly title?: string;
  readonly description?: string;
  /** Absolute addresses of the page and its 1200 by 630 picture. */
  readonly preview?: { readonly url: string; readonly image: string };
  /** Keeps search engines away, for a page whose address is a key. */
  readonly secret?: boolean;
  /** Keys of `Bundle.parts`, fetched alongside the entry instead of after it. */
  readonly needs?: readonly string[];
  /** Reaches the page's screen as its `data`, so that it need not ask again. */
  readonly data?: unknown;
  readonly body?: ComponentChildren;
}

/**
 * An inline script for the end of a page, in the syntax of any browser. Safari gained `roundRect`
 * in 16, Chrome `dvh` in 108, and Firefox `Intl.Segmenter` in 125. A board that the server has
 * drawn stays below the message, and `stop` keeps the client from starting.
 */
export function oldBrowserScript(): string {
  const message = renderToString(
    <div class="frame" role="alert">
      <h2 class="card">{around.tooOld()}</h2>
    </div>,
  );
  return "if(!(self.Path2D&&CanvasRenderingContext2D.prototype.roundRect&&Intl.Segmenter&&" +
    'CSS.supports("top:1dvh"))){var a=document.getElementById("app");' +
    `a.innerHTML=${JSON.stringify(message)}+` +
    '(a.dataset.page?a.innerHTML:"");stop()}';
}

/**
 * A browser's first WebGL context, first drawing and first look at storage are all slow. These are
 * done while the scripts are on their way, and the stage takes over the canvas.
 */
export const WAKE_WEBGL_SCRIPT = 'self.earlyCanvas=document.createElement("canvas");' +
  'earlyCanvas.getContext("webgl",{antialias:false,depth:false,preserveDrawingBuffer:true});' +
  'setTimeout(function(){try{var p=document.createElement("canvas")' +
  '.getContext("2d",{willReadFrequently:true});p.roundRect(1,1,99,99,9);p.fill();p.stroke();' +
  "p.getImageData(0,0,1,1);localStorage.length}catch(e){}})";

/** A game's link, or its menu's. */
export function isGamePage({ needs }: Page): boolean {
  return needs?.includes("play") ?? false;
}

/** The whole HTML of a page. With `carriesCore` the first script is inside it. */
export function renderDocument(bundle: Bundle, page: Page, { carriesCore = false } = {}): string {
  const { title, description = say.description(), preview, needs = [], data } = page;
  const { language } = reader();
  const isGame = isGamePage(page);
  const styles = isGame ? bundle.gameStyles : bundle.styles;
  const root = addresses.file("");
  const preloads = new Set(needs.flatMap((name) => bundle.parts[name] ?? []));
  preloads.delete(bundle.script);
  return "<!doctype html>" + renderToString(
    <html
      lang={language}
      dir={direction()}
      data-root={root === "/" ? undefined : root}
      data-game-link={isGame ? "" : undefined}
    >
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover" />
        <title>{tabTitle(title)}</title>
        <meta name="description" content={description} />
        <meta name="theme-color" content={palette.night} />
        {page.secret && <meta name="robots" content="noindex" />}
        <meta property="og:site_name" content={arcadeName()} />
        <meta property="og:type" content="website" />
        <meta property="og:title" content={title ?? arcadeName()} />
        <meta property="og:description" content={description} />
        {preview && (
          <>
            <meta property="og:url" content={preview.url} />
            <meta property="og:image" content={preview.image} />
            <meta property="og:image:width" content="1200" />
            <meta property="og:image:height" content="630" />
            <meta name="twitter:card" content="summary_large_image" />
          </>
        )}
        {/* A browser would otherwise ask for it without the cookie of a proxy's login. */}
        <link
          rel="manifest"
          crossorigin="use-credentials"
          href={addresses.file(fileIn(language, "manifest.webmanifest"))}
        />
        <link rel="icon" href={addresses.file("icons/icon.svg")} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={addresses.file("icons/apple-180.png")} />
        {/* deno-lint-ignore react-no-danger */}
        <style dangerouslySetInnerHTML={{ __html: styles }} />
        {!carriesCore && <script type="module" src={bundle.script} />}
        {[...preloads].map((href) => <link key={href} rel="modulepreload" href={href} />)}
      </head>
      <body>
        <div id="app" data-page={data === undefined ? undefined : JSON.stringify(data)}>
          <div>{page.body}</div>
        </div>
        {/* deno-lint-ignore react-no-danger */}
        <script dangerouslySetInnerHTML={{ __html: oldBrowserScript() }} />
        {/* deno-lint-ignore react-no-danger */}
        {isGame && <script dangerouslySetInnerHTML={{ __html: WAKE_WEBGL_SCRIPT }} />}
        {/* deno-lint-ignore react-no-danger */}
        {carriesCore && <script type="module" dangerouslySetInnerHTML={{ __html: bundle.core }} />}
      </body>
    </html>,
  );
}
