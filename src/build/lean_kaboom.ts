/**
 * Bundles only kaboom's renderer, from the source in its package: a phone need not load or start
 * its game objects, input, sound and text. The version is pinned, and a cut that no longer applies
 * fails the build.
 */

import { type Plugin, transform } from "esbuild";
import { join } from "node:path";

/** The members of kaboom's context that src/stage/renderer.ts may use. */
const CONTEXT = ["Color", "gfx", "makeCanvas", "quad"];

/** The declarations in the body of `kaboom()` that those need. All else there is dropped. */
const BODY = "canvas gscale pixelDensity gl ggl gfx makeShader makeCanvas".split(" ");

/** The members of its classes that are used, and that their constructors do not set. */
const MEMBERS = [
  ..."constructor fromArray fromHex update bind unbind free push flush".split(" "),
  ..."vqueue iqueue numDraws curUniform curPrimitive curTex curShader".split(" "),
];

type Edit = readonly [RegExp, string];

const BODY_EDITS: readonly Edit[] = [
  [/app\.canvas/, "canvas"],
  // The stage paints its textures elsewhere, so they need no buffers to draw into.
  [/return new FrameBuffer\(/, "return new Texture("],
  // A frame goes straight to the canvas, not to a buffer that is then copied there for post effects.
  [/(const frameBuffer =) .*/, "$1 null"],
  // The chequered background of a game that gives none.
  [/(const bgTex =) [^]*?^ {4}\);/m, "$1 null;"],
  // The texture and the state that only kaboom's own drawing uses.
  [/(const emptyTex =) [^]*?^ {4}\);/m, "$1 null;"],
  [/return \{\s[^}]*lastDrawCalls[^]*?^ {4}\};/m, "return { defShader, renderer };"],
];

const GFX_EDITS: readonly Edit[] = [
  // The stage's queues are typed arrays already.
  [/new \w+Array\((this\.[vi]queue)\)/g, "$1"],
  // Its one shader has no uniforms to send.
  [/this\.curShader\.send\(.*/, ""],
  // Whatever is used is bound first, so nothing has to be bound again afterwards.
  [/setFunc\(cur\(\) \?\? null\);/, ""],
];

/** A statement or a class's member, one level deep, as esbuild prints it. */
const STATEMENT = /^ {2}[^\s})\]].*\n(?:(?: {3}| {2}[})\]]).*\n)*/gm;

/** The name that such a statement declares. */
const DECLARED = /^ {2}(?:const |function |static )?(\w+)[ (]/;

function keeping(names: readonly string[], code: string): string {
  return code.replace(STATEMENT, (text) => names.includes(DECLARED.exec(text)?.[1]!) ? text : "");
}

function edited(code: string, edits: readonly Edit[]): string {
  return edits.reduce((text, [pattern, replacement]) => {
    if (!pattern.test(text)) throw new Error(`kaboom's source no longer has ${pattern}.`);
    return text.replace(pattern, replacement);
  }, code);
}

async function plainScript(path: string): Promise<string> {
  const options = { loader: "ts", legalComments: "none" } as const;
  return (await transform(await Deno.readTextFile(path), options)).code;
}

/** All of kaboom is one closure, and esbuild shakes out only what stands at a module's top. */
async function leanBody(path: string): Promise<string> {
  const [head, body] = (await plainScript(path)).split(/^export default \(gopt = \{\}\) => \{$/m);
  const kept = edited(keeping(BODY, body), BODY_EDITS).replace(/^\};$/m, "");
  const imports = head.replace(
    /^import \w+ from "\.\/(?:assets\/.*|app|easings|texPacker)";$/gm,
    "",
  );
  return `${imports} export default (gopt) => { ${kept} return { ${CONTEXT.join()} } }`;
}

/** A class is kept or dropped whole, so unused methods have to go first. */
async function leanClasses(path: string): Promise<string> {
  const code = (await plainScript(path)).replace(
    /= (new RNG\(|Object\.freeze\()(?:Date.now\(\))?/g,
    "= /* @__PURE__ */ $1",
  );
  const lean = code.replace(/^export class .*\n[^]*?^\}/gm, (text) => keeping(MEMBERS, text));
  return edited(lean, path.endsWith("gfx.ts") ? GFX_EDITS : []);
}

/** A build runs the bundler once for each language, and `deno task dev` at each save. */
const trimmed = new Map<string, Promise<string>>();

function once(trim: typeof leanBody, path: string): Promise<string> {
  return trimmed.get(path) ?? trimmed.set(path, trim(path)).get(path)!;
}

export const leanKaboom: Plugin = {
  name: "lean-kaboom",
  setup(build): void {
    build.onLoad({ filter: /kaboom[\\/]dist[\\/]kaboom\.mjs$/ }, async ({ path }) => {
      const resolveDir = join(path, "../../src");
      return {
        contents: await once(leanBody, join(resolveDir, "kaboom.ts")),
        resolveDir,
        loader: "ts",
      };
    });
    build.onLoad({ filter: /kaboom[\\/]src[\\/](?:math|gfx|utils)\.ts$/ }, async ({ path }) => ({
      contents: await once(leanClasses, path),
      loader: "ts",
    }));
  },
};
