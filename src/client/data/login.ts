/** Notices when a proxy in front of the arcade asks for its own password or login. */

let listener: ((needed: boolean) => void) | undefined;
let needed = false;

/** Whether an answer that is not the API's is a demand to log in, and not a server that is down. */
export function demandsLogin({ type, status }: Response): boolean {
  return type === "opaqueredirect" || [200, 401, 403].includes(status);
}

export function noteLogin(isNeeded: boolean): void {
  if (needed !== isNeeded) listener?.(needed = isNeeded);
}

/** There is one listener, which hears each change. */
export function onLoginNeeded(heard: (needed: boolean) => void): void {
  listener = heard;
}
