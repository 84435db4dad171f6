import type { Cell, Database, QueryTools } from './database.js';
import { MAX_KEY_LENGTH } from './input.js';

/** Up to this many rows with an id prefix are fetched by id and sorted. */
const FEW_ROWS = 5000;

/** Put after a prefix, this sorts above every id that begins with it. */
const ABOVE_ANY_KEY = '\u{10FFFF}'.repeat(MAX_KEY_LENGTH / 2 + 1);

/** A page of a table that has the columns `id` and `position`. */
export interface Listing {
  readonly table: string;
  /** What to select. `position` must be among it. */
  readonly columns: (tools: QueryTools) => string;
  /**
   * A row is listed if it meets all the conditions of any one group. No row may fit two groups, and
   * each should match an index that ends in `position`.
   */
  readonly groups: (tools: QueryTools) => string[][];
  readonly idPrefix: string | undefined;
  readonly before: number | undefined;
  readonly limit: number;
}

/** The rows of a listing, highest `position` first. */
export async function listNewest<Row extends readonly Cell[]>(
  database: Database,
  listing: Listing,
): Promise<Row[]> {
  const { idPrefix = '', before, limit } = listing;
  const byId = idPrefix !== '' && (await isRare(database, listing.table, idPrefix));

  return database.select<Row>((tools) => {
    const { table, bind } = tools;
    let source = table(listing.table);
    const shared = before === undefined ? [] : [`position < ${bind(before)}`];
    if (byId) {
      // A LIMIT stops both planners from merging this with the query around it.
      const all = `LIMIT ${Number.MAX_SAFE_INTEGER}`;
      source = `(SELECT * FROM ${source} WHERE ${inRange('id', idPrefix, tools)} ${all}) AS prefixed`;
    } else if (idPrefix !== '') {
      shared.push(inRange(unindexed('id'), idPrefix, tools));
    }
    const newest = `ORDER BY position DESC LIMIT ${bind(limit)}`;
    // An index gives rows in order for one value only, so each group is read alone, then merged.
    const pages = listing.groups(tools).map((group) => {
      const where = ['TRUE', ...shared, ...group].join(' AND ');
      return `SELECT * FROM (SELECT ${listing.columns(tools)} FROM ${source} WHERE ${where} ${newest}) AS page`;
    });
    return `${pages.join(' UNION ALL ')} ${newest}`;
  });
}

/** A text column in a form that no index serves, which steers a planner to a better one. */
export function unindexed(column: string): string {
  return `(${column} || '')`;
}

/**
 * A rare prefix is best found through the index of ids, and a common one by reading from the newest
 * row down. SQLite keeps no statistics from which to choose, so this counts.
 */
async function isRare(database: Database, name: string, prefix: string): Promise<boolean> {
  const beyondFew = await database.select(
    (tools) => `
      SELECT id FROM ${tools.table(name)} WHERE ${inRange('id', prefix, tools)}
      ORDER BY id LIMIT 1 OFFSET ${FEW_ROWS}`,
  );
  return beyondFew.length === 0;
}

function inRange(column: string, prefix: string, { bind }: QueryTools): string {
  return `${column} >= ${bind(prefix)} AND ${column} < ${bind(prefix + ABOVE_ANY_KEY)}`;
}
