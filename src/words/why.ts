/** Why something is refused, in a form that each device can store, and word in its own language. */

export interface Why {
  /** The name of a message in a `reasons` folder. */
  readonly reason: string;
  /** That message's parameters. */
  readonly figures?: Readonly<Record<string, string | number | boolean>>;
  /** The message in English, for programs and the command line. A browser makes none. */
  readonly detail?: string;
}

/** The sentence for a reason, if `say` has one. */
export function sentenceFor(say: object, { reason, figures }: Partial<Why>): string | undefined {
  const sentences = say as Record<string, (figures: Why["figures"]) => string>;
  return reason && Object.hasOwn(say, reason) ? sentences[reason](figures ?? {}) : undefined;
}
