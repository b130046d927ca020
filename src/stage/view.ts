/** How a game draws: sprites painted once with the 2D canvas, then placed every frame. */

import type { DelayedSeat } from "../engine/driver.ts";

export interface Sprite {
  /** In the view's units. Nothing outside this box is kept. */
  readonly width: number;
  readonly height: number;
  /** Paints in the view's units, with the origin at the box's centre. */
  paint(pen: CanvasRenderingContext2D): void;
}

export interface Placement {
  /** Degrees, clockwise. */
  readonly angle?: number;
  readonly scale?: number;
  /** Stretches the sprite to this size, before `scale`. */
  readonly width?: number;
  readonly height?: number;
  readonly opacity?: number;
  /** Multiplies the sprite's colours by this `#rrggbb`. */
  readonly tint?: string;
}

/** A frame has time for about 100 calls on a slow phone; what stands still goes in the backdrop. */
export interface Painter {
  /** Places one of the view's `sprites` with its centre at x, y. */
  sprite(sprite: Sprite, x: number, y: number, placement?: Placement): void;
  /** Fills a rectangle from its top left corner, in a `#rrggbb`. */
  rect(x: number, y: number, width: number, height: number, color: string, opacity?: number): void;
}

export interface Moment {
  /**
   * How far the screen is from the state before the last tick (0) to the present one (1). It stays
   * at 1 while the game waits, is paused or is over.
   */
  readonly blend: number;
  /** Seconds for idle animation. It stands still for a player who asks for reduced motion. */
  readonly seconds: number;
}

/** Where a player's head, car or ship is drawn, in the view's units. */
export interface Piece {
  readonly x: number;
  readonly y: number;
  /** The way that it faces: degrees, clockwise from up. */
  readonly angle: number;
  /** Its width. */
  readonly size: number;
}

/** Draws a square field, y downward. Text belongs in the DOM, not here. */
export interface View<State = unknown> {
  /** The field's side, in units of the view's choosing. */
  readonly size: number;
  /** A dark `#rrggbb` for the page around the field, on which pale text can be read. */
  readonly surround?: string;
  /** SVG markup of a seamless tile, 120 by 120, that the page repeats over `surround`. */
  readonly surroundings?: string;
  /** Every sprite that `draw` places. Their areas add up to less than the field's. */
  readonly sprites: readonly Sprite[];
  /** Paints what stands still, once for each run, over the whole field. */
  backdrop(pen: CanvasRenderingContext2D, state: State): void;
  /** The backdrop is the same in every run, so it is painted once. */
  readonly fixedBackdrop?: boolean;
  /**
   * A backdrop that holds things which change now and then gives a number that changes with them,
   * and is painted again. That costs several frames' time on a slow phone.
   */
  backdropVersion?(state: State): number;
  /** With `delayed`, that seat's piece is drawn from its state and blend, not from these. */
  draw(painter: Painter, state: State, moment: Moment, delayed?: DelayedSeat<State>): void;
  /** Draws only the player of another run. The painter makes it see-through. */
  drawGhost(painter: Painter, state: State, moment: Moment): void;
  /** Where `draw` puts a seat's piece, if it is on show. Hats and trails go there; tips do not. */
  piece?(state: State, moment: Moment, seat: number): Piece | undefined;
}
