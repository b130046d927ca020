/** `/make` lists a player's courses, and `/make/GAME` is the editor. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { encodeCourse } from "../../engine/course/code.ts";
import { readDrawing } from "../../engine/course/kit.ts";
import { ReplayError } from "../../engine/track.ts";
import * as addresses from "../../pages/addresses.ts";
import { Loading } from "../../pages/loading.tsx";
import { Missing } from "../../pages/missing.tsx";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { loadCoursesOf } from "../course/loaded_course.ts";
import { findDraft } from "../data/drafts.ts";
import { currentPlayer } from "../data/players.ts";
import { NothingToPlay } from "../game/loaded_mode.ts";
import { addStyles } from "../ui/add_styles.ts";
import { explain } from "../ui/explain.ts";
import { LoadFailed } from "../ui/load_failed.tsx";
import { replaceAddress, type ScreenProps, useTitle } from "../ui/navigation.ts";
import { CourseList } from "./course_list.tsx";
import styles from "./editor.css" with { type: "text" };
import { Editor } from "./editor.tsx";
import { lastSheet, newSheet, noteSheet, type Sheet } from "./use_draft.ts";
import { say } from "./words.ts";

addStyles(styles);

interface Opened {
  readonly cartridge?: CourseCartridge;
  readonly first?: Sheet;
  readonly error?: unknown;
}

/** A copy of the link's course, a draft, an empty field, or else what was open last. */
async function open(game: string, owner: string, { hash, searchParams }: URL): Promise<Opened> {
  const cartridge = await loadCoursesOf(game);
  const { kit } = cartridge;
  const copy = hash.length > 1
    ? newSheet(encodeCourse(readDrawing(kit, hash.slice(1))))
    : undefined;
  const draft = findDraft(owner, searchParams.get("draft") ?? "");
  const last = searchParams.has("new") ? undefined : lastSheet(owner, game);
  const first = copy ?? (draft?.game === game ? draft : last) ??
    newSheet(encodeCourse(kit.blanks[0]));
  readDrawing(kit, first.code);
  noteSheet(owner, game, first);
  return { cartridge, first: { key: first.key, code: first.code } };
}

function EditorScreen(
  { game, owner, url }: { game: string; owner: string; url: URL },
): JSX.Element {
  const [{ cartridge, first, error }, setOpened] = useState<Opened>({});
  useLayoutEffect(() => {
    let wanted = true;
    open(game, owner, url).then((opened) => {
      if (!wanted) return;
      // A reload then goes on with this course, and does not make the copy again.
      replaceAddress(addresses.make(game));
      setOpened(opened);
    }, (error) => setOpened({ error }));
    return () => void (wanted = false);
  }, [url]);
  useTitle(say.makeCourse());
  if (error instanceof ReplayError) {
    return <Missing title={say.badLink()} advice={explain(error.why)} />;
  }
  if (error instanceof NothingToPlay) {
    return <Missing title={say.badLink()} advice={error.message} />;
  }
  if (error) return <LoadFailed />;
  if (!cartridge || !first) return <Loading title={say.makeCourse()} />;
  return <Editor key={first.key} cartridge={cartridge} owner={owner} first={first} />;
}

export default function MakeScreen({ parts: [game], url }: ScreenProps): JSX.Element {
  const owner = currentPlayer().key;
  return game ? <EditorScreen key={owner} game={game} owner={owner} url={url} /> : <CourseList />;
}
