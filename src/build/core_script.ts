/**
 * The core is the chunk that every page runs first. A game's link carries it inside the page, where
 * no other chunk could import it, so it hands its exports over on a global instead.
 */

const GLOBAL = "self.swerveCore";

/** The pairs in esbuild's `a as b,c`. */
function pairs(names: string): string[][] {
  return names.split(",").map((pair) => pair.split(" as ")).map(([from, to = from]) => [from, to]);
}

/** The core's code, with a global in place of its exports. */
export function exportingGlobally(code: string): string {
  return code.replace(
    /\bexport\{([^}]+)\};\s*$/,
    (_all, names: string) => `${GLOBAL}={${pairs(names).map(([from, to]) => `${to}:${from}`)}};`,
  );
}

/** Another chunk's code, with that global in place of its import from `address`. */
export function importingGlobally(code: string, address: string): string {
  return code.replace(
    new RegExp(String.raw`\bimport(?:\{([^}]+)\}from)?"${address}";`),
    (_all, names?: string) =>
      names ? `const{${pairs(names).map((pair) => pair.join(":"))}}=${GLOBAL};` : "",
  );
}
