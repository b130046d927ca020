/** Puts one mode on show in an element: its picture, its effects and its music. */

import type { Scene } from "../engine/driver.ts";
import type { Screen } from "./cartridge.ts";
import type { Effects } from "./effects.ts";
import { type Decoration, openField } from "./field.ts";
import { musicOf, playSound } from "./mixer.ts";
import { createParticles } from "./particles.ts";

const POP_MS = 800;
const BANNER_MS = 1500;

/** Each is looked at when it matters, so a change takes effect at once. */
export interface Outputs {
  readonly sound: boolean;
  readonly music: boolean;
  readonly vibration: boolean;
}

export interface Stage<State> {
  readonly effects: Effects;
  /** Shows a frame, `seconds` after the last. Throws `NoWebGL`, or whatever the view throws. */
  show(scene: Scene<State>, seconds: number, decoration?: Decoration): void;
  /** Keeps the music going. Call it in each frame while the game is under way. */
  playMusic(state: State): void;
  close(): void;
}

export function openStage<State>(
  host: HTMLElement,
  screen: Screen<State>,
  outputs: () => Outputs,
  onLost: () => void,
): Stage<State> {
  const { view } = screen;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const particles = createParticles(view.size);
  const field = openField(host, view, particles, onLost);
  const music = musicOf(screen.music);
  const announcer = document.createElement("div");
  announcer.setAttribute("aria-live", "polite");
  host.append(announcer);
  let clock = 0;

  function caption(kind: string, text: string, ms: number): HTMLElement {
    const element = Object.assign(document.createElement("p"), {
      className: kind,
      textContent: text,
    });
    setTimeout(() => element.remove(), ms);
    return element;
  }

  const percent = (place: number): string =>
    `${Math.min(Math.max(100 * place / view.size, 8), 92)}%`;

  const effects: Effects = {
    sound: (sound, options) => outputs().sound && playSound(sound, options),
    // A browser refuses, and complains, until the page has had a tap.
    vibrate: (...pattern) =>
      outputs().vibration && navigator.userActivation?.hasBeenActive !== false &&
      navigator.vibrate?.(pattern),
    burst: (...args) => calm.matches || particles.burst(...args),
    ring: (...args) => calm.matches || particles.ring(...args),
    shake: (strength) => calm.matches || particles.shake(strength),
    pop(x, y, text, color) {
      const pop = caption("pop", text, POP_MS);
      Object.assign(pop.style, { left: percent(x), top: percent(y), color });
      host.append(pop);
    },
    banner: (text) => announcer.replaceChildren(caption("banner", text, BANNER_MS)),
  };

  return {
    effects,
    show(scene, seconds, decoration) {
      if (!calm.matches) clock += seconds;
      particles.age(seconds);
      field.draw(scene, clock, decoration);
    },
    playMusic(state) {
      if (outputs().music) music(screen.tempo?.(state) ?? 1);
    },
    close() {
      field.close();
      announcer.remove();
    },
  };
}
