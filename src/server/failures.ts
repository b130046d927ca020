/** The two kinds of error that are no bug: a request refused, and a machine that cannot serve. */

/** A request that is turned down. The message is for its sender. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(readonly status: number, message: string, readonly retrySeconds?: number) {
    super(message);
  }
}

/** Something that the host must mend: a setting, a port, a disk. The message is for them. */
export class HostError extends Error {
  override name = "HostError";
}

/** What went wrong, in a line. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
