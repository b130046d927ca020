/** How the server's benchmarks sum up their rounds and print a figure beside its target. */

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function whole(value) {
  return Math.round(value).toLocaleString("en");
}

export function report(what, figure, target, met) {
  console.log(`  ${what.padEnd(34)} ${figure} (${target}: ${met ? "met" : "MISSED"})`);
}
