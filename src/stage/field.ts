/** Draws a game's view in an element of the page, and outlives a lost WebGL context. */

import type { Scene } from "../engine/driver.ts";
import type { Setup } from "../engine/replay.ts";
import type { Particles } from "./particles.ts";
import { type Region, type Renderer, sharedRenderer } from "./renderer.ts";
import { type Atlas, createBackdrop, packSprites } from "./textures.ts";
import type { Painter, Piece, Sprite, View } from "./view.ts";

const GHOST_OPACITY = 0.4;

/** A decoration's sprites have this many pixels a unit, whatever the view's units are. */
const DECORATION_PIXELS = 2;

/** What one seat's piece wears, in any game whose view has `piece`. */
export interface Decoration {
  readonly seat: number;
  readonly sprites: readonly Sprite[];
  /** Before the view draws, so that it hides nothing. `seconds` is the moment's. */
  readonly drawUnder?: (painter: Painter, piece: Piece, seconds: number) => void;
  readonly drawOver?: (painter: Painter, piece: Piece) => void;
}

export interface Field<State> {
  /** `seconds` is the moment's. Throws `NoWebGL`, or whatever the view throws. */
  draw(scene: Scene<State>, seconds: number, decoration?: Decoration): void;
  close(): void;
}

/** A view's textures on one renderer. */
interface Mounted<State> extends Field<State> {
  readonly renderer: Renderer;
}

function mount<State>(renderer: Renderer, view: View<State>, particles: Particles): Mounted<State> {
  const { side } = renderer;
  const scale = side / view.size;
  const block: Sprite = {
    width: 4 / scale,
    height: 4 / scale,
    paint(pen) {
      pen.fillStyle = "#fff";
      pen.fillRect(-view.size, -view.size, 2 * view.size, 2 * view.size);
    },
  };
  const atlas = packSprites(renderer, [...view.sprites, ...particles.sprites, block], scale);
  const { tex, quad } = atlas.regions.get(block)!;
  const white = renderer.region(tex, quad.x * tex.width + 1, quad.y * tex.height + 1, 2, 2);
  const backdrop = createBackdrop(renderer, scale);
  let painted: { setup: Setup; version?: number } | undefined;
  let worn: { decoration: Decoration; atlas: Atlas } | undefined;
  let shiftX = 0;
  let shiftY = 0;
  let opacity = 1;

  function wear(decoration?: Decoration): void {
    if (decoration === worn?.decoration) return;
    worn?.atlas.free();
    worn = decoration &&
      { decoration, atlas: packSprites(renderer, decoration.sprites, DECORATION_PIXELS) };
  }

  function regionOf(sprite: Sprite): Region {
    const region = atlas.regions.get(sprite) ?? worn?.atlas.regions.get(sprite);
    if (!region) throw new Error("The view placed a sprite that is not among its `sprites`.");
    return region;
  }

  const painter: Painter = {
    sprite(sprite, x, y, how = {}) {
      const zoom = scale * (how.scale ?? 1);
      const size = {
        width: (how.width ?? sprite.width) * zoom,
        height: (how.height ?? sprite.height) * zoom,
      };
      const alpha = opacity * (how.opacity ?? 1);
      renderer.place(regionOf(sprite), x * scale + shiftX, y * scale + shiftY, size, how, alpha);
    },
    rect(x, y, width, height, tint, alpha = 1) {
      const size = { width: width * scale, height: height * scale };
      const midX = (x + width / 2) * scale + shiftX;
      const midY = (y + height / 2) * scale + shiftY;
      renderer.place(white, midX, midY, size, { tint }, opacity * alpha);
    },
  };

  return {
    renderer,
    draw({ setup, state, blend, ghosts, delayed }, seconds, decoration) {
      const moment = { blend, seconds };
      const version = view.backdropVersion?.(state);
      const isNewRun = painted?.setup !== setup && !view.fixedBackdrop;
      if (!painted || isNewRun || painted.version !== version) {
        backdrop.repaint((pen) => view.backdrop(pen, state));
        painted = { setup, version };
      }
      wear(decoration);
      const piece = decoration && view.piece?.(state, moment, decoration.seat);
      shiftX = particles.tremor() * scale;
      shiftY = particles.tremor() * scale;
      renderer.frame(() => {
        const whole = { width: side, height: side };
        renderer.place(backdrop.region, side / 2 + shiftX, side / 2 + shiftY, whole, {}, 1);
        if (piece) decoration.drawUnder?.(painter, piece, seconds);
        view.draw(painter, state, moment, delayed);
        opacity = GHOST_OPACITY;
        for (const ghost of ghosts) view.drawGhost(painter, ghost, moment);
        opacity = 1;
        if (piece) decoration.drawOver?.(painter, piece);
        particles.draw(painter);
      });
    },
    close() {
      wear(undefined);
      atlas.free();
      backdrop.free();
    },
  };
}

/** `onLost` hears of a lost context. The next `draw` starts a new one. */
export function openField<State>(
  host: HTMLElement,
  view: View<State>,
  particles: Particles,
  onLost: () => void,
): Field<State> {
  let mounted: Mounted<State> | undefined;

  function close(): void {
    if (!mounted) return;
    const { canvas } = mounted.renderer;
    canvas.removeEventListener("webglcontextlost", lose);
    if (canvas.parentNode === host) canvas.remove();
    mounted.close();
    mounted = undefined;
  }

  function lose(): void {
    close();
    onLost();
  }

  return {
    draw(scene, seconds, decoration) {
      if (mounted?.renderer.isLost()) return lose();
      if (!mounted) {
        mounted = mount(sharedRenderer(), view, particles);
        mounted.renderer.canvas.addEventListener("webglcontextlost", lose);
        host.prepend(mounted.renderer.canvas);
      }
      mounted.draw(scene, seconds, decoration);
    },
    close,
  };
}
