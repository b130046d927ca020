/** Several runs of one round side by side, as one view and one driver for the one stage. */

import type { Driver, Scene } from "../../engine/driver.ts";
import type { Screen } from "../../stage/cartridge.ts";
import type { Effects } from "../../stage/effects.ts";
import { palette } from "../../engine/palette.ts";
import type { Painter, View } from "../../stage/view.ts";

export const MAX_TILES = 9;

/** Between tiles, as shares of a tile's side. A name stands in the gap above each. */
const GAP = 0.13;

/** Where a tile lies, in shares of the mosaic's side. */
export interface TileBox {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

/** The state that a mosaic's view draws: each tile's scene, if it has one. */
type TileScenes = readonly (Scene | undefined)[];

interface TileEvent {
  readonly tile: number;
  readonly event: unknown;
}

/** Two or more tiles, in rows that are centred in the square. */
export function tileBoxes(count: number): TileBox[] {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const pitch = 1 / columns;
  const side = pitch / (1 + GAP);
  return Array.from({ length: count }, (_, tile) => {
    const row = Math.floor(tile / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = ((columns - inRow) / 2 + tile % columns) * pitch + (pitch - side) / 2;
    return { left, top: ((columns - rows) / 2 + row + 1) * pitch - side, side };
  });
}

function tiledView(view: View, boxes: readonly TileBox[]): View<TileScenes> {
  const size = view.size / boxes[0].side;
  const gap = view.size * GAP;
  let target: Painter;
  let left = 0;
  let top = 0;
  const shifted: Painter = {
    sprite(sprite, x, y, placement) {
      // Nothing clips a tile, so what is mostly outside is left out, and the rest is covered.
      if (Math.min(x, y) < -gap / 4 || Math.max(x, y) > view.size + gap / 4) return;
      target.sprite(sprite, left + x, top + y, placement);
    },
    rect: (x, y, ...rest) => target.rect(left + x, top + y, ...rest),
  };

  function coverGaps(): void {
    const far = view.size;
    const wide = gap / 2;
    shifted.rect(-wide, -wide, far + gap, wide, palette.night);
    shifted.rect(-wide, far, far + gap, wide, palette.night);
    shifted.rect(-wide, 0, wide, far, palette.night);
    shifted.rect(far, 0, wide, far, palette.night);
  }

  return {
    size,
    sprites: view.sprites,
    backdrop(pen, scenes) {
      pen.fillStyle = palette.night;
      pen.fillRect(0, 0, size, size);
      scenes.forEach((scene, tile) => {
        if (!scene) return;
        pen.save();
        pen.translate(boxes[tile].left * size, boxes[tile].top * size);
        pen.beginPath();
        pen.rect(0, 0, view.size, view.size);
        pen.clip();
        pen.fillStyle = palette.field;
        pen.fill();
        pen.beginPath();
        view.backdrop(pen, scene.state);
        pen.restore();
      });
    },
    backdropVersion: (scenes) =>
      scenes.reduce((hash, scene) => {
        const version = scene ? 1 + (view.backdropVersion?.(scene.state) ?? 0) : 0;
        return (hash * 31 + version) | 0;
      }, 0),
    draw(painter, scenes, { seconds }) {
      target = painter;
      scenes.forEach((scene, tile) => {
        if (!scene) return;
        left = boxes[tile].left * size;
        top = boxes[tile].top * size;
        view.draw(shifted, scene.state, { blend: scene.blend, seconds });
        coverGaps();
      });
    },
    drawGhost() {},
  };
}

/** A tile keeps its sparks. Nine games' sounds, words and shaking would be only noise. */
function sparksOnly(effects: Effects, left: number, top: number): Effects {
  const nothing = (): void => {};
  return {
    burst: (x, y, ...rest) => effects.burst(left + x, top + y, ...rest),
    ring: (x, y, ...rest) => effects.ring(left + x, top + y, ...rest),
    sound: nothing,
    shake: nothing,
    vibrate: nothing,
    pop: nothing,
    banner: nothing,
  };
}

/** A mode's screen for `mosaicDriver`. Only its view, music and reactions are of use. */
export function mosaicScreen(screen: Screen, boxes: readonly TileBox[]): Screen {
  const view = tiledView(screen.view, boxes);
  function react({ tile, event }: TileEvent, state: unknown, effects: Effects): void {
    const { left, top } = boxes[tile];
    screen.react(event, state, sparksOnly(effects, left * view.size, top * view.size));
  }
  return { ...screen, view, react, tempo: undefined };
}

/** Drives whichever drivers `tiles` gives now. The first gives the countdown, and must be there. */
export function mosaicDriver(tiles: () => readonly (Driver | undefined)[], first: Driver): Driver {
  const { run, countdown } = first;
  return {
    run,
    seats: [],
    live: true,
    countdown,
    phase: () => countdown?.() ? "countdown" : "playing",
    advance(seconds, hear) {
      tiles().forEach((driver, tile) =>
        driver?.advance(
          seconds,
          ({ tick, event }, state) => hear({ tick, event: { tile, event } }, state),
        )
      );
    },
    scene() {
      const state: TileScenes = tiles().map((driver) => driver?.scene());
      return { setup: run.setup, state, blend: 1, ghosts: [] };
    },
    interrupt() {},
  };
}
