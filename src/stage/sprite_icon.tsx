/** A game's sprite as a small picture in the page, for the legends in Help. */

import type { JSX } from "preact";
import type { Sprite } from "./view.ts";

const PIXELS = 64;

/** Goes first in an `li` of a `ul class="legend"`, before the words that explain it. */
export function SpriteIcon({ sprite }: { sprite: Sprite }): JSX.Element {
  function paint(canvas: HTMLCanvasElement | null): void {
    const pen = canvas?.getContext("2d");
    if (!pen) return;
    const scale = PIXELS / Math.max(sprite.width, sprite.height);
    pen.clearRect(0, 0, PIXELS, PIXELS);
    pen.save();
    pen.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS / 2);
    sprite.paint(pen);
    pen.restore();
  }
  return (
    <canvas class="sprite-icon" width={PIXELS} height={PIXELS} ref={paint} aria-hidden="true" />
  );
}
