/** Makes one backup on a thread and a connection of its own. Answers with the counts, or why not. */

import { reasonOf } from "../failures.ts";
import { backUp } from "./copy.ts";
import { openStore, type StoreAddress } from "./store.ts";

self.onmessage = async ({ data }: MessageEvent<{ address: StoreAddress; path: string }>) => {
  try {
    const store = await openStore(data.address);
    self.postMessage(await backUp(store, data.path).finally(store.close));
  } catch (error) {
    self.postMessage(reasonOf(error));
  }
};
