/** Bundles Hammer from the source in its package, with pointer events and `pan` alone. */

import type { Plugin } from "esbuild";
import { join } from "node:path";

/** Its files share one scope, in this order. */
const FILES = [
  "utils",
  "input",
  "input/pointerevent",
  "touchaction",
  "recognizer",
  "recognizers/attribute",
  "recognizers/pan",
  "hammer",
  "manager",
];

/** What src/stage/touch.ts may use. */
const EXPORT = `export default {
  Manager, Pan: PanRecognizer, PointerEventInput, DIRECTION_ALL, INPUT_START, INPUT_END, INPUT_CANCEL
};`;

const NO_TOUCH_ACTION = "TouchAction.prototype = { set() {}, update() {}, preventDefaults() {} };";

/** They tie several recognisers together, or are replaced by the stage. */
const UNUSED_METHOD =
  /^ {4}(?:(?:drop)?(?:recognizeWith|requireFailure)|directionTest|off): function.*\n[^]*?^ {4}\},/gim;

export const leanHammer: Plugin = {
  name: "lean-hammer",
  setup(build): void {
    build.onLoad({ filter: /hammerjs[\\/]hammer\.js$/ }, async ({ path }) => {
      const sources = FILES.map((name) => Deno.readTextFile(join(path, `../src/${name}.js`)));
      const code = (await Promise.all(sources)).join("\n")
        // The list of recognisers for `new Hammer()` names those that are left out.
        .replace(/preset: \[[^]*?^ {4}\],/m, "")
        // The stylesheet sets `touch-action`, which every supported browser has.
        .replace(/^TouchAction\.prototype = \{[^]*?^\};/m, NO_TOUCH_ACTION)
        .replace(/^var TOUCH_ACTION_MAP = .*/m, "")
        // Centres, speeds and angles of all fingers together. The stage follows each by itself.
        .replace(/^ +computeInputData\(manager, input\);/m, "")
        .replace(UNUSED_METHOD, "")
        .replace("typeof Object.assign !== 'function'", "false")
        // Old names for `assign`, which nothing calls.
        .replace(/^var (?:extend|merge) = deprecate\([^]*?^\}, .*/gm, "");
      return { contents: code + EXPORT };
    });
  },
};
