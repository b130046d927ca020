/**
 * Brings the boards in step with a player who was hidden, shown or deleted, or whose run was.
 *
 * That means going through all of the player's runs, so it is done in slices. The `relisting` table
 * says how far each player has got, so that work which a crash cut short is finished later.
 */

import { addBest, type PlacedRun, removeBest } from "./bests.ts";
import type { Sql } from "./database.ts";
import { enter, leave } from "./entries.ts";
import { boardsOf } from "./scopes.ts";
import { writeInSlices } from "./slices.ts";
import type { Store } from "./store.ts";

/** Few enough for one step to fit a slice on PostgreSQL too. */
const STEP_RUNS = 8;

/** The columns of `runs` that make a `PlacedRun`. */
export const PLACED_RUN =
  "player, game, mode, revision, seed, origin, place, at, coalesce(played, at) as played";

type NumberedRun = PlacedRun & { readonly number: number; readonly hidden: number };

/** Notes that the player is to be relisted from their first run on, or deleted run by run. */
export async function queueRelisting(sql: Sql, player: string, deleting = false): Promise<void> {
  await sql(
    `insert into relisting values (?, 0, ?)
    on conflict (player) do update set done = 0, deleting = excluded.deleting
    where relisting.deleting = 0`,
    player,
    Number(deleting),
  );
}

/** The best place that these runs give on each board that takes one of them. */
function bestPlaces(runs: readonly PlacedRun[]): Map<string, string> {
  const worstFirst = runs.toSorted((a, b) => a.place < b.place ? 1 : -1);
  return new Map(worstFirst.flatMap((run) => boardsOf(run).map((board) => [board, run.place])));
}

/** Takes the player's next few runs. Gives true once there is nothing left to do. */
async function relistStep(sql: Sql, player: string): Promise<boolean> {
  const [task] = await sql<{ done: number; deleting: number; listed: number; hidden: number }>(
    `select done, deleting, listed, hidden from relisting join players on id = player
    where player = ?`,
    player,
  );
  if (!task) return true;
  const runs = await sql<NumberedRun>(
    `select number, hidden, ${PLACED_RUN} from runs where player = ? and number > ?
    order by number limit ${STEP_RUNS}`,
    player,
    task.done,
  );
  const last = runs.at(-1)?.number ?? task.done;
  const visible = runs.filter(({ hidden }) => hidden === 0);
  const shown = task.listed === 1 && task.hidden === 0 && task.deleting === 0;
  for (const [board, place] of bestPlaces(visible)) {
    await (shown ? enter(sql, board, player, place) : leave(sql, board, player));
  }
  if (task.deleting) {
    for (const run of visible) await removeBest(sql, run);
    await sql("delete from runs where player = ? and number <= ?", player, last);
  } else {
    for (const run of visible) await addBest(sql, run);
    await sql(
      `update runs set ranked = ? where player = ? and number > ? and number <= ?
        and origin = 'fresh' and hidden = 0 and ranked <> ?`,
      ...[Number(shown), player, task.done, last, Number(shown)],
    );
  }

  if (runs.length === STEP_RUNS) {
    await sql("update relisting set done = ? where player = ?", last, player);
    return false;
  }
  if (task.deleting) await sql("delete from players where id = ?", player);
  await sql("delete from relisting where player = ?", player);
  return true;
}

/** Does all that is waiting in one go, in a store that serves nobody. */
export async function relistAtOnce(sql: Sql): Promise<void> {
  for (const { player } of await sql<{ player: string }>("select player from relisting")) {
    while (!await relistStep(sql, player));
  }
}

/** Resolves once the boards agree with these players, or with all who are waiting. */
export async function finishRelisting(store: Store, only?: ReadonlySet<string>): Promise<void> {
  const queued = await store.read((sql) => sql<{ player: string }>("select player from relisting"));
  const left = queued.map(({ player }) => player).filter((player) => !only || only.has(player));
  if (left.length === 0) return;
  await writeInSlices(store, async (sql) => {
    if (await relistStep(sql, left[0])) left.shift();
    return left.length === 0;
  });
}

/**
 * Makes a small change for each item, and resolves once the boards have followed. A change that
 * queues a player's relisting gives their id. If one throws, earlier slices stand.
 */
export async function changeInBulk<Item>(
  store: Store,
  items: readonly Item[],
  change: (sql: Sql, item: Item) => Promise<string | void>,
): Promise<void> {
  if (items.length === 0) return;
  const players = new Set<string>();
  let next = 0;
  try {
    await writeInSlices(store, async (sql) => {
      const player = await change(sql, items[next]);
      if (player) players.add(player);
      return ++next === items.length;
    });
  } finally {
    await finishRelisting(store, players);
  }
}
