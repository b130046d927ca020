/** The timer and the wave above the field, and the words at the end. */

import { formatSeconds } from "../../../engine/about.ts";
import type { Ending, Readout } from "../../../stage/cartridge.ts";
import type { State } from "../rules/state.ts";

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
  const cause = `A meteor from the ${hit?.edge} got you in wave ${wave.number}.`;
  if (nearMisses === 0) return { title: "Crashed!", detail: cause };
  const misses = new Intl.PluralRules("en").select(nearMisses) === "one"
    ? "You had one near miss."
    : `You had ${nearMisses} near misses.`;
  return { title: "Crashed!", detail: `${cause} ${misses}` };
}
