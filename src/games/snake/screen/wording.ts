/** Words that several of Snake's screens share. */

/** Made when first wanted, since that is slow and no game needs it to start. */
let plurals: Intl.PluralRules | undefined;

/** A number with its noun, such as `1 move` or `9 moves`. */
export function count(number: number, noun: string): string {
  plurals ??= new Intl.PluralRules("en");
  return `${number} ${noun}${plurals.select(number) === "one" ? "" : "s"}`;
}
