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
  // A restore replaces a table's rows with the backup's, unless one of these says otherwise.
  /** These columns hold a choice, such as `hidden`, and stay as they are now. */
  readonly chosen?: readonly string[];
  /** The present rows stay. The backup gives only those of a player or group that it brings back. */
  readonly standing?: true;
  /** The backup's rows are added to the present ones. */
  readonly lasting?: true;
  /** A running server holds these rows in memory, so the backup's go only into an unused store. */
  readonly live?: true;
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
