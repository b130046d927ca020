/** What the server, the commands and the build all take from the machine that runs them. */

export const VERSION = "3.0.0";

/** Earlier ones lack parts of `node:http` and `node:sqlite`, and fail only once a request needs them. */
const OLDEST_DENO = "2.8";

/** Ends the program on a Deno that is too old. Call it before the rest is imported. */
export function requireDeno(version: string = Deno.version.deno): void {
  if (version.localeCompare(OLDEST_DENO, "en", { numeric: true }) >= 0) return;
  console.error(
    `Swerve needs Deno ${OLDEST_DENO} or later, and this is ${version}: run \`deno upgrade\`.`,
  );
  Deno.exit(1);
}

/** A setting as it was meant. `docker --env-file` keeps a file's quotes, and a shell its CRs. */
export function settingText(value = ""): string {
  return value.trim().replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2");
}
