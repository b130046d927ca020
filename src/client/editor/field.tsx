/** The field that is drawn on, with its marks, and a magnifier that shows what a finger hides. */

import type { JSX, RefObject } from "preact";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../engine/course/course.ts";
import type { Problem } from "../../engine/course/kit.ts";
import { PICTURE_SIDE, piecesMarkup, type Spot } from "../../engine/course/picture.ts";
import type { CourseCartridge } from "../../stage/cartridge.ts";
import type { Place } from "../course/attempt.ts";
import type { Stroke } from "./use_stroke.ts";
import { say } from "./words.ts";

/** The magnifier shows this many cells across. */
const MAGNIFIED_CELLS = 3.4;

/** Nearer the top than this, the magnifier has no room above the finger, and stands beside it. */
const MAGNIFIER_ROOM = 30;
const MAGNIFIER_GAP = 30;

interface Props {
  readonly cartridge: CourseCartridge;
  readonly stroke: Stroke;
  readonly problems: readonly Problem[];
  /** Where the last try ended. */
  readonly crash?: Place;
  readonly field: RefObject<HTMLDivElement | null>;
}

function Markup({ markup }: { markup: string }): JSX.Element {
  // deno-lint-ignore react-no-danger -- The game draws it, and a course holds no text.
  return <g dangerouslySetInnerHTML={{ __html: markup }} />;
}

function Box({ spot: { x, y, size }, kind }: { spot: Spot; kind: string }): JSX.Element {
  return (
    <rect class={kind} x={x - size / 2} y={y - size / 2} width={size} height={size} rx={size / 5} />
  );
}

function Magnifier({ finger, cursor }: { finger: Place; cursor: Spot }): JSX.Element {
  const side = MAGNIFIED_CELLS * cursor.size;
  const isHigh = finger.y < MAGNIFIER_ROOM;
  const aside = isHigh ? Math.sign(PICTURE_SIDE / 2 - finger.x || 1) * MAGNIFIER_GAP : 0;
  const share = (value: number): string => `${100 * value / PICTURE_SIDE}%`;
  const y = isHigh ? 0 : Math.min(finger.y, PICTURE_SIDE) - MAGNIFIER_GAP;
  return (
    <svg
      class="magnifier"
      viewBox={`${cursor.x - side / 2} ${cursor.y - side / 2} ${side} ${side}`}
      style={{ "--x": share(finger.x + aside), "--y": share(y) }}
      aria-hidden="true"
    >
      <use href="#drawing" />
      <Box spot={cursor} kind="cursor" />
    </svg>
  );
}

export function Field({ cartridge: { art }, stroke, problems, crash, field }: Props): JSX.Element {
  const { shown, cursor, finger, open } = stroke;
  const drawing = shown.rows.join();
  const scenery = useMemo(() => art.scenery(shown), [drawing, shown.world]);
  const pieces = useMemo(
    () => (art.guides?.(shown) ?? "") + piecesMarkup(art, shown),
    [drawing, shown.world, shown.options.join()],
  );
  const spotOf = (cell: Cell): Spot[] => [art.spot(shown, cell) ?? []].flat();
  return (
    <div
      class="drawing"
      ref={field}
      role="application"
      aria-label={say.fieldLabel()}
      tabIndex={0}
      onPointerDown={stroke.begin}
      onPointerMove={stroke.move}
      onPointerUp={stroke.end}
      onPointerCancel={stroke.end}
      onPointerLeave={stroke.leave}
      onKeyDown={stroke.press}
      onBlur={stroke.leave}
      onContextMenu={(event) => event.preventDefault()}
      // On iOS a stroke from the screen's edge would go back.
      onTouchStart={(event) => event.preventDefault()}
    >
      <svg viewBox={`0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}`} aria-hidden="true">
        <g id="drawing">
          <Markup markup={scenery} />
          <path class="open" d={open.map(({ x, y }) => `M${x} ${y}h0`).join("")} />
          <Markup markup={pieces} />
        </g>
        {problems.flatMap(({ cells }) => cells.flatMap(spotOf)).map((spot, at) => (
          <Box key={at} spot={spot} kind="faulty" />
        ))}
        {crash && (
          <g class="crash" transform={`translate(${crash.x} ${crash.y})`}>
            <circle r="4.5" />
            <path d="M-2-2 2 2M2-2-2 2" />
          </g>
        )}
        {cursor && finger && (
          <path class="cross" d={`M0 ${cursor.y}H${PICTURE_SIDE}M${cursor.x} 0V${PICTURE_SIDE}`} />
        )}
        {cursor && <Box spot={cursor} kind="cursor" />}
      </svg>
      {cursor && finger && <Magnifier finger={finger} cursor={cursor} />}
    </div>
  );
}
