/** Finds the files of installed packages. */

import { createRequire } from "node:module";

/**
 * Throws if there is no such file. `import.meta.resolve` would fail in the npm package, where Deno
 * looks only among the dependencies of the folder that it was started in.
 */
export const packagedPath: (specifier: string) => string = createRequire(import.meta.url).resolve;
