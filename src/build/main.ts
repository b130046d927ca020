/** `deno task build`: bundles the client into `DIST_DIR`. */

import { requireDeno, settingText } from "../environment.ts";

requireDeno();
const { buildIfChanged } = await import("./build.ts");
const { HostError } = await import("../server/failures.ts");
const dist = settingText(Deno.env.get("DIST_DIR")) || "dist";

try {
  await Deno.mkdir(dist, { recursive: true });
  await buildIfChanged(dist);
} catch (error) {
  if (error instanceof HostError) {
    console.error(error.message);
    Deno.exit(1);
  }
  // Deno has no one class for the file system's refusals, but each has the system's number.
  if (!(error instanceof Error && error.message.includes("(os error "))) throw error;
  console.error(
    `The client cannot be built into ${dist}: ${error.message}\n` +
      "Set DIST_DIR and DATA_DIR to folders that you can write. " +
      "If the client is built already, `deno task serve` starts without building.",
  );
  Deno.exit(1);
}
