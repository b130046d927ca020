/** The hats and trails that medals unlock: their pictures, and how they follow a player's piece. */

import { palette } from "../engine/palette.ts";
import type { Decoration } from "./field.ts";
import type { Piece, Sprite } from "./view.ts";

const { coral, mint, night, orchid, paper, sky, sun } = palette;

/** Filled SVG paths from back to front, in a box of this side about the origin. */
export const PICTURE_SIDE = 32;
type Picture = readonly (readonly [color: string, path: string])[];

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
}

export const PICTURES = {
  partyHat: [
    [orchid, "M0-10 11 12Q0 17-11 12Z"],
    [sun, "M2-6 4.5-1-7.5 5-4.5-1ZM7 4 9 8-3 14.4-9 12.8Z"],
    [mint, circle(0, -11, 3.5)],
  ],
  bubbles: [["#8fe3ff", circle(0, 0, 12)], [paper, circle(-4, -4, 4)]],
  cap: [[coral, "M-13 6C-14-13 10-13 9 6Z"], [paper, "M-13 4H9q6 0 6 5H-13Z" + circle(0, -2, 3)]],
  hearts: [["#ff7eb6", "M0 13C-24-3-8-20 0-6 8-20 24-3 0 13Z"]],
  topHat: [["#8f8ac9", "M-9-13H9L8 7H14v5H-14V7H-8Z"], [coral, "M-8.3 1H8.3L8 7H-8Z"]],
  notes: [[
    mint,
    "M-5-9 13-13V6H10V-6L-2-3.5V9H-5Z" + circle(-7.5, 8.5, 5.5) + circle(7.5, 6, 5.5),
  ]],
  wizardHat: [
    ["#9466ff", "M7-14 8 6Q15 8 14 11 0 16-14 11-15 8-8 6-4-11 7-14Z"],
    [sun, "M1-5 2.5-1 6 0 2.5 1.5 1 6-.5 1.5-4 0-.5-1Z"],
  ],
  stars: [[sun, "M0-14 4-5 14-4 7 3 9 13 0 8-9 13-7 3-14-4-4-5Z"]],
  rainbows: [
    [coral, "M-15 8a15 15 0 0 1 30 0Z"],
    [sun, "M-11 8a11 11 0 0 1 22 0Z"],
    [mint, "M-7.5 8a7.5 7.5 0 0 1 15 0Z"],
    [sky, "M-4 8a4 4 0 0 1 8 0Z"],
  ],
  crown: [
    [sun, "M-14-8-7 0 0-13 7 0 14-8 11 11H-11Z"],
    [coral, circle(0, 4, 3)],
    [sky, circle(-7, 6, 2) + circle(7, 6, 2)],
  ],
} satisfies Record<string, Picture>;

export type LookId = keyof typeof PICTURES;

/** As shares of the piece's width. A hat sits high and back, to leave the face and colour on show. */
const HAT_SIZE = 1;
const HAT_BACK = 0.15;
const HAT_LIFT = 0.5;
const MARK_SIZE = 0.65;
const MARK_GAP = 0.6;

/** Marks drift this far to the sides, which brings them out from under a snake's body. */
const MARK_DRIFT = 0.9;
const MARK_SECONDS = 0.7;
const MAX_MARKS = 8;

/** A dark edge sets it off from any field. */
function spriteOf(id: LookId): Sprite {
  return {
    width: PICTURE_SIDE,
    height: PICTURE_SIDE,
    paint(pen) {
      pen.strokeStyle = night;
      pen.lineJoin = "round";
      pen.lineWidth = 2.5;
      for (const [, path] of PICTURES[id]) pen.stroke(new Path2D(path));
      for (const [color, path] of PICTURES[id]) {
        pen.fillStyle = color;
        pen.fill(new Path2D(path));
      }
    },
  };
}

/** The place that lies this many widths from a piece, `degrees` clockwise from its front. */
function beside({ x, y, angle, size }: Piece, degrees: number, widths: number): [number, number] {
  const radians = (angle + degrees) * Math.PI / 180;
  return [x + Math.sin(radians) * widths * size, y - Math.cos(radians) * widths * size];
}

/** Where the piece was when it left a mark. `side` is 1 for its right, and -1 for its left. */
interface Mark extends Piece {
  readonly born: number;
  readonly side: number;
}

function trailOf(sprite: Sprite): Decoration["drawUnder"] {
  let marks: Mark[] = [];
  let last: Mark | undefined;
  return (painter, piece, seconds) => {
    last ??= { ...piece, born: seconds, side: 1 };
    // With reduced motion the seconds stand still, and so no mark is left.
    const moved = Math.hypot(piece.x - last.x, piece.y - last.y) > MARK_GAP * piece.size;
    if (moved && seconds > last.born) {
      last = { ...piece, born: seconds, side: -last.side };
      marks.push(last);
    }
    marks = marks.filter(({ born }) => seconds - born < MARK_SECONDS).slice(-MAX_MARKS);
    for (const mark of marks) {
      const age = (seconds - mark.born) / MARK_SECONDS;
      const [x, y] = beside(mark, 110 * mark.side, MARK_DRIFT * Math.sqrt(age));
      const scale = MARK_SIZE * mark.size / PICTURE_SIDE;
      painter.sprite(sprite, x, y, { scale, angle: 30 * age * mark.side, opacity: 1 - age * age });
    }
  };
}

function hatOf(sprite: Sprite): Decoration["drawOver"] {
  return (painter, piece) => {
    const [x, y] = beside(piece, 180, HAT_BACK);
    const scale = HAT_SIZE * piece.size / PICTURE_SIDE;
    painter.sprite(sprite, x, y - HAT_LIFT * piece.size, { scale, angle: -10 });
  };
}

/** A hat, a trail or both, on one seat's piece. */
export function decorate(seat: number, worn: { hat?: LookId; trail?: LookId }): Decoration {
  const hat = worn.hat && spriteOf(worn.hat);
  const trail = worn.trail && spriteOf(worn.trail);
  return {
    seat,
    sprites: [hat, trail].filter((sprite) => sprite !== undefined),
    drawUnder: trail && trailOf(trail),
    drawOver: hat && hatOf(hat),
  };
}
