/** Fetches the menus and the end screen after a game is on show, before they can be wanted. */

import { useEffect, useState } from "preact/hooks";
import { recoverable } from "../ui/recover.ts";

type AfterReady = typeof import("./after_ready.ts");

let loaded: AfterReady | undefined;

export async function loadAfterReady(): Promise<AfterReady> {
  return loaded = await recoverable(import("./after_ready.ts"));
}

export function useAfterReady(): AfterReady | "failed" | undefined {
  const [parts, setParts] = useState<AfterReady | "failed" | undefined>(loaded);
  useEffect(() => void loadAfterReady().then(setParts, () => setParts("failed")), []);
  return parts;
}
