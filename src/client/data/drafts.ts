/** The courses that a player has drawn on this device, and their publishing. */

import type { CourseRecord } from "../../protocol/courses.ts";
import type { Why } from "../../words/why.ts";
import { call, type Failure } from "./api.ts";
import type { Player } from "./players.ts";
import { isSaved, read, readAll, remove, type Shape, write } from "./storage.ts";

export interface Draft {
  readonly key: string;
  readonly owner: string;
  readonly game: string;
  readonly code: string;
  readonly edited: number;
  /** It came from Surprise me, and has been neither changed nor cleared. */
  readonly surprise?: boolean;
  /** The maker's quickest clear. It counts only while the draft has the same code. */
  readonly clear?: { readonly code: string; readonly replay: string; readonly ticks: number };
  /** From the moment of sharing, its drawing and its clear are fixed. */
  readonly sharing?: "waiting" | "sent" | "refused";
  /** The course's id, once the server has it. */
  readonly id?: string;
  readonly why?: Why;
}

const SHAPE: Shape = {
  key: "string",
  owner: "string",
  game: "string",
  code: "string",
  edited: "number",
};

/** With these the server will never take the course. A 404 means that the host has hidden it. */
const FINAL_STATUSES = [404, 409, 422];

const recordKey = ({ owner, key }: Pick<Draft, "owner" | "key">): string =>
  `of.${owner}.draft.${key}`;

/** The last one edited comes first. */
export function draftsOf(owner: string): Draft[] {
  return readAll<Draft>(`of.${owner}.draft.`, SHAPE).sort((a, b) => b.edited - a.edited);
}

export function findDraft(owner: string, key: string): Draft | undefined {
  return read<Draft>(recordKey({ owner, key }), SHAPE);
}

export function keepDraft(draft: Draft): void {
  write(recordKey(draft), draft);
}

/** Whether it will outlast the page. */
export function isDraftSaved(draft: Draft): boolean {
  return isSaved(recordKey(draft));
}

export function dropDraft(draft: Draft): void {
  remove(recordKey(draft));
}

/** The maker's best on the course as it is drawn now. */
export function clearOf(draft?: Draft): Draft["clear"] {
  return draft?.clear?.code === draft?.code ? draft?.clear : undefined;
}

/** Publishes those that were shared and have not reached the server. Gives a failure that may pass. */
export async function publishDrafts({ key, secret }: Player): Promise<Failure | undefined> {
  for (const draft of draftsOf(key).filter(({ sharing }) => sharing === "waiting")) {
    const body = { replay: draft.clear?.replay };
    const answer = await call<CourseRecord>("/courses", { method: "POST", secret, body });
    if (!answer.ok && !FINAL_STATUSES.includes(answer.status)) return answer;
    if (!findDraft(key, draft.key)) continue;
    if (answer.ok) keepDraft({ ...draft, sharing: "sent", id: answer.value.id });
    else {
      const { reason = "", figures, detail } = answer;
      keepDraft({ ...draft, sharing: "refused", why: { reason, figures, detail } });
    }
  }
}

/** Takes a published course off the server, and only then off the device. */
export async function takeDown({ key, secret }: Player, id: string): Promise<Failure | undefined> {
  const answer = await call(`/me/courses/${id}`, { method: "DELETE", secret });
  if (!answer.ok) return answer;
  draftsOf(key).filter((draft) => draft.id === id).forEach(dropDraft);
}
