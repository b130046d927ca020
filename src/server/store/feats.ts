/** What the store keeps of a run for the medals that ask more than a score. */

export interface StoredFeats {
  readonly badge: string | null;
  readonly cleared: number | null;
}

/** A row as the API gives it, with neither field where it is null. */
export function withFeats<Row extends StoredFeats>(
  { badge, cleared, ...row }: Row,
): Omit<Row, keyof StoredFeats> & { badge?: string; cleared?: number } {
  return { ...row, ...(badge && { badge }), ...(cleared !== null && { cleared }) };
}
