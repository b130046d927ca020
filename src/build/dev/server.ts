/** Loads the server's code while the client is being built, and runs it when told that it is. */

import "../../server/server.ts";

// deno-lint-ignore swerve/imports
if (await Deno.stdin.read(new Uint8Array(1))) await import("../../../main.ts");
