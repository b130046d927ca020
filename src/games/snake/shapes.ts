/** The field's measures and a path, which the screen shares with the pictures of courses. */

/** In the view's units: the whole field, the rim around the board, and the board. */
export const FIELD = 360;
export const RIM = 10;
export const INSIDE = FIELD - 2 * RIM;

/** An SVG path. With two radii it is an ellipse. */
export function circle(x: number, y: number, radius: number, tall = radius): string {
  return `M${x - radius} ${y}a${radius} ${tall} 0 1 0 0-.01z`;
}
