/** `deno task build`: bundles the client into `DIST_DIR`. */

import { build } from "./build.ts";

await build(Deno.env.get("DIST_DIR") || "dist");
