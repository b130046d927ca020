/** The few brush strokes that the sprites and the backdrop are painted with. */

export type Pen = CanvasRenderingContext2D;

/** Fills a rounded rectangle about its centre. */
export function slab(
  pen: Pen,
  color: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  pen.fill();
}

/** Fills a circle. */
export function dot(pen: Pen, color: string, x: number, y: number, radius: number): void {
  slab(pen, color, x, y, 2 * radius, 2 * radius, radius);
}

/** Fills an SVG path. */
export function fill(pen: Pen, color: string, path: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}

/** Draws an SVG path as a line with round ends. */
export function line(pen: Pen, color: string, width: number, path: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}
