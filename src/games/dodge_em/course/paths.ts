/** SVG paths made only of whole points, so that a shape can be moved and turned as text. */

import type { Shape } from "../../../engine/course/picture.ts";

/** A circle, when it is stroked. */
export function point(x: number, y: number): string {
  return `M${x} ${y}L${x} ${y + 0.1}`;
}

/** A square about the origin, with rounded corners. */
export function square(radius: number, bend: number): string {
  const [r, s] = [radius, radius - bend];
  return `M${-s} ${-r}L${s} ${-r}Q${r} ${-r} ${r} ${-s}L${r} ${s}Q${r} ${r} ${s} ${r}` +
    `L${-s} ${r}Q${-r} ${r} ${-r} ${s}L${-r} ${-s}Q${-r} ${-r} ${-s} ${-r}Z`;
}

function placedPath(path: string, quarters: number, dx = 0, dy = 0): string {
  return path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, across, down) => {
    let [x, y] = [Number(across) + dx, Number(down) + dy];
    for (let turn = 0; turn < quarters; turn++) [x, y] = [-y, x];
    return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
  });
}

/** The shape moved, and then turned clockwise about the origin by quarters. */
export function placed(shape: Shape, quarters: number, dx = 0, dy = 0): Shape {
  return shape.map(([color, path, width]) => [color, placedPath(path, quarters, dx, dy), width]);
}

/** The shape, and a copy in each of the other three quarters. */
export function fourfold(shape: Shape): Shape {
  return shape.map((
    [color, path, width],
  ) => [color, [0, 1, 2, 3].map((quarters) => placedPath(path, quarters)).join(""), width]);
}
