/** What the 404 page says about a board, a run or a group. */

import type { NotFound } from "../missing.tsx";
import type { ReadFailure } from "./read.ts";

export const NO_BOARD: NotFound = {
  title: "No such leaderboard",
  advice: "The link may have been cut short. Every one-player mode has a leaderboard: " +
    "look for the trophy beside its game.",
};

export const NO_RUN: NotFound = {
  title: "No such run",
  advice: "Its player may have deleted it, or the link was cut short. Set a score of your own!",
};

export const NO_GROUP: NotFound = {
  title: "No such group",
  advice: "Its maker may have changed the link, or it was cut short. Ask a member for a new one.",
};

/** A group's board may lack either its group or its board. */
export function boardNotFound({ path, status }: ReadFailure, group?: string): NotFound {
  return path.startsWith("/groups/") || (group && status === 404) ? NO_GROUP : NO_BOARD;
}
