/** The timer and the wave above the field, and the words at the end. */

import { formatSeconds } from "../../engine/about.ts";
import type { Ending, Readout } from "../../stage/cartridge.ts";
import type { State } from "./rules/state.ts";
import { WARNING_TICKS, WAVE_TICKS, waveAt, waveSize } from "./rules/waves.ts";

export function readout({ ticks }: State): Readout {
  const wave = waveAt(ticks);
  const into = ticks % WAVE_TICKS;
  return {
    figures: [
      { key: "time", label: "Time", value: formatSeconds(ticks) },
      { key: "level", label: "Wave", value: String(wave) },
    ],
    meter: {
      title: "Next wave",
      detail: `${waveSize(wave + 1)} meteors`,
      fill: into / WAVE_TICKS,
      tone: WAVE_TICKS - into <= WARNING_TICKS ? "warn" : "plain",
    },
  };
}

export function ending({ ticks, hit, nearMisses }: State): Ending {
  const misses = nearMisses === 1 ? "1 near miss" : `${nearMisses} near misses`;
  return {
    title: "Crashed!",
    detail: `A meteor from the ${hit?.edge} got you in wave ${waveAt(ticks)}` +
      (nearMisses > 0 ? `, after ${misses}.` : "."),
  };
}
