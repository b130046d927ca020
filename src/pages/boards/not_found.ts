/** What the 404 page says about a board, a run or a group. */

import type { NotFound } from "../missing.tsx";
import type { ReadFailure } from "./read.ts";
import { say } from "./words.ts";

export const NO_BOARD: NotFound = {
  get title(): string {
    return say.noSuchLeaderboard();
  },
  get advice(): string {
    return say.linkMayHaveBeenCut();
  },
};

export const NO_RUN: NotFound = {
  get title(): string {
    return say.noSuchRun();
  },
  get advice(): string {
    return say.itsPlayerMayHaveDeleted();
  },
};

export const NO_GROUP: NotFound = {
  get title(): string {
    return say.noSuchGroup();
  },
  get advice(): string {
    return say.itsOwnerMayHaveChanged();
  },
};

/** A group's board may lack either its group or its board. */
export function boardNotFound({ path, status }: ReadFailure, group?: string): NotFound {
  return path.startsWith("/groups/") || (group && status === 404) ? NO_GROUP : NO_BOARD;
}
