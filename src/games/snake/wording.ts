/** A number with its noun, such as `1 move` or `9 moves`. */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
