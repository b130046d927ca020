/** The course that is being edited: kept at each stroke, with undo and redo. */

import { useMemo, useState } from "preact/hooks";
import { encodeCourse } from "../../engine/course/code.ts";
import type { Course } from "../../engine/course/course.ts";
import { type Kit, readDrawing } from "../../engine/course/kit.ts";
import { now } from "../data/clock.ts";
import { type Draft, dropDraft, findDraft, keepDraft } from "../data/drafts.ts";
import { randomHex, read, write } from "../data/storage.ts";
import { advanced, type History, historyOf, redone, undone } from "./history.ts";

/** A course under a draft's key. It is no draft until its maker draws on it or clears it. */
export interface Sheet {
  readonly key: string;
  readonly code: string;
}

export const newSheet = (code: string): Sheet => ({ key: randomHex(8), code });

/** What the player last had open in that game's editor. */
export function lastSheet(owner: string, game: string): Sheet | undefined {
  return read<Sheet>(`of.${owner}.editing.${game}`, { key: "string", code: "string" });
}

export function noteSheet(owner: string, game: string, { key, code }: Sheet): void {
  write(`of.${owner}.editing.${game}`, { key, code });
}

export interface Editing {
  readonly course: Course;
  readonly code: string;
  readonly draft?: Draft;
  /** Does nothing if the course is the same. */
  edit(course: Course): void;
  /** Starts another course, and leaves this one among the drafts. A surprise is kept until the next. */
  open(course: Course, isSurprise?: boolean): void;
  /** Keeps the draft with these changes. */
  update(change: Partial<Draft>): void;
  readonly undo?: () => void;
  readonly redo?: () => void;
}

export function useDraft(owner: string, kit: Kit, first: Sheet): Editing {
  const { game } = kit.blanks[0];
  const [kept, setHistory] = useState(historyOf(first));
  const { key } = kept.present;
  const draft = findDraft(owner, key);
  // Another tab may have drawn on it.
  const code = draft?.code ?? kept.present.code;
  const history = { ...kept, present: { key, code } };
  const course = useMemo(() => readDrawing(kit, code), [code]);

  function save(sheet: Sheet, change: Partial<Draft> = {}): void {
    keepDraft({
      ...findDraft(owner, sheet.key),
      ...sheet,
      owner,
      game,
      edited: now(),
      surprise: undefined,
      ...change,
    });
  }

  function show(next: History<Sheet>, isDrawn: boolean): void {
    let sheet = next.present;
    const before = findDraft(owner, sheet.key);
    // A shared course never changes, so an edit of one makes a new course.
    if (before?.sharing && before.code !== sheet.code) sheet = newSheet(sheet.code);
    if (before?.code !== sheet.code && (isDrawn || before)) {
      const isBlank = sheet.code === encodeCourse(kit.blanks[0]);
      if (!isBlank) save(sheet);
      else if (before && !before.sharing) dropDraft(before);
    }
    noteSheet(owner, game, sheet);
    setHistory({ ...next, present: sheet });
  }

  function undo(): void {
    if (draft?.surprise) dropDraft(draft);
    show(undone(history), false);
  }

  return {
    course,
    code,
    draft,
    edit(next) {
      const sheet = { key, code: encodeCourse(next) };
      if (sheet.code !== code) show(advanced(history, sheet), true);
    },
    open(next, surprise) {
      const sheet = newSheet(encodeCourse(next));
      if (surprise && draft?.surprise) dropDraft(draft);
      if (surprise) save(sheet, { surprise });
      show(advanced(history, sheet), false);
    },
    update: (change) => save(history.present, change),
    undo: history.past.length > 0 ? undo : undefined,
    redo: history.future.length > 0
      ? () => show(redone(history), history.future[0].key === key)
      : undefined,
  };
}
