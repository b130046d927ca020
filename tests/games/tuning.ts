/**
 * Prints the tables of docs/tuning.md, and exits with status 1 if a figure misses its target.
 * Arguments name the games' folders to measure; with none, it measures all. `REVISION=1`
 * holds revision 1 to the newest rules' targets.
 *
 * A game's `targets.ts` exports `calibration(seeds)` for revision 1 and `targets(seeds)` for the
 * newest. Each gives rows of `{ name, unit, value, least?, most? }`.
 */

import { existsSync } from "node:fs";

const SEEDS = 100;

function targetOf({ least, most, unit }) {
  if (least === undefined) return most === undefined ? "" : `at most ${most} ${unit}`;
  return most === undefined ? `at least ${least} ${unit}` : `${least} to ${most} ${unit}`;
}

const folders = Deno.args.length > 0
  ? Deno.args
  : [...Deno.readDirSync(import.meta.dirname)].map(({ name }) => name).sort()
    .filter((name) => existsSync(`${import.meta.dirname}/${name}/targets.ts`));
const modules = await Promise.all(folders.map((folder) => import(`./${folder}/targets.ts`)));

for (const [table, title] of [["calibration", "Revision 1"], ["targets", "Rules as tuned"]]) {
  console.log(`\n| ${title} | Target | Measured |\n| --- | --- | --- |`);
  for (const module of modules) {
    for (const row of module[table]?.(SEEDS) ?? []) {
      const { name, value, unit, least = -Infinity, most = Infinity } = row;
      const met = value >= least && value <= most;
      const measured = `${Number(value.toFixed(1))} ${unit}${met ? "" : ", a miss"}`;
      console.log(`| ${name} | ${targetOf(row)} | ${measured} |`);
      if (!met) Deno.exitCode = 1;
    }
  }
}
