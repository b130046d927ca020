/** The timer and the wave above the field, and the words at the end. */

import { formatSeconds } from "../../engine/about.ts";
import type { Ending, Readout } from "../../stage/cartridge.ts";
import type { State } from "./rules/state.ts";

export function readout({ ticks, wave, warningTicks }: State): Readout {
  return {
    figures: [
      { key: "time", label: "Time", value: formatSeconds(ticks) },
      { key: "level", label: "Wave", value: String(wave.number) },
    ],
    meter: {
      title: "Next wave",
      detail: `${wave.nextSize} meteors`,
      fill: (ticks - wave.begins) / (wave.ends - wave.begins),
      tone: wave.ends - ticks <= warningTicks ? "warn" : "plain",
    },
  };
}

export function ending({ wave, hit, nearMisses }: State): Ending {
  const misses = nearMisses === 1 ? "1 near miss" : `${nearMisses} near misses`;
  return {
    title: "Crashed!",
    detail: `A meteor from the ${hit?.edge} got you in wave ${wave.number}` +
      (nearMisses > 0 ? `, after ${misses}.` : "."),
  };
}
