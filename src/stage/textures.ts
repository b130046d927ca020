/** Paints a view's sprites and backdrop at the screen's own resolution, and uploads them. */

import type { Region, Renderer } from "./renderer.ts";
import type { Sprite } from "./view.ts";

/** Clear pixels between sprites, so that smoothing never picks up a neighbour. */
const GAP_PIXELS = 2;

function blankPen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This keeps the picture off the GPU, which it would only have to be read back from.
  return canvas.getContext("2d", { willReadFrequently: true })!;
}

export interface Atlas {
  readonly regions: ReadonlyMap<Sprite, Region>;
  free(): void;
}

/** All sprites in one texture, in rows, so that a frame is one batch. `scale` is pixels a unit. */
export function packSprites(renderer: Renderer, sprites: readonly Sprite[], scale: number): Atlas {
  const width = Math.ceil(Math.max(renderer.side, ...sprites.map((one) => one.width * scale))) +
    2 * GAP_PIXELS;
  let [x, y, height] = [GAP_PIXELS, GAP_PIXELS, 0];
  const boxes = [...sprites].sort((a, b) => b.height - a.height).map((sprite) => {
    if (x + sprite.width * scale + GAP_PIXELS > width) [x, y] = [GAP_PIXELS, height];
    const box = [x, y, sprite.width * scale, sprite.height * scale] as const;
    x = Math.ceil(x + box[2]) + GAP_PIXELS;
    height = Math.max(height, Math.ceil(y + box[3]) + GAP_PIXELS);
    return { sprite, box };
  });

  const pen = blankPen(width, height);
  for (const { sprite, box } of boxes) {
    pen.save();
    pen.beginPath();
    pen.rect(...box);
    pen.clip();
    pen.beginPath();
    pen.setTransform(scale, 0, 0, scale, box[0] + box[2] / 2, box[1] + box[3] / 2);
    sprite.paint(pen);
    pen.restore();
  }
  const buffer = renderer.allocate(width, height);
  buffer.tex.update(pen.canvas);
  return {
    regions: new Map(boxes.map(({ sprite, box }) => [sprite, renderer.region(buffer.tex, ...box)])),
    free: () => buffer.free(),
  };
}

export interface Backdrop {
  readonly region: Region;
  repaint(paint: (pen: CanvasRenderingContext2D) => void): void;
  free(): void;
}

/** One picture of the whole field. It is blank until it is first painted. */
export function createBackdrop(renderer: Renderer, scale: number): Backdrop {
  const { side } = renderer;
  const pen = blankPen(side, side);
  const buffer = renderer.allocate(side, side);
  return {
    region: renderer.region(buffer.tex, 0, 0, side, side),
    repaint(paint) {
      pen.clearRect(0, 0, side, side);
      pen.save();
      pen.scale(scale, scale);
      pen.beginPath();
      paint(pen);
      pen.restore();
      buffer.tex.update(pen.canvas);
    },
    free: () => buffer.free(),
  };
}
