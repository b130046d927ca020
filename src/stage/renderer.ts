/** The one kaboom instance, used for immediate-mode drawing and nothing else. */

import kaboom, { type Color, type KaboomCtx, type Quad, type Shader, type Texture } from "kaboom";
import type { Placement } from "./view.ts";

const MAX_DENSITY = 2;
const MIN_SIDE_PIXELS = 480;
const MAX_SIDE_PIXELS = 1280;

/** A rectangle of a texture, as fractions of its size. */
export interface Region {
  readonly tex: Texture;
  readonly quad: Quad;
}

export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  /** The canvas is square and keeps its pixels; the stylesheet scales it. */
  readonly side: number;
  /** A lost WebGL context never comes back. Ask `sharedRenderer` for a new one. */
  isLost(): boolean;
  /** A blank texture. */
  allocate(width: number, height: number): { tex: Texture; free(): void };
  /** From pixels of the texture. */
  region(tex: Texture, x: number, y: number, width: number, height: number): Region;
  /** Draws a region centred on a pixel of the canvas. Only inside `frame`. */
  place(region: Region, x: number, y: number, size: Size, how: Placement, opacity: number): void;
  /** Draws one frame now. */
  frame(draw: () => void): void;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** kaboom's queue of triangles, in which all of its own drawing ends. */
interface Batch {
  /** For each corner: x and y from -1 to 1, u, v, red, green, blue and opacity. */
  vqueue: Float32Array;
  iqueue: Uint16Array;
  readonly curTex: Texture | null;
  push(primitive: number, corners: [], indices: [], shader: Shader, tex: Texture): void;
  flush(): void;
}

/**
 * What src/build/lean_kaboom.ts leaves of kaboom, and adds. Filling the batch directly saves a
 * stack of matrices and a dozen objects for each sprite. The stage starts and ends each frame
 * itself, so nothing is drawn behind a menu.
 */
interface Kaboom extends Pick<KaboomCtx, "Color" | "quad"> {
  readonly gfx: { readonly renderer: Batch; readonly defShader: Shader };
  makeCanvas(width: number, height: number): Texture;
}

/** A rectangle's corners, as shares of its size from the centre. */
const CORNERS = [[-0.5, 0.5], [-0.5, -0.5], [0.5, -0.5], [0.5, 0.5]];
/** Its two triangles, by their corners. */
const TRIANGLES = [0, 1, 3, 1, 2, 3];
const NUMBERS_A_SPRITE = 32;

/** In one batch, which is well within kaboom's buffers. */
const MAX_SPRITES = 500;

export class NoWebGL extends Error {}

function createRenderer(): Renderer {
  const pixels = Math.min(screen.width, screen.height) * Math.min(devicePixelRatio, MAX_DENSITY);
  const side = Math.round(Math.min(Math.max(pixels, MIN_SIDE_PIXELS), MAX_SIDE_PIXELS));
  // A game's page begins one while its scripts load; see src/pages/document.tsx.
  const page = globalThis as { earlyCanvas?: HTMLCanvasElement };
  const canvas = page.earlyCanvas ?? document.createElement("canvas");
  delete page.earlyCanvas;
  canvas.width = canvas.height = side;
  // The first call settles the context. Sprites bring their own smooth edges, so the multisampling,
  // depth and stencil that kaboom would ask for only cost time.
  const gl = canvas.getContext("webgl", {
    antialias: false,
    depth: false,
    preserveDrawingBuffer: true,
  });
  if (!gl) throw new NoWebGL();

  const k = kaboom({
    canvas,
    width: side,
    height: side,
    pixelDensity: 1,
    // Shaking shows it at the edges.
    background: [28, 26, 58],
    texFilter: "linear",
  }) as unknown as Kaboom;

  const colors = new Map<string, Color>();
  function colorOf(hex: string): Color {
    if (!colors.has(hex)) colors.set(hex, k.Color.fromHex(hex));
    return colors.get(hex)!;
  }

  const { renderer: batch, defShader } = k.gfx;
  // These are filled again and again, since a new list in each frame soon needs a pause to collect.
  const numbers = new Float32Array(MAX_SPRITES * NUMBERS_A_SPRITE);
  const indices = new Uint16Array(MAX_SPRITES * 6).map((_, at) =>
    4 * Math.floor(at / 6) + TRIANGLES[at % 6]
  );
  let sprites = 0;

  function flush(): void {
    batch.vqueue = numbers.subarray(0, sprites * NUMBERS_A_SPRITE);
    batch.iqueue = indices.subarray(0, sprites * 6);
    batch.flush();
    sprites = 0;
  }

  return {
    canvas,
    side,
    isLost: () => gl.isContextLost(),
    allocate(width, height) {
      const tex = k.makeCanvas(width, height);
      return { tex, free: () => tex.free() };
    },
    region(tex, x, y, width, height) {
      const quad = k.quad(x / tex.width, y / tex.height, width / tex.width, height / tex.height);
      return { tex, quad };
    },
    place({ tex, quad }, x, y, { width, height }, { angle = 0, tint = "#ffffff" }, opacity) {
      const cos = Math.cos(angle * Math.PI / 180);
      const sin = Math.sin(angle * Math.PI / 180);
      const { r, g, b } = colorOf(tint);
      if (tex !== batch.curTex || sprites === MAX_SPRITES) {
        flush();
        batch.push(gl.TRIANGLES, [], [], defShader, tex);
      }
      let next = sprites++ * NUMBERS_A_SPRITE;
      for (let at = 0; at < CORNERS.length; at++) {
        const across = CORNERS[at][0];
        const down = CORNERS[at][1];
        numbers[next++] = 2 * (x + across * width * cos - down * height * sin) / side - 1;
        numbers[next++] = 1 - 2 * (y + across * width * sin + down * height * cos) / side;
        numbers[next++] = quad.x + (across + 0.5) * quad.w;
        numbers[next++] = quad.y + (down + 0.5) * quad.h;
        numbers[next++] = r / 255;
        numbers[next++] = g / 255;
        numbers[next++] = b / 255;
        numbers[next++] = opacity;
      }
    },
    frame(draw) {
      gl.clear(gl.COLOR_BUFFER_BIT);
      try {
        draw();
      } finally {
        flush();
      }
    },
  };
}

let shared: Renderer | undefined;

/** Starts kaboom on first use, and again after a lost context. Throws `NoWebGL`. */
export function sharedRenderer(): Renderer {
  if (!shared || shared.isLost()) shared = createRenderer();
  return shared;
}
