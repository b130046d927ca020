/** What belongs to the course as a whole: its world, its size and its game's own figures. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { WORLDS } from "../../engine/course/course.ts";
import * as addresses from "../../pages/addresses.ts";
import { Icon } from "../../pages/icon.tsx";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import { CoursePicture } from "../course/course_picture.tsx";
import { resize } from "./edits.ts";
import { ToolIcon } from "./tool_icon.tsx";
import type { Editing } from "./use_draft.ts";
import { say } from "./words.ts";

interface Props {
  readonly cartridge: CourseCartridge;
  readonly editing: Editing;
  readonly onClose: () => void;
}

function Options({ cartridge, editing: { course, edit } }: Props): JSX.Element {
  return (
    <>
      {cartridge.kit.options.map(({ id, least, most }, at) => {
        const option = cartridge.name(id);
        const value = course.options[at];
        const set = (next: number): void => {
          const bounded = Math.min(most, Math.max(least, next));
          edit({
            ...course,
            options: course.options.map((other, place) => place === at ? bounded : other),
          });
        };
        return (
          <div key={id} class="actions stepper">
            <span>{option}</span>
            <button
              type="button"
              class="round"
              aria-label={say.less({ option })}
              aria-disabled={value === least}
              onClick={() => set(value - 1)}
            >
              <ToolIcon name="minus" />
            </button>
            <output translate={false}>{value}</output>
            <button
              type="button"
              class="round"
              aria-label={say.more({ option })}
              aria-disabled={value === most}
              onClick={() => set(value + 1)}
            >
              <Icon name="plus" />
            </button>
          </div>
        );
      })}
    </>
  );
}

export function FieldOptions(props: Props): JSX.Element {
  const { cartridge, cartridge: { kit, art }, editing: { course, edit, open }, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  // Trying a smaller size, and then the first again, cuts nothing off.
  const drawn = useRef(course.rows);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  function startAgain(): void {
    open(kit.blanks[0]);
    onClose();
  }
  return (
    <dialog
      ref={dialog}
      class="card field-options"
      aria-label={say.field()}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="stack">
        <div class="worlds" role="group" aria-label={say.world()}>
          {Array.from(
            { length: WORLDS },
            (_, world) => (
              <button
                key={world}
                type="button"
                aria-pressed={world === course.world}
                onClick={() => edit({ ...course, world })}
              >
                <CoursePicture art={art} course={{ ...course, world }} />
                {cartridge.worldName(world)}
              </button>
            ),
          )}
        </div>
        {kit.blanks.length > 1 && (
          <div class="chips" role="group" aria-label={say.size()}>
            {[...kit.blanks].sort((a, b) => a.rows.length - b.rows.length).map((blank) => (
              <button
                key={blank}
                type="button"
                aria-pressed={blank.rows.length === course.rows.length &&
                  blank.rows[0].length === course.rows[0].length}
                onClick={() => edit(resize(kit, { ...course, rows: drawn.current }, blank))}
              >
                {say.sizeOf({ columns: blank.rows[0].length, rows: blank.rows.length })}
              </button>
            ))}
          </div>
        )}
        <Options {...props} />
        <div class="actions">
          <button type="button" onClick={startAgain}>{say.emptyField()}</button>
          <a class="button" href={addresses.make()}>{say.yourCourses()}</a>
        </div>
        <button type="button" class="primary" onClick={onClose}>{say.done()}</button>
      </div>
    </dialog>
  );
}
