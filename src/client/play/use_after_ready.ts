/** Fetches the menus and the end screen after a game is on show, before they can be wanted. */

import { useEffect, useState } from "preact/hooks";

type Later = typeof import("./after_ready.ts");

let loaded: Later | undefined;

export async function loadLater(): Promise<Later> {
  return loaded = await import("./after_ready.ts");
}

export function useLater(): Later | "failed" | undefined {
  const [later, setLater] = useState<Later | "failed" | undefined>(loaded);
  useEffect(() => void loadLater().then(setLater, () => setLater("failed")), []);
  return later;
}
