/** The pieces to pick from. One can also be dragged from here onto the field. */

import type { JSX } from "preact";
import { EMPTY } from "../../engine/course/course.ts";
import { SHAPE_SIDE, shapeMarkup } from "../../engine/course/picture.ts";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import type { Brush } from "./edits.ts";
import { ToolIcon } from "./tool_icon.tsx";
import type { Stroke } from "./use_stroke.ts";
import { say } from "./words.ts";

interface Props {
  readonly cartridge: CourseCartridge;
  readonly brush: Brush;
  readonly stroke: Stroke;
  readonly onPick: (letter: string) => void;
}

export function Palette({ cartridge, brush, stroke, onPick }: Props): JSX.Element {
  const tools = [
    ...cartridge.kit.pieces.map(({ id, letters }) => ({ letters, name: cartridge.name(id) })),
    { letters: EMPTY, name: say.eraser() },
  ];
  return (
    <div
      class="palette"
      role="group"
      aria-label={say.pieces()}
      style={{ "--across": Math.ceil(tools.length / 2) }}
    >
      {tools.map(({ letters, name }) => {
        const picked = letters.includes(brush.letter);
        const letter = picked ? brush.letter : letters[0];
        return (
          <button
            key={letters}
            type="button"
            aria-label={name}
            title={name}
            aria-pressed={picked}
            onClick={() => onPick(letter)}
            onPointerDown={(event) => {
              onPick(letter);
              stroke.begin(event, { ...brush, letter });
            }}
            onPointerMove={stroke.move}
            // A quick drag would be a fling, and the browser would spend the next tap on stopping it.
            onTouchMove={(event) => event.preventDefault()}
            onPointerUp={stroke.end}
            onPointerCancel={stroke.end}
          >
            {letter === EMPTY ? <ToolIcon name="eraser" /> : (
              <svg
                viewBox={`${-SHAPE_SIDE / 2} ${-SHAPE_SIDE / 2} ${SHAPE_SIDE} ${SHAPE_SIDE}`}
                aria-hidden="true"
                // deno-lint-ignore react-no-danger -- The markup is the game's own.
                dangerouslySetInnerHTML={{ __html: shapeMarkup(cartridge.art.shape(letter)) }}
              />
            )}
          </button>
        );
      })}
    </div>
  );
}
