/** How the benchmarks sum up their rounds and print a figure beside its target. */

/** The least of the values that this share of them do not exceed. */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function median(values) {
  return quantile(values, 0.5);
}

export function whole(value) {
  return Math.round(value).toLocaleString("en");
}

/** A missed target makes the benchmark exit with status 1. Some figures have none. */
export function report(what, figure, target, met) {
  if (target && !met) Deno.exitCode = 1;
  const verdict = target ? ` (${target}: ${met ? "met" : "MISSED"})` : "";
  console.log(`  ${what.padEnd(34)} ${figure}${verdict}`);
}

export function reportAtMost(what, value, { most, unit = "×" }, detail) {
  const figure = `${detail ? `${detail}: ` : ""}${Number(value.toFixed(2))}${unit}`;
  report(what, figure, `at most ${most}${unit}`, value <= most);
}
