/** The timer and the wave above the field, and the words at the end. */

import { formatSeconds } from "../../../engine/about.ts";
import type { Ending, Readout } from "../../../stage/cartridge.ts";
import type { State } from "../rules/state.ts";
import { say } from "./words.ts";

export function readout({ ticks, wave, warningTicks }: State): Readout {
  return {
    figures: [
      { key: "time", label: say.time(), value: formatSeconds(ticks) },
      { key: "level", label: say.wave(), value: String(wave.number) },
    ],
    meter: {
      title: say.nextWave(),
      detail: say.meteors({ count: wave.nextSize }),
      fill: (ticks - wave.begins) / (wave.ends - wave.begins),
      tone: wave.ends - ticks <= warningTicks ? "warn" : "plain",
    },
  };
}

export function ending({ wave, hit, nearMisses }: State): Ending {
  const cause = say.cause({ edge: hit?.edge ?? "", wave: wave.number });
  const detail = nearMisses === 0 ? cause : `${cause} ${say.nearMisses({ count: nearMisses })}`;
  return { title: say.crashed(), detail };
}
