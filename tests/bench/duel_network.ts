/** How a duel feels over a slow line: two human-like players, in simulated time. */

import { STEP_MS } from "../../src/engine/duel/messages.ts";
import { inputsOf } from "../../src/engine/round.ts";
import { advance, startRun } from "../../src/engine/run.ts";
import dodgeEm from "../../src/games/dodge_em/cartridge.ts";
import { TILE } from "../../src/games/dodge_em/screen/layout.ts";
import snake from "../../src/games/snake/cartridge.ts";
import { INSIDE } from "../../src/games/snake/shapes.ts";
import { DUELS } from "../duel/players.ts";
import { simulateDuel } from "../duel/simulation.ts";
import { report, whole } from "./report.ts";

const ROUND_TRIPS = Deno.args.length > 0 ? Deno.args.map(Number) : [40, 100, 200];
const TARGET_ROUND_TRIP = 100;
const DECIDED = Number(Deno.env.get("DUELS") ?? 400);

/** A cell's side in the view, and whether the rival may rightly be somewhere else at once. */
const PICTURES = {
  "dodge-em": {
    cartridge: dodgeEm,
    cell: () => TILE,
    // The cars are put back on their marks for each round.
    mayLeap: ({ arena }) => arena.ticks === 0,
  },
  snake: {
    cartridge: snake,
    cell: ({ board }) => INSIDE / board.side,
    mayLeap({ board, snakes }, seat) {
      const { trail, moves } = snakes[seat];
      const inPortal = (at) => ![1, board.side].includes(Math.abs(trail[at] - trail[at + 1]));
      return moves === 0 || inPortal(0);
    },
  },
};

/** For each step, the game's own tick as the referee began it. */
function ticksBySteps(game, { referee, told }) {
  const logs = [0, 1].map((seat) =>
    told.flatMap(({ kind, inputs }) => kind === "steps" ? inputsOf(inputs[seat], Infinity) : [])
  );
  const run = startRun(game.revisions, referee.run.setup, 2);
  return logs[0].map((_, step) => {
    const { ticks } = run.state;
    const inputs = logs.map((log) => log[step]);
    advance(run, inputs);
    return { ticks, inputs };
  });
}

/** One duel, with the slow line in one seat and no delay in the other. Adds to the totals. */
function playDuel({ game, mode }, roundTripMs, seed, totals) {
  const { cartridge, cell, mayLeap } = PICTURES[game.about.id];
  const { view } = cartridge.screen(mode);
  const slow = seed % 2;
  const lines = [{ roundTripMs: 0 }, { roundTripMs: 0 }]
    .with(slow, { roundTripMs, jitterMs: roundTripMs / 5 });
  /** For each of the slow player's messages, the tick that was on show as it was made. */
  const seen = [];
  let before;

  const duel = simulateDuel({
    game,
    mode,
    seed,
    lines,
    source(seat, setup) {
      const human = game.human({ ...setup, seat, skill: "casual" });
      return {
        input(state) {
          if (seat === slow) seen[duel.phones[slow].sent.length] = state.ticks;
          return human.input(state);
        },
      };
    },
    onFrame({ client }, seat) {
      if (seat !== slow) return;
      const { delayed } = client.scene();
      if (!delayed) return;
      const { state, blend } = delayed;
      const at = mayLeap(state, delayed.seat)
        ? undefined
        : view.piece(state, { blend, seconds: 0 }, delayed.seat);
      if (at && before) {
        const jump = Math.hypot(at.x - before.x, at.y - before.y) / cell(state);
        totals.jump = Math.max(totals.jump, jump);
      }
      before = at;
      totals.delayMs = Math.max(totals.delayMs, client.rivalDelay() * STEP_MS);
    },
  });
  duel.play();

  const steps = ticksBySteps(game, duel);
  duel.phones[slow].sent.forEach(({ kind, step, input }, index) => {
    if (kind !== "press" || step >= steps.length) return;
    totals.presses++;
    if (steps[step].inputs[slow] === input && steps[step].ticks === seen[index]) totals.onTick++;
  });
  const { winner } = duel.referee.result();
  if (winner !== null) totals.decided++;
  if (winner === slow) totals.wins++;
}

for (const duel of DUELS) {
  for (const roundTripMs of ROUND_TRIPS) {
    const totals = { presses: 0, onTick: 0, jump: 0, delayMs: 0, decided: 0, wins: 0 };
    for (let seed = 1; totals.decided < DECIDED; seed++) playDuel(duel, roundTripMs, seed, totals);
    const onTick = 100 * totals.onTick / totals.presses;
    const wins = 100 * totals.wins / totals.decided;
    const rows = [
      [
        "Own inputs on the tick seen",
        `${onTick.toFixed(2)} % of ${whole(totals.presses)}`,
        "at least 99 %",
        onTick >= 99,
      ],
      [
        "The rival's largest jump",
        `${totals.jump.toFixed(2)} cells`,
        "at most 0.5",
        totals.jump <= 0.5,
      ],
      [
        "The rival's largest delay",
        `${whole(totals.delayMs)} ms`,
        "at most 200",
        totals.delayMs <= 200,
      ],
      [
        `Wins in ${DECIDED} against 0 ms`,
        `${wins.toFixed(1)} %`,
        "42 to 58 %",
        wins >= 42 && wins <= 58,
      ],
    ];
    console.log(`${duel.game.about.title}, at a round trip of ${roundTripMs} ms ± a fifth`);
    for (const [what, figure, target, met] of rows) {
      if (roundTripMs === TARGET_ROUND_TRIP) report(what, figure, target, met);
      else console.log(`  ${what.padEnd(34)} ${figure}`);
    }
  }
}
