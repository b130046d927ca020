/** Plays a duel on from its certain past, with guesses, and again whenever a guess was wrong. */

import type { Hear } from "../driver.ts";
import type { Input } from "../rules.ts";
import type { Run } from "../run.ts";

/** Events of these kinds end a life or a round, so they are shown only once they are certain. */
const DECISIVE: readonly unknown[] = ["crash", "cleared"];

/** An event that was heard early, and has not come true this many steps later, never will. */
const FORGET_STEPS = 30;

/** What a duel reads of a game's event. */
interface Labelled {
  readonly kind?: unknown;
  readonly seat?: unknown;
}

/** The certain past: a run, and how many steps it has taken. */
export interface Past<State, Event> {
  readonly run: Run<State, Event>;
  steps: number;
}

export interface Prediction<State, Event> {
  state(): State;
  /** Whether the last step was a tick, with nothing decisive in the way of the next. */
  isMoving(): boolean;
  /** Plays the steps that follow the past, with these inputs. The player's own events are heard. */
  update(past: Past<State, Event>, inputs: readonly Inputs[], hear: Hear<State, Event>): void;
  /** The past has taken its next step with these inputs. Gives those events that are news. */
  confirm(step: number, inputs: Inputs, events: readonly Event[]): readonly Event[];
  /** The past was replaced. */
  reset(): void;
}

/** One step's inputs, by seat. */
export type Inputs = readonly Input[];

const labelOf = (event: unknown): Labelled => event ?? {};
const areSame = (a: Inputs, b?: Inputs): boolean => a.every((input, seat) => input === b?.[seat]);

export function createPrediction<State, Event>(
  seat: number,
  first: State,
): Prediction<State, Event> {
  let state = first;
  let ticks = 0;
  let moving = false;
  let valid = false;
  /** The steps that `state` is ahead of the past by, with the kinds of the player's own events. */
  let played: { readonly inputs: Inputs; readonly kinds: unknown[] }[] = [];
  /** The inputs of the next step, if it was found to be decisive. */
  let blocked: Inputs | undefined;
  /** The player's own events that were heard before they were certain. */
  let heard: { readonly kind: unknown; readonly step: number }[] = [];

  function rollBack({ run }: Past<State, Event>): void {
    state = structuredClone(run.state);
    ticks = run.ticks;
    played = [];
    blocked = undefined;
    valid = true;
  }

  /** After a rollback an event may come again on another step, so they are matched by count. */
  function isNews(kind: unknown): boolean {
    let predicted = 0;
    for (const { kinds } of played) for (const other of kinds) if (other === kind) predicted++;
    return predicted > heard.filter((other) => other.kind === kind).length;
  }

  /** Plays one step. If it was decisive, gives false and leaves a state that must not be shown. */
  function play(past: Past<State, Event>, inputs: Inputs, hear: Hear<State, Event>): boolean {
    const { rules } = past.run;
    moving = !rules.waits(state, inputs);
    const events = moving ? rules.step(state, inputs) : [];
    if (rules.outcome(state) || events.some((event) => DECISIVE.includes(labelOf(event).kind))) {
      return false;
    }
    if (moving) ticks++;
    const kinds: unknown[] = [];
    played.push({ inputs, kinds });
    for (const event of events) {
      const label = labelOf(event);
      if (label.seat !== seat) continue;
      kinds.push(label.kind);
      if (!isNews(label.kind)) continue;
      heard.push({ kind: label.kind, step: past.steps + played.length });
      hear({ tick: ticks, event }, state);
    }
    return true;
  }

  function stillHolds(inputs: readonly Inputs[]): boolean {
    if (!valid || (blocked && !areSame(blocked, inputs[played.length]))) return false;
    return played.every((step, at) => areSame(step.inputs, inputs[at]));
  }

  return {
    state: () => state,
    isMoving: () => moving && !blocked,
    update(past, inputs, hear) {
      if (!stillHolds(inputs)) rollBack(past);
      while (!blocked && played.length < inputs.length) {
        const at = played.length;
        if (play(past, inputs[at], hear)) continue;
        rollBack(past);
        for (const before of inputs.slice(0, at)) play(past, before, hear);
        blocked = inputs[at];
      }
    },
    confirm(step, inputs, events) {
      if (!areSame(inputs, played.shift()?.inputs)) valid = false;
      heard = heard.filter((early) => early.step > step - FORGET_STEPS);
      return events.filter((event) => {
        const label = labelOf(event);
        const at = label.seat === seat ? heard.findIndex(({ kind }) => kind === label.kind) : -1;
        if (at >= 0) heard.splice(at, 1);
        return at < 0;
      });
    },
    reset() {
      valid = false;
    },
  };
}
