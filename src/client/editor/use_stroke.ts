/** Follows a finger, a mouse or the keys over the field, and shows a stroke while it is made. */

import type { RefObject } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Cell, type Course, EMPTY } from "../../engine/course/course.ts";
import type { Courses } from "../../engine/course/courses.ts";
import { PICTURE_SIDE } from "../../engine/course/picture.ts";
import type { Place } from "../course/attempt.ts";
import { useRenderAgain } from "../ui/use_render_again.ts";
import { type Brush, drop, fitting, isSameCell, letterAt, stroke } from "./edits.ts";
import { type CellSpot, spotNear, spotsOf, spotToward } from "./spots.ts";

/** A finger rolls a little as it taps. Less than this much of a cell is no movement. */
const SLOP_CELLS = 0.5;

const STEPS: Readonly<Record<string, Place>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Gesture {
  readonly pointer: number;
  readonly brush: Brush;
  /** It began on the palette, and carries a piece. */
  readonly carrying: boolean;
  readonly isFinger: boolean;
  cells: CellSpot[];
  at: Place;
}

export interface Stroke {
  /** The course as it will be if the finger lifts now. */
  readonly shown: Course;
  /** The cell under the finger, the mouse or the keys. */
  readonly cursor?: CellSpot;
  /** Where a finger is, while it is down on the field. */
  readonly finger?: Place;
  /** The empty cells that take the brush's piece. */
  readonly open: readonly CellSpot[];
  /** There are empty cells that do not take it. */
  readonly isChoosy: boolean;
  /** With `carried`, the press is on the palette. */
  begin(event: PointerEvent, carried?: Brush): void;
  move(event: PointerEvent): void;
  end(event: PointerEvent): void;
  leave(): void;
  press(event: KeyboardEvent): void;
}

export function useStroke(
  { kit, art }: Courses,
  course: Course,
  brush: Brush,
  field: RefObject<Element | null>,
  onStroke: (course: Course, last: Cell) => void,
): Stroke {
  const renderAgain = useRenderAgain();
  const gesture = useRef<Gesture | undefined>(undefined);
  const cursor = useRef<CellSpot | undefined>(undefined);
  const spots = useMemo(() => spotsOf(art, course), [course]);

  const takes = (letter: string, spot: Cell): boolean =>
    letter !== EMPTY && letterAt(course, spot) === EMPTY && !!fitting(kit, course, letter, spot);

  function placeOf({ clientX, clientY }: PointerEvent): Place {
    const { left, top, width } = field.current!.getBoundingClientRect();
    return {
      x: (clientX - left) * PICTURE_SIDE / width,
      y: (clientY - top) * PICTURE_SIDE / width,
    };
  }

  /** A finger is drawn to the cells where it can do something: those with a piece, or room for one. */
  function targets(
    { brush, carrying, cells: [first] }: Pick<Gesture, "brush" | "carrying" | "cells">,
  ): CellSpot[] {
    const held = first && !carrying && letterAt(course, first) !== EMPTY
      ? letterAt(course, first)
      : brush.letter;
    return spots.flatMap((spot) => {
      const own = letterAt(course, spot);
      if (brush.letter !== EMPTY && own === EMPTY && !takes(held, spot)) return [];
      const { x = 0, y = 0 } = art.offset?.(own === EMPTY ? held : own, spot) ?? {};
      return { ...spot, x: spot.x + x * spot.size, y: spot.y + y * spot.size };
    });
  }

  function resultOf({ brush, carrying, cells }: Gesture): Course {
    return carrying && cells[0]
      ? drop(kit, course, brush, cells[0])
      : stroke(kit, course, brush, cells);
  }

  function reach(current: Gesture, to: Place): void {
    const { at: from, carrying, cells } = current;
    const choices = targets(current);
    if (carrying) {
      const isOver = [to.x, to.y].every((value) => value >= 0 && value <= PICTURE_SIDE);
      const spot = isOver && spotNear(choices, to);
      current.cells = spot ? [spot] : [];
    } else {
      const distance = Math.hypot(to.x - from.x, to.y - from.y);
      if (cells.length === 1 && distance < SLOP_CELLS * cells[0].size) return;
      // A quick stroke skips cells between two events.
      for (let steps = Math.ceil(distance), step = 0; step <= steps; step++) {
        const share = steps ? step / steps : 1;
        const spot = spotNear(choices, {
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
        });
        if (spot && !(cells.length > 0 && isSameCell(spot, cells.at(-1)!))) cells.push(spot);
      }
    }
    current.at = to;
    cursor.current = current.cells.at(-1);
    renderAgain();
  }

  function press(event: KeyboardEvent): void {
    const from = cursor.current ??= spotNear(spots, { x: PICTURE_SIDE / 2, y: PICTURE_SIDE / 2 }) ??
      spots[0];
    const step = STEPS[event.key];
    if (step) {
      const to = cursor.current = spotToward(spots, from, step) ?? from;
      if (event.shiftKey) onStroke(stroke(kit, course, brush, [from, to]), to);
    } else if (event.key === " " || event.key === "Enter") {
      onStroke(stroke(kit, course, brush, [from]), from);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      onStroke(stroke(kit, course, { ...brush, letter: EMPTY }, [from]), from);
    } else return;
    event.preventDefault();
    renderAgain();
  }

  const isEmpty = (spot: Cell): boolean => letterAt(course, spot) === EMPTY;
  const open = useMemo(
    () =>
      brush.letter === EMPTY ? [] : targets({ brush, carrying: false, cells: [] }).filter(isEmpty),
    [spots, brush.letter],
  );
  const { current } = gesture;
  return {
    shown: current ? resultOf(current) : course,
    // A smaller field may not have the cell.
    cursor: spots.some((spot) => cursor.current && isSameCell(spot, cursor.current))
      ? cursor.current
      : undefined,
    finger: current?.isFinger && current.cells.length > 0 ? current.at : undefined,
    open,
    isChoosy: brush.letter !== EMPTY && open.length < spots.filter(isEmpty).length,
    begin(event, carried) {
      if (gesture.current || event.button === 1) return;
      const { pointerId: pointer, pointerType, button } = event;
      (event.currentTarget as Element).setPointerCapture(pointer);
      const at = placeOf(event);
      gesture.current = {
        pointer,
        brush: carried ?? (button === 2 ? { ...brush, letter: EMPTY } : brush),
        carrying: carried !== undefined,
        isFinger: pointerType === "touch",
        cells: [],
        at,
      };
      reach(gesture.current, at);
    },
    move(event) {
      if (gesture.current?.pointer === event.pointerId) {
        return reach(gesture.current, placeOf(event));
      }
      if (gesture.current || event.pointerType === "touch") return;
      const spot = spotNear(targets({ brush, carrying: false, cells: [] }), placeOf(event));
      if (spot?.x === cursor.current?.x && spot?.y === cursor.current?.y) return;
      cursor.current = spot;
      renderAgain();
    },
    end({ pointerId }) {
      const ended = gesture.current;
      if (ended?.pointer !== pointerId) return;
      gesture.current = undefined;
      if (ended.isFinger) cursor.current = undefined;
      if (ended.cells.length > 0) onStroke(resultOf(ended), ended.cells.at(-1)!);
      renderAgain();
    },
    leave() {
      if (!gesture.current) cursor.current = undefined;
      renderAgain();
    },
    press,
  };
}
