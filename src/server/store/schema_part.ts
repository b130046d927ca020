/** How a feature declares its tables. Backups, restores, exports and deletions all follow from it. */

export interface Table {
  /** Its primary key. */
  readonly key: readonly string[];
  /** The column that holds the id of a row's player. Their rows are deleted with them. */
  readonly player?: string;
  /** The column that holds the id of a row's group. Its rows are deleted with it. */
  readonly group?: string;
  /** The columns that a player's export lists of their rows, under the table's name. */
  readonly exported?: readonly string[];
  /** Columns that hold a choice, such as `hidden`. A restore leaves them as they are now. */
  readonly chosen?: readonly string[];
  /** A restore adds the backup's rows to the present ones, and takes none away. */
  readonly lasting?: true;
}

export interface SchemaPart {
  /**
   * Its statements in each migration, by number, between semicolons, in SQL that SQLite and
   * PostgreSQL both take. A released migration never changes: add another.
   */
  readonly migrations: Readonly<Record<number, string>>;
  /** Each table that a backup holds. */
  readonly tables: Readonly<Record<string, Table>>;
}
