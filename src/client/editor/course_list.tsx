/** A player's courses with their pictures, and the way to a new one in each game. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { byPlace, formatScore } from "../../engine/about.ts";
import { decodeCourse } from "../../engine/course/code.ts";
import { catalog } from "../../games/catalog.ts";
import * as addresses from "../../pages/addresses.ts";
import { Frame } from "../../pages/frame.tsx";
import { Icon } from "../../pages/icon.tsx";
import { Poster } from "../../pages/poster.tsx";
import type { OwnCourses } from "../../protocol/courses.ts";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { CoursePicture } from "../course/course_picture.tsx";
import { loadCoursesOf } from "../course/loaded_course.ts";
import { call, type Failure } from "../data/api.ts";
import { clearOf, type Draft, draftsOf, dropDraft, takeDown } from "../data/drafts.ts";
import { currentPlayer } from "../data/players.ts";
import { Confirm } from "../ui/confirm.tsx";
import { useTitle } from "../ui/navigation.ts";
import { Request } from "../ui/use_request.tsx";
import { ShareCourse } from "./share_course.tsx";
import { say } from "./words.ts";

const GAMES = byPlace(catalog).filter(({ hasCourses }) => hasCourses);

function Tile(props: { game: string; code: string; state: string; href: string }): JSX.Element {
  const { game, code, state, href } = props;
  const [cartridge, setCartridge] = useState<CourseCartridge>();
  // Without its script the course has no picture, and its link says why.
  useEffect(() => void loadCoursesOf(game).then(setCartridge, () => {}), [game]);
  const title = GAMES.find(({ id }) => id === game)?.title ?? game;
  return (
    <a href={href}>
      {cartridge
        ? <CoursePicture art={cartridge.art} course={decodeCourse(game, code)} />
        : <span class="poster" />}
      {say.courseIn({ game: title, state })}
    </a>
  );
}

function stateOf(draft: Draft): string {
  const clear = clearOf(draft);
  if (draft.sharing === "waiting" && addresses.hasServer()) return say.waiting();
  return draft.sharing ? say.shared() : clear ? formatScore("quickest", clear.ticks) : say.draft();
}

function TakeDown({ id, onGone }: { id: string; onGone: (id: string) => void }): JSX.Element {
  const work = async (): Promise<Failure | void> =>
    await takeDown(currentPlayer(), id) ?? onGone(id);
  return (
    <Request>
      {(run) => (
        <Confirm
          label={say.deleteDraft()}
          warning={say.takeDownWarning()}
          onConfirm={() => run(work)}
        />
      )}
    </Request>
  );
}

function DraftTile({ draft, onGone }: { draft: Draft; onGone: (id: string) => void }): JSX.Element {
  const { game, code, key, id } = draft;
  const clear = clearOf(draft);
  const href = id ? addresses.course(id) : addresses.make(game, undefined, { draft: key });
  return (
    <li class="card">
      <Tile game={game} code={code} state={stateOf(draft)} href={href} />
      <div class="actions">
        {clear && <ShareCourse draft={draft} clear={clear} />}
        {id ? <TakeDown id={id} onGone={onGone} /> : (
          <Confirm
            label={say.deleteDraft()}
            warning={draft.sharing ? say.forgetWarning() : say.deleteWarning()}
            onConfirm={() => dropDraft(draft)}
          />
        )}
      </div>
    </li>
  );
}

export function CourseList(): JSX.Element {
  useTitle(say.makeCourse());
  const { key, id, secret } = currentPlayer();
  const [published, setPublished] = useState<OwnCourses["courses"]>([]);
  useEffect(() => {
    setPublished([]);
    if (id) {
      call<OwnCourses>("/me/courses", { secret }).then((own) =>
        own.ok && setPublished(own.value.courses)
      );
    }
  }, [id]);
  const onGone = (gone: string): void => setPublished((all) => all.filter(({ id }) => id !== gone));
  const drafts = draftsOf(key);
  const elsewhere = published.filter(({ code }) => !drafts.some((draft) => draft.code === code));
  return (
    <Frame kind="course-list">
      <h1>{say.makeCourse()}</h1>
      <ul class="new-course">
        {GAMES.map((game) => (
          <li key={game.id}>
            <a
              class="card"
              href={addresses.make(game.id, undefined, { new: "" })}
              aria-label={say.newIn({ game: game.title })}
            >
              <Poster game={game} />
              <Icon name="plus" />
              {game.title}
            </a>
          </li>
        ))}
      </ul>
      {drafts.length + elsewhere.length > 0 && (
        <>
          <h2>{say.yourCourses()}</h2>
          <ul class="own-courses">
            {drafts.map((draft) => <DraftTile key={draft.key} draft={draft} onGone={onGone} />)}
            {elsewhere.map(({ id, game, code }) => (
              <li key={id} class="card">
                <Tile game={game} code={code} state={say.shared()} href={addresses.course(id)} />
                <div class="actions">
                  <TakeDown id={id} onGone={onGone} />
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </Frame>
  );
}
