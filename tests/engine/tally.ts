/** A game small enough to reason about: it adds up its inputs, and ends at an input of 9. */

export const STOP = 9;

const rules = {
  accepts: (input) => input <= STOP,
  start: () => ({ sum: 0, stopped: false }),
  waits: (state, [input]) => state.sum === 0 && input === 0,
  step(state, [input]) {
    state.sum += input;
    state.stopped = input === STOP;
    return [];
  },
  score: (state) => state.sum,
  outcome: (state) => state.stopped ? { score: state.sum, ending: "stopped" } : undefined,
};

const doubled = { ...rules, outcome: (state) => rules.outcome({ ...state, sum: 2 * state.sum }) };

export const tally = {
  about: { id: "tally", modes: [{ id: "plain", players: 1 }, { id: "other", players: 1 }] },
  revisions: { plain: [rules, doubled], other: [rules] },
  autoplay: () => ({ input: () => 0 }),
};

export const setup = {
  game: "tally",
  mode: "plain",
  revision: 1,
  seed: 7,
  origin: { kind: "fresh" },
};
