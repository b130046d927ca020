/** Shares a cleared draft: by a short link if the server takes it in time, or else in the link itself. */

import type { JSX } from "preact";
import { formatScore } from "../../engine/about.ts";
import { findMode } from "../../engine/modes.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { type Draft, findDraft, keepDraft } from "../data/drafts.ts";
import { flushOutbox } from "../data/outbox.ts";
import { ShareButton } from "../share/share_button.tsx";
import { say } from "./words.ts";

/** A browser opens its share sheet only soon after a tap. */
const PATIENCE_MS = 2500;

export function titleOf({ game }: Pick<Draft, "game">): string {
  return say.myCourse({ game: findMode(catalog, { game })!.game.title });
}

/** Fixes the draft and its clear, and sends them when it can. Gives the course's id if it has one by then. */
export async function publish(draft: Draft): Promise<string | undefined> {
  if (draft.id) return draft.id;
  keepDraft({ ...draft, sharing: "waiting", why: undefined });
  await Promise.race([flushOutbox(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return findDraft(draft.owner, draft.key)?.id;
}

export function ShareCourse(
  { draft, clear }: { draft: Draft; clear: NonNullable<Draft["clear"]> },
): JSX.Element {
  async function path(): Promise<string> {
    const id = await publish(draft);
    return id ? addresses.course(id) : addresses.carriedCourse(clear.replay);
  }
  const text = say.dare({ time: formatScore("quickest", clear.ticks) });
  return <ShareButton path={path} title={titleOf(draft)} text={text} />;
}
