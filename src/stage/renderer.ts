/** The one kaboom instance, used for immediate-mode drawing and nothing else. */

import kaboom, { type Color, type KaboomCtx, type Quad, type Texture, type Vertex } from "kaboom";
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

/**
 * What src/build/lean_kaboom.ts leaves of kaboom, and adds: `drawRaw` is what all of kaboom's own
 * drawing ends in. Going there directly saves a stack of matrices for each sprite. The stage
 * starts and ends each frame itself, so nothing is drawn behind a menu.
 */
interface Kaboom extends Pick<KaboomCtx, "Color" | "quad" | "vec2"> {
  drawRaw(vertices: Vertex[], indices: number[], fixed: boolean, tex: Texture): void;
  makeCanvas(width: number, height: number): Texture;
  frameStart(): void;
  flush(): void;
}

/** A rectangle's corners, as shares of its size from the centre, and its two triangles. */
const CORNERS = [[-0.5, 0.5], [-0.5, -0.5], [0.5, -0.5], [0.5, 0.5]];
const TRIANGLES = [0, 1, 3, 1, 2, 3];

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
    background: [28, 26, 58, 1],
    texFilter: "linear",
  }) as unknown as Kaboom;

  const colors = new Map<string, Color>();
  function colorOf(hex: string): Color {
    if (!colors.has(hex)) colors.set(hex, k.Color.fromHex(hex));
    return colors.get(hex)!;
  }

  const vertices = CORNERS.map(() => ({
    pos: k.vec2(),
    uv: k.vec2(),
    color: colorOf("#ffffff"),
    opacity: 1,
  }));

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
      const color = colorOf(tint);
      for (let at = 0; at < CORNERS.length; at++) {
        const vertex = vertices[at];
        const across = CORNERS[at][0];
        const down = CORNERS[at][1];
        vertex.pos.x = x + across * width * cos - down * height * sin;
        vertex.pos.y = y + across * width * sin + down * height * cos;
        vertex.uv.x = quad.x + (across + 0.5) * quad.w;
        vertex.uv.y = quad.y + (down + 0.5) * quad.h;
        vertex.color = color;
        vertex.opacity = opacity;
      }
      k.drawRaw(vertices, TRIANGLES, true, tex);
    },
    frame(draw) {
      k.frameStart();
      try {
        draw();
      } finally {
        k.flush();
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
