/** The human-like player. It sees the arena late, plans a few turns ahead, and heeds the warnings. */

import { type Human, type HumanOptions, SKILLS, ticksOf } from "../../../engine/human.ts";
import { below, createRandom, pick, type Random } from "../../../engine/random.ts";
import { IDLE, type Input, type InputSource, TICKS_PER_SECOND } from "../../../engine/rules.ts";
import {
  type Choice,
  choices,
  copyOf,
  courseOf,
  safest,
  startingChoices,
  startingPress,
  tick,
  turnsToBoxes,
} from "./forecast/choices.ts";
import { type Arena, drive } from "../rules/arena.ts";
import { type Car, nextTurn, pendingShift, possibleShift } from "../rules/car.ts";
import { FAST, pressFor } from "../rules/input.ts";
import { brownSeat, isWaiting, type State } from "../rules/match.ts";
import { isLastChance } from "./forecast/signals.ts";
import { createThumb } from "./human_thumb.ts";

/** How many turns it plans, the next one included. */
const PLANNED_TURNS = { beginner: 2, casual: 2, expert: 3 };

/** It looks a new arena over for this long, which also lets a rival get ready. */
const STARTING_TICKS = TICKS_PER_SECOND;

/** In the blue car, an expert looks this far ahead for a way to hit the brown one. */
const HUNT_TICKS = 2 * TICKS_PER_SECOND;

/** In the blue car, all but a beginner change speed at one look in this many, to be hard to read. */
const SPEED_ODDS = 6;

/** What it saw in one tick, and what it did. */
interface Memory {
  readonly arena: Arena;
  readonly input: Input;
}

/** Of the safest choices, the one that reaches boxes soonest, and then the most of them. */
function choose(options: readonly Choice[], turns: number, random: Random): number {
  const safe = safest(options, turns - 1);
  const waits = safe.map((choice) => turnsToBoxes(choice, turns - 1));
  const least = Math.min(...waits);
  const nearest = safe.filter((_, at) => waits[at] === least);
  const most = Math.max(...nearest.map(({ picked }) => picked));
  return pick(random, nearest.filter(({ picked }) => picked === most)).shift;
}

/** Whether the blue car, turning so, hits a brown car that keeps its course. */
function wouldHit(now: Arena, shift: number): boolean {
  const arena = copyOf(now);
  arena.opponents[0].pending = shift;
  for (let passed = 0; passed < HUNT_TICKS && arena.result === "open"; passed++) tick(arena, IDLE);
  return arena.result === "crash";
}

/** The player. Without `heedsWarnings` it plays as on a field with no warnings and no arrows. */
export function createHuman(options: HumanOptions, heedsWarnings: boolean): InputSource<State> {
  const { seat, seed, skill } = options;
  const random = createRandom(seed + seat + 1);
  const thumb = createThumb(random, SKILLS[skill]);
  const lateTicks = ticksOf(SKILLS[skill].lateMs);
  const turns = PLANNED_TURNS[skill];
  /** Oldest first. Only the oldest has reached the player's eyes. */
  let memories: Memory[] = [];
  let waitedTicks = 0;
  let seenCourse = "";
  /** The ways to take one turn that it has seen a warning against. */
  let warned = { turn: -1, shifts: new Set<number>() };
  let fast = false;

  /** The arena by now, from what it saw and its own presses since. A rival's are unknown. */
  function workOutPresent(brown: boolean): Arena {
    const arena = copyOf(memories[0].arena);
    for (const { input } of memories) {
      if (arena.result !== "open") break;
      if (brown) drive(arena, input);
      else drive(arena, arena.player.fast ? FAST : IDLE, input);
    }
    return arena;
  }

  function steerTo(car: Car, shift: number): void {
    const missing = shift - pendingShift(car);
    for (let count = 0; count < Math.abs(missing); count++) {
      thumb.press(pressFor(nextTurn(car), missing));
    }
  }

  function start(parked: Arena): void {
    const shift = choose(startingChoices(parked), turns, random);
    thumb.press(startingPress(shift));
    if (shift === 2) thumb.press(startingPress(shift));
  }

  function collect(seen: Arena, now: Arena): void {
    const turn = nextTurn(now.player);
    const pending = pendingShift(now.player);
    const isNewTurn = turn !== warned.turn;
    if (isNewTurn) warned = { turn, shifts: new Set() };
    if (heedsWarnings && nextTurn(seen.player) === turn && isLastChance(seen)) {
      warned.shifts.add(pendingShift(seen.player));
    }
    const safe = safest(choices(now), turns - 1);
    const unwarned = safe.filter(({ shift }) => !warned.shifts.has(shift));
    // It keeps to a plan until that looks unsafe.
    if (!isNewTurn && unwarned.some(({ shift }) => shift === pending)) return;
    if (unwarned.length > 0) steerTo(now.player, choose(unwarned, turns, random));
    else if (isNewTurn && safe.length > 0) steerTo(now.player, safe[0].shift);
  }

  function hunt(now: Arena): void {
    const { player, opponents: [car] } = now;
    const aim = player.roadway + (heedsWarnings ? pendingShift(player) : 0);
    const toward = possibleShift(car, aim - car.roadway);
    const shifts = [toward, 0, 1, -1].map((shift) => possibleShift(car, shift));
    const hitting = skill === "expert" ? shifts.find((shift) => wouldHit(now, shift)) : undefined;
    steerTo(car, hitting ?? toward);
    if (hitting === undefined && skill !== "beginner" && below(random, SPEED_ODDS) === 0) {
      thumb.press(FAST);
    }
  }

  function look(brown: boolean): void {
    const seen = memories[0].arena;
    const course = courseOf(seen);
    if (course === seenCourse) return;
    seenCourse = course;
    const now = workOutPresent(brown);
    if (now.result !== "open") return;
    if (brown) collect(seen, now);
    else hunt(now);
  }

  return {
    input(state) {
      const { arena } = state;
      const brown = brownSeat(state) === seat;
      if (arena.ticks === 0) {
        memories = [];
        seenCourse = "";
        warned = { turn: -1, shifts: new Set() };
        fast = false;
        waitedTicks = isWaiting(state) ? waitedTicks + 1 : 0;
        if (brown && waitedTicks >= STARTING_TICKS && thumb.rested() >= 0) start(arena);
      } else if (memories.length === lateTicks && thumb.rested() >= 0) {
        look(brown);
      }
      // A tap switches double speed on or off.
      const press = thumb.tick();
      if (press === FAST) fast = !fast;
      const input = press % FAST + (fast ? FAST : 0);
      if (memories.push({ arena: copyOf(arena), input }) > lateTicks) memories.shift();
      return input;
    },
  };
}

/** A beginner has not yet learnt what the warnings mean. */
export const human: Human<State> = (options) => createHuman(options, options.skill !== "beginner");
