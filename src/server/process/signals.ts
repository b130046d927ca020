/** How a process learns that it should stop. */

const STOP_SIGNALS: Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT"]
  : ["SIGINT", "SIGTERM"];

/** The argument that tells the server that its standard input is a pipe from its launcher. */
export const LAUNCHED = "--launched";

/** Calls `stop` in place of ending the process, until the result is disposed of. */
export function onStopSignal(stop: () => void): Disposable {
  for (const signal of STOP_SIGNALS) Deno.addSignalListener(signal, stop);
  return {
    [Symbol.dispose](): void {
      for (const signal of STOP_SIGNALS) Deno.removeSignalListener(signal, stop);
    },
  };
}

/** SIGKILL cannot be passed on, but the pipe closes. No server is then left holding the port. */
export function endWithLauncher(): void {
  if (Deno.args.includes(LAUNCHED)) Deno.stdin.read(new Uint8Array(1)).finally(() => Deno.exit(1));
}
