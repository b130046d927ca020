/** How a page's loader reaches the API, so that one loader serves the server and the browser. */

/** Gets a path under `/api/v1`. Rejects with a `ReadFailure`. */
export type Read = <Value>(path: string) => Promise<Value>;

export class ReadFailure extends Error {
  /** `status` is 0 when no answer came. `retryAfter` is in seconds. */
  constructor(readonly path: string, readonly status: number, readonly retryAfter?: number) {
    super(`The API answered ${status}.`);
  }

  /** The address itself is at fault, so asking again would change nothing. */
  get missing(): boolean {
    return [400, 404, 422].includes(this.status);
  }
}
