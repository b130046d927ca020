/** What the host does to one player or run. */

import { act } from "../../../src/server/store/host.ts";

const setHidden = (kind) => (store, id, hidden) =>
  act(store, { kind, ids: [id], action: hidden ? "hide" : "restore" });

export const setPlayerHidden = setHidden("players");
export const setRunHidden = setHidden("runs");

export const renamePlayer = (store, id, name) =>
  act(store, { kind: "players", ids: [id], action: "rename", name });
