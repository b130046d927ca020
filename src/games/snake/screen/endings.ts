/** The end screen's words: what happened, and which rule it broke. */

import type { Outcome } from "../../../engine/rules.ts";
import type { Ending } from "../../../stage/cartridge.ts";
import { destination } from "../rules/board.ts";
import { MAX_LENGTH, PASS_LENGTH } from "../rules/entertainment.ts";
import { lastTickOf } from "../rules/fence.ts";
import { shieldIsReady } from "../rules/shield.ts";
import type { State } from "../rules/state.ts";
import { skinOf } from "./snake_sprites.ts";
import { count } from "./wording.ts";

const HIT = { wall: "the wall", obstacle: "an obstacle", body: "itself", rival: "the other snake" };

export function soloEnding({ ending, snakes: [snake] }: State): Ending {
  const { length } = snake;
  const end = (title: string, detail: string): Ending => ({ title, detail });
  switch (ending) {
    case "won":
      return end("You won!", "Your snake fills the whole board.");
    case "time-up":
      return end("Time's up!", `You ate ${count(snake.eaten, "fruit")} without a crash.`);
    case "wall":
      return end("Bonk!", `You hit the wall at length ${length}.`);
    case "obstacle":
      return end(
        "Bonk!",
        `You hit an obstacle.${shieldIsReady(snake) ? " Your shield was ready!" : ""}`,
      );
    case "too-short":
      return end(
        "Too short",
        `Out of moves at length ${length}. You needed ${PASS_LENGTH}.`,
      );
    case "too-long":
      return end(
        "Too long",
        `The Penalty ended at length ${length}. You needed ${PASS_LENGTH} or less.`,
      );
    case "burst":
      return end("You burst!", `You grew to ${length}. A snake can be ${MAX_LENGTH} long at most.`);
    case "vanished":
      return end("You vanished!", "Every bite in the Penalty shrinks you, and you reached 0.");
    default:
      return end("Ouch!", `You bit yourself at length ${length}.`);
  }
}

export function duelEnding(state: State, { winner }: Outcome): Ending {
  const { board, snakes, ending } = state;
  const name = (seat: number): string => skinOf(state, seat).name;
  const title = typeof winner === "number" ? `${name(winner)} wins!` : "It's a tie!";
  if (ending === "heads") return { title, detail: "One head hit the other." };
  if (ending === "both-crashed") return { title, detail: "Both crashed at the same moment." };
  for (const [seat, { crash, trail, heading }] of snakes.entries()) {
    if (!crash || crash === "heads") continue;
    const fence = crash === "obstacle" &&
      lastTickOf(board, destination(board, trail[0], heading)) < Infinity;
    return { title, detail: `${name(seat)} hit ${fence ? "the fence" : HIT[crash]}.` };
  }
  const scores = snakes.map(({ points }, seat) => `${name(seat)} ${points}`);
  return { title, detail: `Time's up: ${scores.join(", ")}.` };
}
