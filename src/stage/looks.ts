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
  leaves: [["#7ddc5a", "M-12 12C-15-6 0-14 13-13 14 2 4 14-12 12Z"], [
    "#2f8f46",
    "M-13 12 6-6-11 14Z",
  ]],
  chefHat: [
    [paper, "M-9 12V1C-19-2-13-14-5-10-3-16 4-16 6-10 14-14 19-2 9 1V12Z"],
    ["#c9c4e8", "M-9 6H9V8H-9Z"],
  ],
  snowflakes: [
    ["#e3f6ff", "M0-14 3-5 12-7 6 0 12 7 3 5 0 14-3 5-12 7-6 0-12-7-3-5Z"],
    [sky, circle(0, 0, 2.5)],
  ],
  pirateHat: [
    ["#59548f", "M-15 10C-14 2-9 3-8-3-6-12 6-12 8-3 9 3 14 2 15 10Z"],
    [sun, "M-15 9H15V12H-15Z"],
    [paper, circle(0, -1, 3.5) + "M-2 1H2V5H-2Z"],
  ],
  flowers: [
    [
      "#ffb3e0",
      [[0, -8], [7.5, -2.5], [4.7, 6.5], [-4.7, 6.5], [-7.5, -2.5]].map(([x, y]) =>
        circle(x, y, 5.5)
      ).join(""),
    ],
    [sun, circle(0, 0, 4.5)],
  ],
  vikingHelmet: [
    [paper, "M-8 6Q-18 2-13-12-11-3-5-1ZM8 6Q18 2 13-12 11-3 5-1Z"],
    ["#aab4cc", "M-10 11C-11-9 11-9 10 11Z"],
    ["#c9803d", "M-11 7H11V12H-11ZM-1.5-4H1.5V8H-1.5Z"],
  ],
  bolts: [["#fff066", "M6-14-10 3H-1L-6 14 10-4H1Z"]],
  propeller: [
    [sky, "M-12 12C-12-8 12-8 12 12Z"],
    [sun, "M-5 12Q-5 0 0-3 5 0 5 12ZM-1-9H1V-2H-1Z"],
    [coral, "M0-10Q-14-16-14-10T0-10Q14-4 14-10T0-10Z"],
  ],
  flames: [
    ["#ff7a3c", "M0-14C3-6 11-3 11 5 11 17-11 17-11 5-11 0-8-2-7-6-5-3-2-6 0-14Z"],
    [sun, "M0-1C2 3 6 4 6 8 6 14-6 14-6 8-6 4-2 3 0-1Z"],
  ],
  halo: [["#fff3a8", "M-14 3a14 7 0 1 0 0-.01zM-9 3a9 3.2 0 1 1 0 .01z"]],
  gems: [[mint, "M-7-10H7L14-2 0 14-14-2Z"], ["#c4ffe6", "M-7-10H0L-5-2 0 14-14-2Z"]],
  trophy: [
    ["#e09a1a", "M-8-10H-14Q-15 1-6 2V-1Q-11-2-11-7H-8ZM8-10H14Q15 1 6 2V-1Q11-2 11-7H8Z"],
    [sun, "M-9-13H9C9 0 6 3 2 4V8H7V13H-7V8H-2V4C-6 3-9 0-9-13Z"],
    [paper, "M0-10 1.3-7 4.5-6.5 2-4.3 2.7-1 0-2.8-2.7-1-2-4.3-4.5-6.5-1.3-7Z"],
  ],
} satisfies Record<string, Picture>;

export type LookId = keyof typeof PICTURES;

/** As shares of the piece's width. A hat perches on its top edge, and is too small to hide a cell. */
const HAT_SIZE = 0.66;
const HAT_LIFT = 0.64;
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
    const { x, y } = piece;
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
