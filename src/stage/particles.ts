/** Sparks, rings and shaking: motion that no rule depends on. */

import type { Effects } from "./effects.ts";
import type { Painter, Sprite } from "./view.ts";

const MAX_PARTICLES = 40;
const LIFE_SECONDS = 0.5;
const SHAKE_SECONDS = 0.35;

/** As shares of the field's side. */
const SPARK_SIZE = 0.02;
const RING_SIZE = 0.16;
const SHAKE_REACH = 0.014;

interface Particle {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly tint: string;
  /** Its scale at birth and at death. */
  readonly from: number;
  readonly to: number;
  /** From 0 to 1. */
  age: number;
}

export interface Particles extends Pick<Effects, "burst" | "ring" | "shake"> {
  readonly sprites: readonly Sprite[];
  age(seconds: number): void;
  /** How far the field is shaken along one axis in this frame. */
  tremor(): number;
  draw(painter: Painter): void;
}

function circle(size: number, hollow: boolean): Sprite {
  return {
    width: size,
    height: size,
    paint(pen) {
      pen.fillStyle = "#fff";
      pen.arc(0, 0, size * 0.48, 0, 2 * Math.PI);
      if (hollow) pen.arc(0, 0, size * 0.42, 0, 2 * Math.PI);
      pen.fill("evenodd");
    },
  };
}

/** For a field of this side, in the view's units. */
export function createParticles(size: number): Particles {
  const spark = circle(size * SPARK_SIZE, false);
  const ring = circle(size * RING_SIZE, true);
  let alive: Particle[] = [];
  let shaking = 0;

  function add(particle: Omit<Particle, "age">): void {
    if (alive.push({ ...particle, age: 0 }) > MAX_PARTICLES) alive.shift();
  }

  return {
    sprites: [spark, ring],
    burst(x, y, tint, count, reach) {
      for (let index = 0; index < count; index++) {
        const angle = (index + Math.random()) / count * 2 * Math.PI;
        const far = reach * (0.5 + Math.random() * 0.6);
        const [dx, dy] = [Math.cos(angle) * far, Math.sin(angle) * far];
        add({ sprite: spark, x, y, dx, dy, tint, from: 0.6 + Math.random() * 0.5, to: 0.1 });
      }
    },
    ring(x, y, tint, reach) {
      const to = 2 * reach / ring.width;
      add({ sprite: ring, x, y, dx: 0, dy: 0, tint, from: to / 5, to });
    },
    shake(strength) {
      shaking = Math.max(shaking, strength);
    },
    age(seconds) {
      shaking = Math.max(0, shaking - seconds / SHAKE_SECONDS);
      alive = alive.filter((particle) => (particle.age += seconds / LIFE_SECONDS) < 1);
    },
    tremor: () => (Math.random() * 2 - 1) * shaking * size * SHAKE_REACH,
    draw(painter) {
      for (const { sprite, x, y, dx, dy, tint, from, to, age } of alive) {
        const eased = 1 - (1 - age) ** 2;
        const scale = from + (to - from) * eased;
        painter.sprite(sprite, x + dx * eased, y + dy * eased, {
          scale,
          tint,
          opacity: 1 - age * age,
        });
      }
    },
  };
}
